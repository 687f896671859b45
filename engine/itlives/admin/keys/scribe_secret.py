"""Keeping a Scribe's secret, in an environment variable or in a file outside the repository."""

import os
import secrets
from pathlib import Path

from itlives.admin.keys import private_files
from itlives.ledger.crypto.seal_orders import secret_for
from itlives.ledger.crypto.sealing import SECRET_TEXT, Secret
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger

VARIABLE = "SCRIBE_SECRET"


def secret_file(ledger: Ledger) -> Path:
    return private_files.private_file(ledger, "scribe")


def find_text(ledger: Ledger) -> str | None:
    """Return the secret as 64 hex digits, or None if there is none."""
    text, source = os.environ.get(VARIABLE, "").strip(), VARIABLE
    if not text and (file := secret_file(ledger)).is_file():
        text, source = private_files.read(file).strip(), str(file)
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
    private_files.write(file, f"{secrets.token_hex(32)}\n", repository_root, append=False)
    return file
