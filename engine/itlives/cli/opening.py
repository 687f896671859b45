"""Opening a repository for a command that replays it once, and exits."""

from pathlib import Path

from itlives.garbage import never_collect
from itlives.history.repository import Repository


def opened(directory: Path, revision: str | None = None) -> Repository:
    """Call it before importing the engine, which takes about as long as git's walk does."""
    never_collect()
    repository = Repository(directory)
    repository.walk_ahead(revision)
    return repository
