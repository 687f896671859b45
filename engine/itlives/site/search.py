"""What the search reads of a game page. Every page loads the whole index, so it must stay small."""

import json
import re

# SVG elements, and elements with data-search-exclude. Neither has the same tag nested in it.
_UNSEARCHED = re.compile(r"<(svg|\w+(?=[^<>]* data-search-exclude>))\b.*?</\1>", re.DOTALL)
_BYTES_A_PAGE = 120_000


def searchable(body: str) -> str:
    """The page's HTML without what is excluded. A very long page is cut short between two tags."""
    kept, size = [], 0
    for piece in re.split("(?=<)", _UNSEARCHED.sub("", body)):
        size += len(json.dumps(piece)) - 2  # As the index stores it.
        if size > _BYTES_A_PAGE:
            break
        kept.append(piece)
    return "".join(kept)
