"""Inspecting a repository before and after one of the Shelley's commands."""


def snapshot(repo):
    """Return the branches, the status and the files, to show that a command changed nothing."""
    paths = (path for path in repo.path.rglob("*") if path.is_file() and ".git" not in path.parts)
    files = {path: path.read_bytes() for path in paths}
    return repo.git("for-each-ref", "refs/heads"), repo.git("status", "--porcelain"), files


def new_moves(repo):
    """Return the name and the status of each Move after the four that the fixtures begin with."""
    return [(entry.move, entry.status) for entry in repo.ledger().entries[4:]]


def install_hook(repo, name, script):
    """Install a shell script as a git hook, and return its path."""
    path = repo.path / repo.git("rev-parse", "--git-path", f"hooks/{name}")
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path
