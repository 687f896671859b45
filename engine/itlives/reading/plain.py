"""The commonest Move file, a few lines of `key: words`, read in a fifth of libyaml's time.

It takes only what every edition reads alike. The tests hold it to the full reader.
"""

import re
from functools import lru_cache

from itlives.core.landing import Draft
from itlives.language import limits
from itlives.language.refusal import Place

# Spelt just as they would be read.
_WORD, _LOGIN = r"[a-z]{1,20}(?:-[a-z]{1,20})?", r"[a-z0-9][a-z0-9_-]{0,38}"
_LINE = rf"({_WORD}): ([A-Za-z0-9][A-Za-z0-9_ .'+*/<>=()!?-]*+(?<![ .]))\n"
_HEADING = rf"player: ({_LOGIN})\nmove: ({_WORD})\n"
_FILE, _PAIRS = re.compile(f"{_HEADING}((?:{_LINE})*)").fullmatch, re.compile(_LINE).findall


def draft(content: bytes) -> Draft | None:
    """None for any other file."""
    match = len(content) <= limits.FILE_BYTES and _FILE(content.decode("latin-1"))
    if not match:
        return None
    player, move, rest = match.group(1, 2, 3)
    keys, pairs = {"player": player, "move": move}, _PAIRS(rest) if rest else ()
    keys.update(pairs)
    if len(keys) < 2 + len(pairs) or "game" in keys:
        return None
    return Draft(1, keys, _lines(*keys), player, move)


@lru_cache(maxsize=64)
def _lines(*keys: str) -> dict[Place, int]:
    return {(key,): line for line, key in enumerate(keys, 1)}
