"""Sentences with names in braces, such as `attacked {target}`."""

import re
from functools import lru_cache

from itlives.language import limits, work
from itlives.language.names import Absent, Path, Scope

_BLANK = re.compile(r"\{ *([a-z][a-z0-9.]*) *\}", re.ASCII | re.IGNORECASE)


def paths(sentence: str) -> list[Path]:
    return [path for path, _ in _pieces(sentence)[1]]


def most_work(sentence: str) -> int:
    """Of keeping it in the log once it is filled in."""
    return work.BYTE * (work.size(sentence) + 2 * limits.NAME * len(paths(sentence)))


def fill(sentence: str, scope: Scope) -> str:
    """Put the value of each name in its place."""
    filled, blanks = _pieces(sentence)
    for path, words in blanks:
        try:
            found = scope.spell(path)
        except Absent:
            found = "nothing"
        filled += f"{('no', 'yes')[found] if isinstance(found, bool) else found}{words}"
    return filled


@lru_cache(maxsize=1024)
def _pieces(sentence: str) -> tuple[str, list[tuple[Path, str]]]:
    """The words before the first blank, and each blank with the words after it."""
    first, *rest = _BLANK.split(sentence)
    names = (tuple(name.lower().split(".")) for name in rest[::2])
    return first, list(zip(names, rest[1::2], strict=True))
