"""HTML without the quotes and end tags that its standard makes optional."""

import re

_QUOTED = re.compile(r'(=)"([-\w#%./:~]+)"(?=>| [^<>]*>)', re.ASCII)
_IMPLIED = re.compile(r"</(?:li>(?=\n*<(?:li[ >]|/[ou]l>))|d[td]>(?=<(?:d[td][ >]|/div>)))")


def terse(html: str) -> str:
    """Not for an inline script, nor for Material's search, which needs every end tag."""
    return "".join(_QUOTED.split(_IMPLIED.sub("", html)))
