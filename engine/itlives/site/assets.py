"""The files that are the same for every game: style sheets, scripts, fonts and drawings."""

import re
from functools import cache
from pathlib import Path

from itlives.package_files import TEMPLATES
from itlives.site.recipes import recipes_json
from itlives.site.sprites import sprite

STYLESHEET = "assets/itlives.css"
THEME = TEMPLATES / "theme"

_ASSETS = TEMPLATES / "assets"
_GAMES_WITH_OWN_STYLESHEET = ("sourcery", "mafia", "chess", "diplomacy")
"""Their styles go in `assets/NAME.css`, which only their own pages load."""
_CSS_COMMENT = re.compile(rb"/\*.*?\*/\s*", re.DOTALL)
_DRAWING_FOLDERS = ("art", "scenery")


def read_assets() -> dict[str, bytes]:
    """Return each asset by its address. Style sheets are joined, with the shared ones first."""
    paths = [path for path in _ASSETS.rglob("*.*") if not path.name.startswith(".")]
    paths.sort(key=lambda path: (path.parent.name != "styles", path.as_posix()))
    assets: dict[str, bytes] = {}
    for path in paths:
        address, content = _address(path), path.read_bytes()
        if path.suffix == ".css":
            content = _CSS_COMMENT.sub(b"", content)  # Every page loads the styles.
        assets[address] = assets.get(address, b"") + content
    for folder in sorted({name.partition("#")[0] for name in drawing_addresses()}):
        assets[f"assets/{folder}.svg"] = sprite(TEMPLATES / folder).encode()
    return assets | {"assets/recipes.json": recipes_json()}


def _address(path: Path) -> str:
    if path.suffix != ".css":
        return path.relative_to(TEMPLATES).as_posix()
    folder = path.parent.name
    return f"assets/{folder}.css" if folder in _GAMES_WITH_OWN_STYLESHEET else STYLESHEET


@cache
def drawing_addresses() -> dict[str, str]:
    """Return the address of each drawing, by a name such as `it-lives/scenery#crown`."""
    addresses = {}
    for path in sorted(TEMPLATES.rglob("*.svg")):  # So that every machine builds the same site.
        if path.parent.name in _DRAWING_FOLDERS:
            folder = path.parent.relative_to(TEMPLATES).as_posix()
            addresses[f"{folder}#{path.stem}"] = f"assets/{folder}.svg#{path.stem}"
    return addresses
