"""What the text of a move could mean, before the position is looked at."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from itlives.games.chess.geometry.grid import FILES

PAWN = "P"
"""The letter that notation leaves out."""

_SYMBOLS = str.maketrans(
    "\u2654\u2655\u2656\u2657\u2658\u2659\u265a\u265b\u265c\u265d\u265e\u265f"
    "\u2010\u2012\u2013\u2014\u2212\u00d7",
    "KQRBNPKQRBNP-----x",
    "\ufe0e\ufe0f",
)
_MOVE_NUMBER = re.compile(r"^(?:[1-9][0-9]*[.\s])?[.\s]*")
_REMARKS = re.compile(r"(?:\(e\.?\s?p\.?\)|e\.?\s?p|mate|check|[+#!?.\s])+$", re.IGNORECASE)
_CASTLING = re.compile("[o0]-?[o0](-?[o0])?")
_SQUARES = "([a-j])?([1-9])?([-x:])?([a-j])([1-9])(?:[=(/]?([a-z])[)]?)?"
_WITHOUT_A_LETTER = re.compile(f"(){_SQUARES}")
_WITH_A_LETTER = re.compile(f"([a-wyz]){_SQUARES}")


class Reading(NamedTuple):
    """One meaning of a text. Files and ranks count from 0."""

    letter: str
    """The piece's capital letter. It is empty if the text names the square that it starts on."""
    from_file: int | None
    from_rank: int | None
    file: int
    rank: int
    promotion: str
    captures: bool


class Spelling(NamedTuple):
    castling: str = ""
    readings: tuple[Reading, ...] = ()
    """There are two if the first letter could be a piece or a file, as in "bxc4". The one that
    standard notation means comes first."""


@lru_cache(maxsize=8192)
def spell_out(text: str) -> Spelling:
    """Return the meanings of a move as people type it. It has none if it is not a move."""
    text = unicodedata.normalize("NFKC", text).translate(_SYMBOLS)
    text = "".join(_REMARKS.sub("", _MOVE_NUMBER.sub("", text)).split())
    if castling := _CASTLING.fullmatch(text.lower()):
        return Spelling("O-O-O" if castling[1] else "O-O")
    patterns = (_WITHOUT_A_LETTER, _WITH_A_LETTER)[:: -1 if text[:1].isupper() else 1]
    matches = (pattern.fullmatch(text.lower()) for pattern in patterns)
    return Spelling("", tuple(_reading(match) for match in matches if match))


def _reading(match: re.Match[str]) -> Reading:
    letter, from_file, from_rank, sign, file, rank, promotion = match.groups("")
    captures = sign in ("x", ":")
    if not letter and not (from_file and from_rank):
        letter, from_file = PAWN, from_file or ("" if captures else file)
    return Reading(
        letter.upper(),
        FILES.index(from_file) if from_file else None,
        int(from_rank) - 1 if from_rank else None,
        FILES.index(file),
        int(rank) - 1,
        promotion.upper(),
        captures,
    )
