"""Sentences with names in braces, such as `attacked {target}`."""

import re

from itlives.language.names import Absent, Path, Scope

_BLANK = re.compile(r"\{ *([a-z][a-z0-9.]*) *\}", re.ASCII | re.IGNORECASE)


def paths(sentence: str) -> list[Path]:
    return [_path(blank) for blank in _BLANK.finditer(sentence)]


def fill(sentence: str, scope: Scope) -> str:
    """Put the value of each name in its place."""

    def value(blank: re.Match[str]) -> str:
        try:
            found = scope.spell(_path(blank))
        except Absent:
            return "nothing"
        return ("no", "yes")[found] if isinstance(found, bool) else str(found)

    return _BLANK.sub(value, sentence)


def _path(blank: re.Match[str]) -> Path:
    return tuple(blank[1].lower().split("."))
