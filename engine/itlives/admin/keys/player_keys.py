"""Keeping the keys with which players read their notes, in games with secrets.

No key is ever replaced or removed. A player may write two entries, and either may be the one that
lands.
"""

import re
import secrets
from pathlib import Path

from itlives.admin.keys import private_files
from itlives.ledger.errors import CommandError
from itlives.ledger.secrets.notes import KEY_TEXT, read_typed_key
from itlives.ledger.state import Ledger


def key_file(ledger: Ledger) -> Path:
    return private_files.private_file(ledger, "keys")


def new_key() -> str:
    return secrets.token_hex(16)


def find(ledger: Ledger, game: str, login: str) -> list[str]:
    """Return all the keys that this machine has for one player of a game, oldest first."""
    file = key_file(ledger)
    rows = map(str.split, private_files.read(file).splitlines() if file.is_file() else ())
    return [row[-1] for row in rows if row[:-1] == [game, login] and KEY_TEXT.fullmatch(row[-1])]


def keep(ledger: Ledger, game: str, login: str, key: str, repository_root: Path) -> None:
    if key not in find(ledger, game, login):
        # The first line feed keeps this key apart from a line that was cut short.
        line = f"\n{game} {login} {key}\n"
        private_files.write(key_file(ledger), line, repository_root, append=True)


def in_groups(key: str) -> str:
    """Return a key in the form that is easiest to copy by hand."""
    return " ".join(re.findall("....", key))


def parse(text: str) -> str:
    """Return the key in a text, or in a link from the Play page. An error never repeats it."""
    if (key := read_typed_key(text)) is None:
        raise CommandError(
            "A key has 32 characters, each a digit or a letter from a to f. Copy it again."
        )
    return key
