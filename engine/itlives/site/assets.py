"""The files that are the same for every game: styles, scripts, type and art."""

from functools import cache
from pathlib import Path

from itlives.resources import TEMPLATES
from itlives.site.sprites import sprite

STYLESHEET = "assets/itlives.css"
THEME = TEMPLATES / "theme"

_ASSETS = TEMPLATES / "assets"
_APART = ("sourcery",)
"""Games whose styles only the pages that need them load, as `assets/NAME.css`."""
_OF_DRAWINGS = ("art", "scenery")
_OF_MOVES = {
    **dict.fromkeys(("apply", "delete", "mark", "unmark"), "slab"),
    **dict.fromkeys(("new-day", "pause", "resume"), "hourglass"),
    "propose": "quill",
    **dict.fromkeys(("roll", "recast"), "die"),
}


def assets() -> dict[str, bytes]:
    """By address. The styles are joined, the ledger's before any game's."""
    files = [path for path in _ASSETS.rglob("*.*") if not path.name.startswith(".")]
    files.sort(key=lambda path: (path.parent.name != "styles", path.as_posix()))
    found: dict[str, bytes] = {}
    for path in files:
        address = (
            _stylesheet(path) if path.suffix == ".css" else path.relative_to(TEMPLATES).as_posix()
        )
        found[address] = found.get(address, b"") + path.read_bytes()
    for name in sorted({drawing.partition("#")[0] for drawing in drawings()}):
        found[f"assets/{name}.svg"] = sprite(TEMPLATES / name).encode()
    return found


def _stylesheet(path: Path) -> str:
    folder = path.parent.name
    return f"assets/{folder}.css" if folder in _APART else STYLESHEET


@cache
def drawings() -> dict[str, str]:
    """The address of each, by a name such as `it-lives/scenery#crown`."""
    found = {}
    for path in TEMPLATES.rglob("*.svg"):
        if path.parent.name in _OF_DRAWINGS:
            folder = path.parent.relative_to(TEMPLATES).as_posix()
            found[f"{folder}#{path.stem}"] = f"assets/{folder}.svg#{path.stem}"
    return found


def move_drawing(game: str | None, move: str | None) -> str:
    """The name of a Move's emblem."""
    if not game:
        return f"scenery#{_OF_MOVES.get(move or '', 'seal')}"
    for name in (f"{game}/scenery#move-{move}", f"{game}/scenery#move"):
        if name in drawings():
            return name
    return "scenery#bolt"
