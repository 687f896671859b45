"""What a chat shows for a link to a page: a title, a line and a picture.

A chat reads the page's Open Graph tags, and runs no script. `theme/partials/link-preview.html`
writes the tags from the front matter that is made here, and has the defaults.
"""

import hashlib
import html
import re
from collections.abc import Callable, Iterable
from functools import partial

from itlives.games.base.pages import Page
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.pages.game_pages import ItLivesView
from itlives.games.it_lives.pages.portraits import Portrait
from itlives.rules.words import one_line, printable
from itlives.site.contents import Contents
from itlives.site.link_previews.chess import chess_previews
from itlives.site.link_previews.creature_picture import creature_shapes
from itlives.site.link_previews.drawings import rasterize
from itlives.site.link_previews.it_lives import it_lives_previews
from itlives.site.link_previews.ledger_pages import ledger_previews
from itlives.site.link_previews.mafia import mafia_previews
from itlives.site.link_previews.preview import LinkPreview, Shapes

# A Creature of six parts takes 60 kB and a twentieth of a second. Larger ones take longer.
MAX_PORTRAITS = 24
_MAX_LAYERS = 200

_MAX_TITLE_BYTES, _MAX_BRIEF_TITLE_BYTES, _MAX_LINE_BYTES = 160, 90, 280
# An export's builder may treat a brace as a template's. And JSON writes a character above U+FFFF
# as two halves, which YAML refuses.
_UNSAFE_IN_FRONT_MATTER = re.compile("[{\U00010000-\U0010ffff]")


class LinkPreviews:
    def __init__(self, contents: Contents) -> None:
        view = contents.views[ItLives.name]
        assert isinstance(view, ItLivesView)
        self._previews = dict(it_lives_previews(view, contents.ledger))
        self._previews |= ledger_previews(contents)
        self._previews |= mafia_previews(contents)
        self._previews |= chess_previews(contents)
        if contents.views.get("diplomacy"):  # Otherwise the build loads none of its map.
            from itlives.site.link_previews.diplomacy import diplomacy_previews

            self._previews |= diplomacy_previews(contents)
        self.pictures: dict[str, Callable[[], bytes]] = {}
        """By address, a function that draws each picture. Drawing is slow."""
        self._addresses: dict[object, str] = {}
        for portrait in _affordable_portraits(self._previews.values()):
            self._add_picture(portrait, creature_shapes(portrait))
        for preview in self._previews.values():
            if isinstance(preview.picture, Shapes):
                self._add_picture(preview.picture, preview.picture.svg)

    def _add_picture(self, picture: Portrait | Shapes, shapes: str) -> None:
        # A chat keeps a picture by its address, so a changed picture needs a new one.
        address = f"assets/previews/{hashlib.sha256(shapes.encode()).hexdigest()[:12]}.png"
        self._addresses[picture], self.pictures[address] = address, partial(rasterize, shapes)

    def front_matter(self, page: Page) -> dict[str, object]:
        """Return the keys that the theme reads. It prints them raw, so they are HTML."""
        title, line, picture = self._previews.get(page.address, LinkPreview(""))
        # A long game has thousands of these pages, so they get only a title and a picture.
        is_brief = not line and not page.searched and page.address.count("/") > 1
        meta = {
            "description": _as_html(line, _MAX_LINE_BYTES),
            "preview_title": _as_html(
                title, _MAX_BRIEF_TITLE_BYTES if is_brief else _MAX_TITLE_BYTES
            ),
            "preview_picture": picture
            if isinstance(picture, str)
            else self._addresses.get(picture),
            "preview_is_brief": is_brief,
        }
        return {key: value for key, value in meta.items() if value}


def _affordable_portraits(previews: Iterable[LinkPreview]) -> list[Portrait]:
    """Return the first different portraits, as many as a build has time and room for."""
    wanted = dict.fromkeys(each.picture for each in previews if isinstance(each.picture, Portrait))
    chosen: list[Portrait] = []
    layers = 0
    for portrait in wanted:
        if len(chosen) < MAX_PORTRAITS and layers + len(portrait.layers) <= _MAX_LAYERS:
            chosen.append(portrait)
            layers += len(portrait.layers)
    return chosen


def _as_html(text: str, max_bytes: int) -> str:
    """Return the text as one line for an attribute in double quotes, shortened to fit."""
    text = printable(one_line(text))
    escaped = _escape(text)
    text = text[:max_bytes]
    while len(escaped.encode()) > max_bytes:
        text = text[:-1]
        escaped = _escape(f"{text.rstrip()}\u2026")
    return escaped


def _escape(text: str) -> str:
    escaped = html.escape(text).replace("&#x27;", "'")
    return _UNSAFE_IN_FRONT_MATTER.sub(lambda match: f"&#{ord(match[0])};", escaped)
