"""HTML without the quotes and end tags that its standard makes optional."""

import re

# A player's own quotes and brackets have been escaped, so these find nothing but markup.
_QUOTED = re.compile(r'(=)"([-\w#%./:~]+)"(?=[ >])', re.ASCII)
_IMPLIED = re.compile(r"</(?:li>(?=\n*<(?:li[ >]|/[ou]l>))|d[td]>(?=<(?:d[td][ >]|/div>)))")


def terse(html: str) -> str:
    """A browser reads the same elements from it. Material's search needs every end tag."""
    return "".join(_QUOTED.split(_IMPLIED.sub("", html)))
