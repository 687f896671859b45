"""Joins a folder of drawings into one SVG file, which a browser fetches once for the whole site."""

import re
from pathlib import Path

_DRAWING = re.compile(r'<svg\b[^>]*?(viewBox="[^"]*")[^>]*>(.*)</svg>', re.DOTALL)
_COMMENTS_AND_INDENTS = re.compile(r"<!--.*?-->|(?<=>)\s+(?=<)", re.DOTALL)


def sprite(folder: Path) -> str:
    """Return an SVG file in which each `NAME.svg` of the folder is the symbol `#NAME`.

    Of the attributes on a drawing's root element, only `viewBox` is kept.
    """
    symbols = []
    for path in sorted(folder.glob("*.svg")):
        drawing = _DRAWING.search(_COMMENTS_AND_INDENTS.sub("", path.read_text(encoding="utf-8")))
        assert drawing, f"{path} needs a viewBox."
        view_box, shapes = drawing.groups()
        symbols.append(f'<symbol id="{path.stem}" {view_box}>{shapes}</symbol>\n')
    return f'<svg xmlns="http://www.w3.org/2000/svg">\n{"".join(symbols)}</svg>\n'
