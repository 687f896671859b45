"""Making a new repository."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from itlives.history.git import Git
from itlives.history.repository import Repository


def is_repository(folder: Path) -> bool:
    return (folder / ".git").exists() or all(
        (folder / name).exists() for name in ("HEAD", "objects")
    )


@contextmanager
def repository_in(folder: Path) -> Iterator[Repository]:
    """One that had to be made is removed again on a failure."""
    if is_repository(folder):
        yield Repository(folder)
        return
    made = folder / ".git" if folder.exists() else folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        git = Git(folder)
        git.run("init", "--quiet", "--initial-branch=main")
        git.run("config", "pull.rebase", "merges")  # A pull that merges would reorder the game.
        yield Repository(folder)
    except BaseException:
        shutil.rmtree(made, ignore_errors=True)
        raise
