"""Writing Markdown for a forge's comments and pages, in which players' text stays plain text."""

import re
from collections.abc import Sequence

from itlives.rules.words import one_line, printable

_SPECIAL_CHARACTERS = re.compile(r"[\\`*_\[\]<>&#|~{}$]")
# A backslash can't stop a mention, a reference, an emoji or a bare link. A zero-width space at
# these positions does.
_BREAK_POINTS = re.compile(r"(?<=[@:#])(?=\S)|(?<=www)(?=\.)|(?<=\bgh)(?=-[0-9])", re.IGNORECASE)
_ZERO_WIDTH_SPACE = "&#8203;"
_MAX_BYTES = 60_000  # A comment holds 65,536 characters.


def escape(text: str) -> str:
    """Return Markdown that shows `text` as it is, for use inside a line."""
    pieces = _BREAK_POINTS.split(printable(one_line(text)))
    return _ZERO_WIDTH_SPACE.join(_SPECIAL_CHARACTERS.sub(r"\\\g<0>", piece) for piece in pieces)


def document(blocks: Sequence[str], footer: str) -> str:
    """Join as many whole blocks as fit in a comment, and add the footer."""
    kept, bytes_left = list[str](), _MAX_BYTES
    for block in blocks:
        bytes_left -= len(block.encode()) + 2
        if bytes_left < 0:
            kept.append(f"There is no room here for {len(blocks) - len(kept):,} more.")
            break
        kept.append(block)
    return "\n\n".join([*kept, footer]) + "\n"
