"""The previews of Diplomacy's pages."""

from collections.abc import Iterator

from itlives.games.diplomacy.adjudicator.map import ARMY, IMPASSABLE, LAND, SEA
from itlives.games.diplomacy.adjudicator.position import Position
from itlives.games.diplomacy.pages import marks
from itlives.games.diplomacy.pages.drawing import drawing_of
from itlives.games.diplomacy.pages.view import DiplomacyView
from itlives.rules.words import join_words
from itlives.site.contents import Contents
from itlives.site.link_previews.drawings import HEIGHT, WIDTH
from itlives.site.link_previews.preview import LinkPreview, Shapes

_MAX_MAPS = 3
"""How many of the latest games get a picture of their own."""
_PLACING = "translate(50 -140) scale(.5)"
"""The picture is wider than it is high, so it leaves out the far north and south."""
_TERRAINS = {SEA: "#cfe0df", IMPASSABLE: "#aaa492", LAND: "#f6ecd0"}
_COLOURS = {
    "red": "#b3261e",
    "navy": "#22388c",
    "sky": "#62bdf0",
    "brown": "#5c3d22",
    "green": "#23702f",
    "purple": "#7a3596",
    "yellow": "#f2c728",
    "orange": "#f08a24",
    "pink": "#f59ac0",
    "grey": "#5d6268",
}


def diplomacy_previews(contents: Contents) -> Iterator[tuple[str, LinkPreview]]:
    """Yield each address with its preview. Older games share a picture, because it is slow."""
    view = contents.views["diplomacy"]
    assert isinstance(view, DiplomacyView)
    front = _draw(view.game.position or view.game.rulebook.opening)
    line = "Secret orders, no dice, and a map that the players can redraw."
    latest = list(view.records)[-_MAX_MAPS:]
    for number, record in view.records.items():
        status = f"{view.status(record)} {_leaders(record.position)}"
        picture = _draw(record.position if number in latest else view.game.rulebook.opening)
        yield record.address, LinkPreview(f"Diplomacy, game {number}", status, picture)
        if record is view.running:
            line = status
    yield "diplomacy/", LinkPreview("Diplomacy", line, front)


def _leaders(position: Position) -> str:
    counts = position.centre_counts
    most = max(counts.values(), default=0)
    titles = (it.title for name, it in position.map.powers.items() if counts[name] == most)
    return f"Most centres: {join_words(titles)}, with {most}."


def _draw(position: Position) -> Shapes:
    map_, drawing = position.map, drawing_of(position.map)
    shapes = [
        f'<path d="{drawing.paths[name]}" fill="{fill}"/>'
        for terrain, fill in _TERRAINS.items()
        for name, province in map_.provinces.items()
        if province.terrain == terrain
    ]
    for name, power in position.owners.items():
        colour = _COLOURS[map_.powers[power].colour]
        shapes.append(f'<path d="{drawing.paths[name]}" fill="{colour}" fill-opacity=".55"/>')
    for unit in marks.units(position):
        shape = 'circle r="15"' if unit.shape == ARMY else f'path d="{marks.BOAT}"'
        placing = f"translate({unit.at[0]} {unit.at[1]})"
        shapes.append(f'<{shape} transform="{placing}" fill="{_COLOURS[unit.colour]}"/>')
    backdrop = f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#15121a"/>'
    style = f'transform="{_PLACING}" stroke="#4a4032" stroke-width="1.5"'
    return Shapes(f"{backdrop}<g {style}>{''.join(shapes)}</g>")
