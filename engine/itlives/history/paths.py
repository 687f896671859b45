"""What a path under `moves/` says about its file."""

import os
import re
import unicodedata
from collections.abc import Iterable

from itlives.language import limits
from itlives.language.words import WORDLIKE, is_utf8, printable, series

_DIGITS = re.compile(rb"([0-9]+)")
_README = re.compile(rf"readme(\.{WORDLIKE}++)*", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"\\|?*]')
# Unicode 15.1's Cc and Cf, written out because each Python has its own version of Unicode.
_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u0600-\u0605\u061c\u06dd\u070f\u0890\u0891\u08e2\u180e\u200b-\u200f"
    "\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufeff\ufff9-\ufffb\U000110bd\U000110cd"
    "\U00013430-\U0001343f\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0001\U000e0020-\U000e007f]"
)
# Only some Pythons would put the combining marks of Unicode 15 in order, so none may.
_BETWEEN_NEW_MARKS = re.compile(
    "[^\U00010efd-\U00010eff\U00011f41\U00011f42\U0001e08f\U0001e4ec-\U0001e4ef]+"
)
# Spaces, fillers and selectors that show as nothing or as a gap, but that every system allows.
_BLANK = re.compile(
    "[\xa0\u034f\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200a\u2028\u2029\u202f\u205f"
    "\u2800\u3000\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_UNSEEN = re.compile(f"{_INVISIBLE.pattern}|{_BLANK.pattern}")
_MOST_NAMED = 3
_RESERVED = re.compile(
    r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9\xb9\xb2\xb3]|git~1) *(\..*)?", re.IGNORECASE
)


def in_moves(path: str) -> bool:
    return path.startswith("moves/")


def is_move_path(path: str) -> bool:
    return path.lower().endswith((".yml", ".yaml"))


def passes_quietly(path: str) -> bool:
    """A README or a dotfile."""
    steps = path.split("/")
    return any(step.startswith(".") for step in steps) or bool(_README.fullmatch(steps[-1]))


def visible(text: str) -> str:
    return _UNSEEN.sub("", text)


def hidden_character_hint(path: str) -> str:
    """Sentences on what a reader can't see in a path, each after a space. Empty if nothing."""
    folder = path.partition("/")[0]
    if characters := _UNSEEN.findall(path):
        where = "ends in" if _UNSEEN.match(path[-1]) else "holds"
        fix = "Type the name again by hand."
        return f" Its path {where} an invisible character: {_names(characters)}. {fix}"
    if path.endswith(" ") or folder != folder.strip():
        return " A name in its path starts or ends with a space. Remove the space."
    for written, wanted in ((folder, "moves"), (path[-4:], ".yml"), (path[-5:], ".yaml")):
        odd = [each for each, other in zip(written, wanted, strict=False) if each.lower() != other]
        if len(written) == len(wanted) and len(odd) in (1, 2) and not any(map(str.isascii, odd)):
            return f' Its "{written}" is not "{wanted}": it holds {_names(odd)}.'
    return ""


def extension_hint(path: str) -> str:
    """For a path that does not end in .yml, though it may seem to. It starts with a space."""
    seems_to = is_move_path(visible(path).strip())
    return hidden_character_hint(path) + ("" if seems_to else " A Move file's name ends in .yml.")


def _names(characters: Iterable[str]) -> str:
    return series(map(_name, list(dict.fromkeys(characters))[:_MOST_NAMED]))


def _name(character: str) -> str:
    # Only the newer Pythons have names for some of the characters above U+FFFF.
    name = unicodedata.name(character, "") if character <= "\uffff" else ""
    return f"U+{ord(character):04X} {name}".strip()


def natural_order(path: str) -> list[tuple[list[tuple[int, bytes]], bytes]]:
    """A sort key: folder by folder, `2` before `10`, and ties by bytes."""
    return [(_runs(step), step) for step in path.encode(errors="surrogateescape").split(b"/")]


def _runs(step: bytes) -> list[tuple[int, bytes]]:
    # Numbers compare by length and then by digit, which has no limit on size as int() has.
    return [
        (len(number := run.lstrip(b"0")), number) if position % 2 else (0, run)
        for position, run in enumerate(_DIGITS.split(step))
    ]


def unportable(path: str) -> str | None:
    """Why some machine could not check this path out, if so."""
    if len(path.encode(errors="replace")) > limits.PATH_BYTES:
        return f"is over {limits.PATH_BYTES} bytes long"
    if characters := _INVISIBLE.findall(path):
        return f"holds an invisible character, {_names(characters)}"
    if not is_utf8(path):
        return "is not UTF-8"
    if characters := [each for each in path if printable(each) != each]:
        return f"holds an invisible character, {_names(characters)}"
    if sign := _FORBIDDEN.search(path):
        return f"holds the sign {sign[0]}"
    for step in path.split("/"):
        if step.startswith(".") or step.endswith((".", " ")):
            return "has a name that starts with a dot, or ends with a dot or a space"
        if _RESERVED.fullmatch(step):
            return "has a name that Windows or git keeps for itself"
    return None


def for_the_system(path: str) -> str:
    """A game reads a path as UTF-8, and Python hands it to git in the locale's encoding."""
    return os.fsdecode(path.encode(errors="surrogateescape"))


def from_the_system(path: str) -> str:
    return os.fsencode(path).decode(errors="surrogateescape")


def folders_of(path: str) -> list[str]:
    return [path[: slash.start()] for slash in re.finditer("/", path)]


def caseless(path: str) -> str:
    """The path as macOS and Windows compare it."""
    if path.isascii():
        return path.lower()
    return _BETWEEN_NEW_MARKS.sub(lambda run: unicodedata.normalize("NFC", run[0]), path).casefold()
