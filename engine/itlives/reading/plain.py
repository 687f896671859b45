"""The commonest Move file, a few lines of `key: words`, read in a fifth of libyaml's time.

It takes only what YAML can read in just one way. The tests hold it to the full reader.
"""

import re

from itlives.language import limits
from itlives.reading.documents import Item

_LINE = r"([a-z]{1,20}(?:-[a-z]{1,20})?): ([A-Za-z0-9][A-Za-z0-9_ .,'+*/<>=()!?-]*+(?<! ))\n"
_FILE, _PAIRS = re.compile(f"(?:{_LINE})+".encode()).fullmatch, re.compile(_LINE).findall


def item(content: bytes) -> Item | None:
    """None for any other file."""
    if len(content) > limits.FILE_BYTES or not _FILE(content):
        return None
    pairs = _PAIRS(content.decode())
    keys = dict(pairs)
    if len(keys) < len(pairs):
        return None
    return Item(1, keys, {(key,): line for line, key in enumerate(keys, 1)})
