"""The files that hold a user's secrets. They are outside the repository, and private."""

import os
from hashlib import sha256
from pathlib import Path

from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger


def private_file(ledger: Ledger, kind: str) -> Path:
    """Return the path of a file. Each ledger has its own, so that no secret serves two."""
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    name = sha256(ledger.id.encode(errors="replace")).hexdigest()[:16]
    return config / "itlives" / f"{kind}-{name}"


def read(file: Path) -> str:
    return file.read_text("utf-8-sig", errors="replace")


def write(file: Path, text: str, repository_root: Path, *, append: bool) -> None:
    """Create a file that only this user can read. With `append`, it may exist already.

    The text is on the disk when this returns, because a Move that depends on it comes next.
    """
    if file.resolve().is_relative_to(repository_root.resolve()):
        raise CommandError(
            f"{file} would be inside the repository. Set XDG_CONFIG_HOME to a folder outside it."
        )
    file.parent.mkdir(parents=True, exist_ok=True)
    flags = os.O_WRONLY | os.O_CREAT | (os.O_APPEND if append else os.O_EXCL)
    with os.fdopen(os.open(file, flags, 0o600), "w", encoding="utf-8") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
