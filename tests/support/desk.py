"""Looking at a repository before and after one of the Shelley's commands."""

from support.pulls import move

LOOT = {"moves/a.yml": move("alice", "loot")}


def snapshot(repo):
    files = {
        p: p.read_bytes() for p in repo.path.rglob("*") if p.is_file() and ".git" not in p.parts
    }
    return repo.git("for-each-ref", "refs/heads"), repo.git("status", "--porcelain"), files


def story(repo):
    """Without the opening."""
    return [(entry.move, entry.status) for entry in repo.ledger().entries[4:]]


def hook(repo, name, script):
    path = repo.path / repo.git("rev-parse", "--git-path", f"hooks/{name}")
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path
