"""The downloads and the packed files of the runtime, which all of a user's builds share.

Each file starts with the hash of the rest, so a damaged one is made again.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from itlives.history.user_cache import user_cache_folder

_KEPT_VERSIONS = 12
"""How many files of one kind are kept. Games may use different versions of the engine."""


def cached(kind: str, key: str, make: Callable[[], bytes]) -> bytes:
    """Return the cached file, or make it. If another build is making one, wait for that first."""
    path = user_cache_folder() / "runtime" / f"{kind}-{key}"
    if content := _read(path):
        return content
    lock = FileLock(path.with_name(f"{kind}.lock"))
    with suppress(OSError):  # A build still works if the cache can't be written.
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    try:
        if not (content := _read(path)):
            content = make()
            with suppress(OSError):
                path.write_bytes(hashlib.sha256(content).digest() + content)
                _drop_oldest(path.parent, kind)
        return content
    finally:
        lock.release()


def _read(path: Path) -> bytes | None:
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        path.touch()  # The files that have gone unused longest are dropped first.
    digest, content = stored[:32], stored[32:]
    return content if hashlib.sha256(content).digest() == digest else None


def _drop_oldest(folder: Path, kind: str) -> None:
    paths = sorted(folder.glob(f"{kind}-*"), key=lambda path: path.stat().st_mtime)
    for path in paths[:-_KEPT_VERSIONS]:
        path.unlink()
