"""The previews of Mafia's pages."""

from collections.abc import Iterator, Mapping

from itlives.games.mafia.pages import pictures
from itlives.games.mafia.pages.game_pages import MafiaView
from itlives.games.mafia.pages.village import Village
from itlives.rules.words import pluralize
from itlives.site.contents import Contents
from itlives.site.link_previews.drawings import HEIGHT, WIDTH, shapes
from itlives.site.link_previews.preview import LinkPreview, Shapes

_MAX_HOMES = 5
_HOME_WIDTH = 118


def mafia_previews(contents: Contents) -> Iterator[tuple[str, LinkPreview]]:
    """Yield each address with its preview. Earlier games share a picture, because it is slow."""
    view = contents.views.get("mafia")
    if not isinstance(view, MafiaView) or not view.latest:
        return
    empty = _draw(None)
    for history in view.histories:
        village = history.village
        when = "" if village.ending else f"{history.chapters[-1].title}: "
        players = pluralize(len(village.residents), "player")
        line = f"{when}{history.headline} {players}, {len(village.living)} alive."
        picture = _draw(village) if history is view.latest else empty
        preview = LinkPreview(f"Mafia, game {village.number}", line, picture)
        yield village.address, preview
    yield "mafia/", preview


def _draw(village: Village | None) -> Shapes:
    landscape = pictures.landscape(bool(village and village.is_night))
    residents = list(village.residents.values())[:_MAX_HOMES] if village else []
    scale = 0.8 if residents else 1.21
    valley_width, valley_height = (side * scale for side in landscape.layers[0].size)
    placing = f"translate({(WIDTH - valley_width) / 2:g} 0) scale({scale})"
    ground = landscape.properties["--il-ground"]
    svg = (
        f'<g transform="{placing}">{_layers(landscape, {})}</g>'
        f'<rect y="{valley_height - 1:g}" width="{WIDTH}" height="{HEIGHT}" fill="{ground}"/>'
    )
    left = (WIDTH - _HOME_WIDTH * len(residents)) // 2
    for index, resident in enumerate(residents):
        home = _layers(pictures.home(resident), landscape.properties)
        svg += f'<g transform="translate({left + _HOME_WIDTH * index} 188)">{home}</g>'
    return Shapes(svg)


def _layers(picture: pictures.Picture, inherited: Mapping[str, str]) -> str:
    properties = {**inherited, **picture.properties}
    return "".join(
        f'<g transform="{layer.transform}">'
        f"{shapes('mafia/' + layer.drawing.replace('#', '/'), properties)}</g>"
        for layer in picture.layers
    )
