"""Classifying, sorting, comparing and encoding the paths in a game's repository."""

import os
import re
import unicodedata

from itlives.rules.words import WORDLIKE

_DIGITS = re.compile(rb"([0-9]+)")
_README = re.compile(rf"readme(\.{WORDLIKE}++)*", re.IGNORECASE)
# Only newer Pythons would reorder the combining marks that Unicode 15 added. Those marks are left
# out of normalization, so that every Python gets the same result.
_BETWEEN_NEW_MARKS = re.compile(
    "[^\U00010efd-\U00010eff\U00011f41\U00011f42\U0001e08f\U0001e4ec-\U0001e4ef]+"
)


def in_moves(path: str) -> bool:
    return path.startswith("moves/")


def is_move_path(path: str) -> bool:
    """Return whether the path has a Move file's extension, whatever its folder is."""
    return path.lower().endswith((".yml", ".yaml"))


def is_readme_or_dotfile(path: str) -> bool:
    """Return whether this is a README or a hidden file. Those may be in moves/ with no notice."""
    parts = path.split("/")
    return any(part.startswith(".") for part in parts) or bool(_README.fullmatch(parts[-1]))


def natural_order(path: str) -> list[tuple[list[tuple[int, bytes]], bytes]]:
    """Return a sort key that compares folder by folder, puts `2` before `10`, then uses bytes."""
    return [(_name_key(part), part) for part in path.encode(errors="surrogateescape").split(b"/")]


def _name_key(part: bytes) -> list[tuple[int, bytes]]:
    # Compare numbers by length and then by digits, because int() refuses very long numbers.
    return [
        (len(number := run.lstrip(b"0")), number) if position % 2 else (0, run)
        for position, run in enumerate(_DIGITS.split(part))
    ]


def to_os_encoding(path: str) -> str:
    """Return a game's path in the form to pass to git or to the file system.

    A game always reads paths as UTF-8, but Python passes them on in the locale's encoding.
    """
    return os.fsdecode(path.encode(errors="surrogateescape"))


def from_os_encoding(path: str) -> str:
    """Return text from git or from the file system as a game reads it, in UTF-8."""
    return os.fsencode(path).decode(errors="surrogateescape")


def folders_of(path: str) -> list[str]:
    """Return the folders above a path: `a` and `a/b` for `a/b/c`."""
    return [path[: slash.start()] for slash in re.finditer("/", path)]


def fold_case(path: str) -> str:
    """Return a form that is equal for two paths that macOS or Windows take for the same file."""
    if path.isascii():
        return path.lower()
    return _BETWEEN_NEW_MARKS.sub(lambda run: unicodedata.normalize("NFC", run[0]), path).casefold()
