"""A fast reader for the most common kind of Move file: a few lines of `key: words`.

This speed trick saves over a third of the time of a full replay. It accepts only files that
every edition reads the same way, and the tests compare it with the full reader.
"""

import re
from functools import lru_cache

from itlives.ledger.landing import Draft
from itlives.rules import limits
from itlives.rules.refusal import Place

# These match only words and logins that are already in their standard spelling.
_WORD, _LOGIN = r"[a-z]{1,20}(?:-[a-z]{1,20})?", r"[a-z0-9][a-z0-9_-]{0,38}"
_LINE = rf"({_WORD}): ([A-Za-z0-9][A-Za-z0-9_ .'+*/<>=()!?-]*+(?<![ .]))\n"
_HEADING = rf"player: ({_LOGIN})\nmove: ({_WORD})\n"
_match_file, _find_pairs = (
    re.compile(f"{_HEADING}((?:{_LINE})*)").fullmatch,
    re.compile(_LINE).findall,
)


def read(content: bytes) -> Draft | None:
    """Return the file's one Move, or None if the file needs the full reader."""
    match = len(content) <= limits.FILE_BYTES and _match_file(content.decode("latin-1"))
    if not match:
        return None
    player, move, rest = match.group(1, 2, 3)
    keys, pairs = {"player": player, "move": move}, _find_pairs(rest) if rest else ()
    keys.update(pairs)
    has_duplicate_key = len(keys) < 2 + len(pairs)
    if has_duplicate_key or "game" in keys:
        return None
    return Draft(1, keys, _line_numbers(*keys), player, move)


@lru_cache(maxsize=64)
def _line_numbers(*keys: str) -> dict[Place, int]:
    """Return the line of each key. Drafts with the same keys share the result."""
    return {(key,): line for line, key in enumerate(keys, 1)}
