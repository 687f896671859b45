"""Letting only one command at a time on this machine work on a game's forge.

Two at once could not land a Move twice, because only one of their pushes succeeds. But both could
post the same comment, and the forge would mail it twice.
"""

import os
from hashlib import sha256

from filelock import BaseFileLock, FileLock

from itlives.forges.forge import Forge
from itlives.history.repository import Repository
from itlives.history.user_cache import user_cache_folder


def lock_for(repository: Repository, forge: Forge | None) -> BaseFileLock:
    """Return the lock that all the game's clones share. Killing a command releases it."""
    game = forge.address.url if forge else str(repository.git_dir.resolve())
    folder = user_cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    name = sha256(os.fsencode(game.lower())).hexdigest()[:16]
    return FileLock(folder / f"sync-{name}.lock")
