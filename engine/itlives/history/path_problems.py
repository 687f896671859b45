"""Messages that explain what is wrong with a path."""

import re
import unicodedata
from collections.abc import Iterable

from itlives.history.paths import is_move_path
from itlives.rules import limits
from itlives.rules.words import is_utf8, join_words, printable

_FORBIDDEN_ON_WINDOWS = re.compile(r'[<>:"\\|?*]')
# The control and format characters (Cc and Cf) of Unicode 15.1. They are listed here because each
# Python has its own version of Unicode.
_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\xad\u0600-\u0605\u061c\u06dd\u070f\u0890\u0891\u08e2\u180e\u200b-\u200f"
    "\u202a-\u202e\u2060-\u2064\u2066-\u206f\ufeff\ufff9-\ufffb\U000110bd\U000110cd"
    "\U00013430-\U0001343f\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0001\U000e0020-\U000e007f]"
)
# Spaces, fillers and selectors that show as nothing or as a gap, but that every system allows.
_BLANK = re.compile(
    "[\xa0\u034f\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200a\u2028\u2029\u202f\u205f"
    "\u2800\u3000\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_INVISIBLE_OR_BLANK = re.compile(f"{_INVISIBLE.pattern}|{_BLANK.pattern}")
_MAX_CHARACTERS_NAMED = 3
_RESERVED_NAME = re.compile(
    r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9\xb9\xb2\xb3]|git~1) *(\..*)?", re.IGNORECASE
)


def strip_invisible(text: str) -> str:
    """Return the text without the characters that show as nothing or as an unusual space."""
    return _INVISIBLE_OR_BLANK.sub("", text)


def hidden_character_hint(path: str) -> str:
    """Describe any invisible or look-alike character in a path.

    The result starts with a space, so that it can follow another sentence. It is empty if the path
    has no such character.
    """
    folder = path.partition("/")[0]
    if characters := _INVISIBLE_OR_BLANK.findall(path):
        where = "ends in" if _INVISIBLE_OR_BLANK.match(path[-1]) else "holds"
        fix = "Type the name again by hand."
        return (
            f" Its path {where} an invisible character: {_describe_characters(characters)}. {fix}"
        )
    if path.endswith(" ") or folder != folder.strip():
        return " A name in its path starts or ends with a space. Remove the space."
    for written, wanted in ((folder, "moves"), (path[-4:], ".yml"), (path[-5:], ".yaml")):
        odd = [char for char, other in zip(written, wanted, strict=False) if char.lower() != other]
        if len(written) == len(wanted) and len(odd) in (1, 2) and not any(map(str.isascii, odd)):
            return f' Its "{written}" is not "{wanted}": it holds {_describe_characters(odd)}.'
    return ""


def extension_hint(path: str) -> str:
    """Explain why a path does not count as ending in .yml. The result starts with a space."""
    looks_right = is_move_path(strip_invisible(path).strip())
    return hidden_character_hint(path) + (
        "" if looks_right else " A Move file's name ends in .yml."
    )


def _describe_characters(characters: Iterable[str]) -> str:
    return join_words(
        map(_describe_character, list(dict.fromkeys(characters))[:_MAX_CHARACTERS_NAMED])
    )


def _describe_character(character: str) -> str:
    # Only the newer Pythons have names for some of the characters above U+FFFF.
    name = unicodedata.name(character, "") if character <= "\uffff" else ""
    return f"U+{ord(character):04X} {name}".strip()


def portability_problem(path: str) -> str | None:
    """Return why some systems could not check out this path, or None if all can.

    The result continues a sentence whose subject is the path.
    """
    if len(path.encode(errors="replace")) > limits.PATH_BYTES:
        return f"is over {limits.PATH_BYTES} bytes long"
    if characters := _INVISIBLE.findall(path):
        return f"holds an invisible character, {_describe_characters(characters)}"
    if not is_utf8(path):
        return "is not UTF-8"
    if characters := [char for char in path if printable(char) != char]:
        return f"holds an invisible character, {_describe_characters(characters)}"
    if sign := _FORBIDDEN_ON_WINDOWS.search(path):
        return f"holds the sign {sign[0]}"
    for part in path.split("/"):
        if part.startswith(".") or part.endswith((".", " ")):
            return "has a name that starts with a dot, or ends with a dot or a space"
        if _RESERVED_NAME.fullmatch(part):
            return "has a name that Windows or git keeps for itself"
    return None
