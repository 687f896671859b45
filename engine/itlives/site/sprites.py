"""A folder of drawings as one file, which a browser fetches once for every page."""

import re
from pathlib import Path

_DRAWING = re.compile(r'<svg\b[^>]*?(viewBox="[^"]*")[^>]*>(.*)</svg>', re.DOTALL)
_SLACK = re.compile(r"<!--.*?-->|(?<=>)\s+(?=<)", re.DOTALL)


def sprite(folder: Path) -> str:
    """Each `NAME.svg` becomes the symbol `#NAME`. Only the `viewBox` of its root is kept."""
    symbols = []
    for path in sorted(folder.glob("*.svg")):
        drawing = _DRAWING.search(_SLACK.sub("", path.read_text(encoding="utf-8")))
        assert drawing, f"{path} needs a viewBox."
        symbols.append(f'<symbol id="{path.stem}" {drawing[1]}>{drawing[2]}</symbol>\n')
    return f'<svg xmlns="http://www.w3.org/2000/svg">\n{"".join(symbols)}</svg>\n'
