"""Sentences with placeholders in braces, such as `attacked {target}`."""

import re
from collections.abc import Callable
from functools import lru_cache

from itlives.rules import limits, work
from itlives.rules.names import Absent, Path, Scope

_PLACEHOLDER = re.compile(r"\{ *([a-z][a-z0-9.]*) *\}", re.ASCII | re.IGNORECASE)


def paths(sentence: str) -> list[Path]:
    """Return the names in a sentence's placeholders."""
    return [path for path, _ in _split(sentence)[1]]


def most_work(sentence: str) -> int:
    """Return the most work that storing the filled sentence in the log can take."""
    return work.BYTE * (work.size(sentence) + 2 * limits.NAME * len(paths(sentence)))


def fill(sentence: str, scope: Scope) -> str:
    """Replace each placeholder with its value. An absent value becomes "nothing"."""
    filled, placeholders = _split(sentence)
    for path, text_after in placeholders:
        try:
            value = scope.display_value(path)
        except Absent:
            value = "nothing"
        if isinstance(value, bool):
            value = "yes" if value else "no"
        filled += f"{value}{text_after}"
    return filled


def substitute(sentence: str, words_for: Callable[[Path], str]) -> str:
    """Replace each placeholder with some words for its name."""
    first, placeholders = _split(sentence)
    return first + "".join(words_for(path) + text_after for path, text_after in placeholders)


@lru_cache(maxsize=1024)
def _split(sentence: str) -> tuple[str, list[tuple[Path, str]]]:
    """Return the text before the first placeholder, and each placeholder with the text after it."""
    first, *rest = _PLACEHOLDER.split(sentence)
    names = (tuple(name.lower().split(".")) for name in rest[::2])
    return first, list(zip(names, rest[1::2], strict=True))
