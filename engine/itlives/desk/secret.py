"""Where a Scribe's secret is kept: in a variable, or in a file outside the repository."""

import os
import re
import secrets
from hashlib import sha256
from pathlib import Path

from itlives.core.ledger import Ledger
from itlives.core.sealing import Secret
from itlives.envelopes import secret_for
from itlives.errors import UnusableError

VARIABLE = "SCRIBE_SECRET"


def secret_file(ledger: Ledger) -> Path:
    """One for each ledger, so that handing it to one game's workflows gives away no other's."""
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    name = sha256(ledger.id.encode(errors="replace")).hexdigest()[:16]
    return config / "itlives" / f"scribe-{name}"


def find_text(ledger: Ledger) -> str | None:
    """A password would not do, since anyone could try guesses against the public keys."""
    text, where = os.environ.get(VARIABLE, "").strip(), VARIABLE
    if not text and (file := secret_file(ledger)).is_file():
        text, where = file.read_text("utf-8-sig", errors="replace").strip(), str(file)
    elif not text:
        return None
    if not re.fullmatch("[0-9a-fA-F]{64}", text):
        raise UnusableError(
            f'{where} must hold the 64 hex digits that "itlives scribe secret" printed, and '
            "nothing else. Put them there again."
        )
    return text


def find(ledger: Ledger) -> Secret | None:
    text = find_text(ledger)
    return secret_for(ledger, bytes.fromhex(text)) if text else None


def make(ledger: Ledger, repository_root: Path) -> Path:
    file = secret_file(ledger)
    if file.resolve().is_relative_to(repository_root.resolve()):
        raise UnusableError(
            f"{file} would be inside the repository. Set XDG_CONFIG_HOME to a folder outside it."
        )
    file.parent.mkdir(parents=True, exist_ok=True)
    with os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as opened:
        opened.write(f"{secrets.token_hex(32)}\n")
    return file
