"""What a chat shows for one link."""

from typing import NamedTuple

from itlives.games.it_lives.pages.portraits import Portrait


class Shapes(NamedTuple):
    """A picture that is ready for `drawings.rasterize`."""

    svg: str


class LinkPreview(NamedTuple):
    """`title` and `line` are plain text, which may be a player's."""

    title: str
    line: str = ""
    picture: Portrait | Shapes | str | None = None
    """Something to draw, or the address of a PNG. Without one, the theme shows the castle."""
