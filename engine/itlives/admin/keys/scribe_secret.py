"""Keeping a Scribe's secret, in an environment variable or in a file outside the repository."""

import os
import secrets
from hashlib import sha256
from pathlib import Path

from itlives.ledger.crypto.seal_orders import secret_for
from itlives.ledger.crypto.sealing import SECRET_TEXT, Secret
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger

VARIABLE = "SCRIBE_SECRET"


def secret_file(ledger: Ledger) -> Path:
    """Return the path of the file that holds the secret.

    Each ledger has its own secret, so that one game's workflows can't learn another game's.
    """
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    name = sha256(ledger.id.encode(errors="replace")).hexdigest()[:16]
    return config / "itlives" / f"scribe-{name}"


def find_text(ledger: Ledger) -> str | None:
    """Return the secret as 64 hex digits, or None if there is none."""
    text, source = os.environ.get(VARIABLE, "").strip(), VARIABLE
    if not text and (file := secret_file(ledger)).is_file():
        text, source = file.read_text("utf-8-sig", errors="replace").strip(), str(file)
    elif not text:
        return None
    if not SECRET_TEXT.fullmatch(text):
        raise CommandError(
            f'{source} must hold the 64 hex digits that "itlives scribe secret" printed, and '
            "nothing else. Put them there again."
        )
    return text


def find(ledger: Ledger) -> Secret | None:
    """Return the secret that the Scribe's keys are derived from, or None if there is none."""
    text = find_text(ledger)
    return secret_for(ledger, bytes.fromhex(text)) if text else None


def make(ledger: Ledger, repository_root: Path) -> Path:
    """Write a new secret to a file that only this user can read, and return its path."""
    file = secret_file(ledger)
    if file.resolve().is_relative_to(repository_root.resolve()):
        raise CommandError(
            f"{file} would be inside the repository. Set XDG_CONFIG_HOME to a folder outside it."
        )
    file.parent.mkdir(parents=True, exist_ok=True)
    with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as stream:
        stream.write(f"{secrets.token_hex(32)}\n")
    return file
