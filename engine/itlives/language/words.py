"""Matching the words that people type, and putting words into sentences."""

import difflib
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

from itlives.language import limits, work

WORDLIKE = r"(?:[0-9A-Za-z_]|[^\x00-\x7f])"
"""In place of `\\w`, which grows with each version of Python."""

_GAPS = re.compile(r"[\s_\-\u2010-\u2015]+")
_APOSTROPHES = re.compile("[\u2018\u2019\u02bc\u00b4\u2032]")
# Controls, direction overrides and the bytes of a path that are not UTF-8.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LISTED_CHOICES = 24


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The one spelling of a key or name, whatever its case, gaps and apostrophes."""
    return _GAPS.sub("-", _APOSTROPHES.sub("'", word.strip().casefold()))


def slug(name: str) -> str:
    """A name as it stands in an address."""
    return fold(name).replace("'", "")


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` most looks like, if any is like enough."""
    spellings = {fold(choice): choice for choice in choices}
    folded = fold(word[: limits.NAME])
    work.spend(sum(work.comparison_cost(folded, each) for each in spellings))
    matches = difflib.get_close_matches(folded, spellings, n=1)
    return spellings[matches[0]] if matches else None


def advice(word: str, choices: Iterable[str], lead: str = "") -> str:
    """A sentence on what to write in place of a `word` that may be mistyped, after its `lead`."""
    choices = list(choices)
    match = nearest(word, choices)
    return f'Did you mean "{lead}{match}"?' if match else offer(lead + each for each in choices)


def offer(choices: Iterable[str]) -> str:
    """A sentence that lists what could be written."""
    listed = list(islice(choices, _LISTED_CHOICES + 1))
    if len(listed) > _LISTED_CHOICES:
        listed[-1] = "one of the others"
    return f"Use {series(listed, 'or')}." if listed else "There is none to choose from."


def quoted(text: str) -> str:
    """Someone's text, cut short enough to stand in a sentence."""
    return f'"{text}"' if len(text) <= limits.NAME else f'"{text[: limits.NAME]}..."'


def series(items: Iterable[str], conjunction: str = "and") -> str:
    """The items as `a, b and c`."""
    *first, last = list(items) or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def few_or_counted(names: Sequence[str], plural: str, most: int = 3) -> str:
    """`a, b and c`, or `7 players` where they are too many to name."""
    return series(names) if len(names) <= most else f"{len(names):,} {plural}"


def counted(number: int, one: str, many: str | None = None) -> str:
    """`1 Move`, `2 Moves`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def is_utf8(argument: str) -> bool:
    """Python hands over other bytes as surrogates."""
    return not any("\ud800" <= character <= "\udfff" for character in argument)


def printable(text: str) -> str:
    """The text without the characters that would steer a terminal or break a page."""
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return " ".join(text.split())


def safe_line(text: str) -> str:
    """For a terminal or a log, where a new line could pose as the program's own."""
    # GitHub's runner obeys "##[command]" anywhere in a line.
    return printable(one_line(text)).replace("##[", "## [")
