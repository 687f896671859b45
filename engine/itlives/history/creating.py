"""Making a new repository."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from itlives.history.git import Git
from itlives.history.repository import Repository


def is_repository(folder: Path) -> bool:
    """Return whether `folder` is the top of a repository, which may be bare."""
    return (folder / ".git").exists() or all(
        (folder / name).exists() for name in ("HEAD", "objects")
    )


@contextmanager
def repository_in(folder: Path) -> Iterator[Repository]:
    """Open the repository in `folder`, or create one. A new one is deleted if the block fails."""
    if is_repository(folder):
        yield Repository(folder)
        return
    created = folder / ".git" if folder.exists() else folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        git = Git(folder)
        git.run("init", "--quiet", "--initial-branch=main")
        git.run("config", "pull.rebase", "merges")  # A pull that merges would reorder the game.
        yield Repository(folder)
    except BaseException:
        shutil.rmtree(created, ignore_errors=True)
        raise
