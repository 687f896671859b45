"""Moving the checked-out branch to a new commit, together with the index and the work tree.

The update is first recorded in a file under .git/. If the command is killed halfway, the next
command finds that file and finishes the update.
"""

import os
from pathlib import Path

from itlives.history.git import GitError
from itlives.history.paths import folders_of
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

_RECORD_FILE = "itlives-moving"
_OPERATIONS = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}
"""The git command that is unfinished while each of these files exists under .git/."""


def move_branch(repository: Repository, old: str | None, new: str) -> None:
    """Move the branch from `old` to `new`, and keep the user's staged and unstaged edits.

    `old` is None for a branch with no commits. If the branch is no longer at `old`, or anything
    else fails, the work tree is put back and the error is raised.
    """
    check_movable(repository, old, new)
    record = repository.git_path(_RECORD_FILE)
    record.write_text(f"{old or ''} {new} {repository.branch}", "utf-8", "surrogateescape")
    try:
        _move(repository, old, new)
    except BaseException:
        if repository.find("HEAD") != new:
            _remove_half_written_files(repository, old, new)
            _check_out(repository, new, old)
        # If the undo fails too, the record stays, and the next command finishes the update.
        record.unlink(missing_ok=True)
        raise
    record.unlink(missing_ok=True)


def check_movable(repository: Repository, old: str | None, new: str) -> None:
    """Raise `CommandError` if `move_branch` would fail because of the state of this clone."""
    for marker, operation in _OPERATIONS.items():
        if repository.git_path(marker).exists():
            raise CommandError(
                f"A {operation} is under way. "
                f'Finish it, or run "git {operation} --abort", and try again.'
            )
    for name in ("index", "HEAD", f"refs/heads/{repository.branch}"):
        if (lock := Path(f"{repository.git_path(name)}.lock")).exists():
            raise CommandError(
                f"Git has left the lock {lock}. If no other git command is running, delete that "
                "file, and run this command again."
            )
    try:
        _check_out(repository, old, new, dry_run=True)
    except GitError as error:
        raise CommandError(
            f"Nothing was changed, because the work tree is in the way. {error} "
            "Commit or move that file, and try again."
        ) from None


def finish_interrupted_branch_move(repository: Repository) -> bool:
    """Finish a `move_branch` that was killed. Return False if there was none to finish."""
    record = repository.git_path(_RECORD_FILE)
    if not record.exists():
        return False
    old, new, branch, *_ = [*record.read_text("utf-8", "surrogateescape").split(" "), "", ""]
    if branch and branch != repository.branch:
        return False
    can_finish = old == (repository.find("HEAD") or "") and repository.find(new) is not None
    if can_finish:
        _remove_half_written_files(repository, old or None, new)
        check_movable(repository, old or None, new)
        _move(repository, old or None, new)
    record.unlink()
    return can_finish


def _move(repository: Repository, old: str | None, new: str) -> None:
    _check_out(repository, old, new)
    repository.git.run("update-ref", "-m", "itlives", "HEAD", new, old or "")


def _check_out(
    repository: Repository, old: str | None, new: str | None, dry_run: bool = False
) -> None:
    """Update the index and the work tree from the commit `old` to the commit `new`.

    "git read-tree" can make any change, but it visits every file of the game. Most landings only
    add files, and "git apply" visits only those. At 50,000 Moves that saves about half a second
    in each command that commits, which is well over a tenth of its time.
    """
    if not repository.has_work_tree:
        return
    git = repository.git
    if old and new and _only_adds_files(repository, old, new):
        if not dry_run:
            patch = git.run("diff-tree", "-r", "--binary", "--no-renames", old, new)
            git.run("apply", "--index", "--whitespace=nowarn", feed=os.fsencode(f"{patch}\n"))
        return
    git.try_run("update-index", "-q", "--refresh")
    options = ["--dry-run"] if dry_run else []
    git.run("read-tree", "-m", "-u", *options, old or git.empty_tree(), new or git.empty_tree())


def _only_adds_files(repository: Repository, old: str, new: str) -> bool:
    """Return whether `new` only adds plain files, at free paths, and nothing is staged."""
    git = repository.git
    options = ("-r", "-z", "--no-renames", "--ignore-submodules=none")
    fields = git.run("diff-tree", *options, old, new).split("\0")[:-1]
    modes_and_ids, paths = fields[::2], fields[1::2]
    return (
        bool(paths)
        and all(change.startswith(":000000 100644 ") for change in modes_and_ids)
        and all(_is_free(repository.root, path) for path in paths)
        and git.try_run("write-tree") == git.run("rev-parse", f"{old}^{{tree}}")
    )


def _is_free(root: Path, path: str) -> bool:
    """Return whether nothing is at `path`, and no file or link is in place of a folder above it."""
    folders = [root / folder for folder in folders_of(path)]
    return not os.path.lexists(root / path) and all(
        not folder.is_symlink() and folder.is_dir() for folder in filter(os.path.lexists, folders)
    )


def _remove_half_written_files(repository: Repository, old: str | None, new: str) -> None:
    """Delete the files that a killed checkout wrote but did not add to the index.

    Git would refuse to overwrite them. A file is deleted only if it holds the start of what the
    checkout would write, so nothing of the user's is lost.
    """
    if not repository.has_work_tree:
        return
    git = repository.git
    options = ("-z", "--name-only", "--no-renames")
    changed = git.run("diff-tree", "-r", *options, "--diff-filter=AM", old or git.empty_tree(), new)
    unstaged = git.run("diff-index", "--cached", *options, new, "--")
    for path in set(changed.split("\0")) & set(unstaged.split("\0")):
        if path and (file := repository.root / path).is_file():
            content = os.fsencode(git.run("cat-file", "--filters", f"{new}:{path}")) + b"\n"
            if content.startswith(file.read_bytes()):
                file.unlink()
