"""What a position and its orders add to the drawing. `map.html` turns each mark into SVG."""

from collections.abc import Iterable, Iterator
from math import dist
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import ARMY, FLEET, Point, Unit, province_of
from itlives.games.diplomacy.adjudicator.orders import (
    BUILD,
    CONVOY,
    DISBAND,
    HOLD,
    MOVE,
    SUPPORT,
    Orders,
    Result,
)
from itlives.games.diplomacy.adjudicator.position import Position
from itlives.games.diplomacy.pages.drawing import UNIT_RADIUS, drawing_of
from itlives.games.diplomacy.pages.shapes import between
from itlives.games.diplomacy.pages.voronoi import Spot

RETREAT = "retreat"
BOAT = "M-22-5h11l3-10h16l3 10h11l-9 19h-26z"
"""The shape of a fleet."""
_ASIDE = 19
"""How far a dislodged unit is drawn from the one that took its place, across and up."""
_PLUS = "m10-20h7v-7h6v7h7v6h-7v7h-6v-7h-7z"
_SLASH = "m-22 18l40-40l4 4l-40 40z"


class Marker(NamedTuple):
    """A unit or a centre."""

    shape: str
    """`A`, `F` or `centre`."""
    province: str
    at: Point
    colour: str = ""
    initial: str = ""
    is_dislodged: bool = False


class Arrow(NamedTuple):
    """One order. Its three parts are SVG path data, and any of them may be empty."""

    kind: str
    """The order's verb, or `retreat`."""
    province: str
    colour: str
    line: str
    head: str
    cross: str
    """Only an order that failed has one."""


def centres(position: Position) -> Iterator[Marker]:
    drawing, powers = drawing_of(position.map), position.map.powers
    for name, at in drawing.centres.items():
        owner = position.owners.get(name)
        signs = (powers[owner].colour, drawing.initials[owner]) if owner else ("", "")
        yield Marker("centre", name, at, *signs)


def units(position: Position, results: Iterable[Result] = ()) -> Iterator[Marker]:
    """Yield the position's units, and those that the results build."""
    drawing, powers = drawing_of(position.map), position.map.powers

    def marker(unit: Unit, is_dislodged: bool = False) -> Marker:
        at = _aside(drawing.spot(unit.site)) if is_dislodged else drawing.spot(unit.site)
        signs = powers[unit.power].colour, drawing.initials[unit.power]
        return Marker(unit.kind, unit.province, at, *signs, is_dislodged)

    yield from map(marker, position.units.values())
    yield from (marker(it.unit, is_dislodged=True) for it in position.dislodged.values())
    for power, order, succeeded, *_ in results:
        if order.verb == BUILD and order.kind and succeeded:
            yield marker(Unit(power, order.kind, order.site))


def planned(orders: Orders) -> list[Result]:
    """Return orders that are not adjudicated yet in the form that `arrows` takes."""
    return [Result(power, order, True, "") for power, given in orders.items() for order in given]


def arrows(position: Position, results: Iterable[Result]) -> Iterator[Arrow]:
    """Yield the arrows of orders that were given in this position. Moves come last, on top."""
    drawing = drawing_of(position.map)
    standing = {name: drawing.spot(unit.site) for name, unit in position.units.items()}
    retreating = {
        name: _aside(drawing.spot(it.unit.site)) for name, it in position.dislodged.items()
    }
    for result in sorted(results, key=lambda result: result.order.verb == MOVE):
        order = result.order
        if not order.site or (order.verb == HOLD and result.is_default and result.succeeded):
            continue
        kind = RETREAT if order.verb == MOVE and order.province in retreating else order.verb
        start = (standing | retreating).get(order.province) or drawing.spot(order.site)
        end: Spot = drawing.spot(order.to or order.site)
        if kind in (SUPPORT, CONVOY):  # It ends on the unit that it helps, or on that unit's arrow.
            helped = standing.get(province_of(order.helped)) or drawing.spot(order.helped)
            share = 0.5 if kind == SUPPORT else 0.75  # A fleet often lies under the arrow's middle.
            end = (
                between(helped, end, share)
                if order.to
                else _towards(helped, start, UNIT_RADIUS + 5)
            )
        colour = position.map.powers[result.power].colour
        yield _arrow(kind, order.province, colour, start, end, result.succeeded)


def samples(colour: str, initial: str) -> Iterator[tuple[str, Marker | Arrow]]:
    """Yield each sign for the legend, with its meaning. All are drawn around the origin."""
    shapes = {ARMY: "Army", FLEET: "Fleet", "centre": "Owned centre"}
    for shape, words in shapes.items():
        yield words, Marker(shape, "", (0, 0), colour, initial)
    yield "Neutral centre", Marker("centre", "", (0, 0))
    yield "Dislodged", Marker(ARMY, "", (0, 0), colour, initial, is_dislodged=True)
    for kind in (MOVE, SUPPORT, CONVOY, RETREAT):
        yield kind.capitalize(), _arrow(kind, "", colour, (-58, 0), (38, 0), True)
    for kind in (HOLD, BUILD, DISBAND):
        yield kind.capitalize(), _arrow(kind, "", colour, (0, 0), (0, 0), True)
    yield "Failed", _arrow(MOVE, "", colour, (-58, 0), (38, 0), False)


def _arrow(kind: str, province: str, colour: str, start: Spot, end: Spot, succeeded: bool) -> Arrow:
    line, head, middle = _shape(kind, start, end)
    cross = "" if succeeded else f"M{_write(middle)}m-7-7l14 14m0-14l-14 14"
    return Arrow(kind, province, colour, line, head, cross)


def _shape(kind: str, start: Spot, end: Spot) -> tuple[str, str, Spot]:
    """Return an order's line, its head, and the place for a cross."""
    here, corner = f"M{_write(start)}", (start[0] + UNIT_RADIUS, start[1] + UNIT_RADIUS)
    if kind == HOLD:
        return f"{here}m-9-22h18l13 13v18l-13 13h-18l-13-13v-18z", "", corner
    if kind in (BUILD, DISBAND):
        return _ring(start, UNIT_RADIUS + 7), here + (_PLUS if kind == BUILD else _SLASH), corner
    if kind in (SUPPORT, CONVOY):
        start = _towards(start, end, UNIT_RADIUS)
        head = _ring(end, 6) if kind == SUPPORT else f"M{_write(end)}m0-9l9 9l-9 9l-9-9z"
        return f"M{_write(start)}L{_write(end)}", head, between(start, end)
    return _pointer(start, end, heads=2 if kind == RETREAT else 1)


def _pointer(start: Spot, target: Spot, heads: int) -> tuple[str, str, Spot]:
    """Return an arrow, shifted a little to its right so that opposite moves both show."""
    span = dist(start, target) or 1
    east, south = (target[0] - start[0]) / span, (target[1] - start[1]) / span

    def at(along: float, right: float = 0) -> Spot:
        right += 4
        return start[0] + east * along - south * right, start[1] + south * along + east * right

    tip = max(span - UNIT_RADIUS, UNIT_RADIUS + 16)
    head = "".join(
        f"M{_write(at(end))}L{_write(at(end - 17, 9))} {_write(at(end - 17, -9))}z"
        for end in (tip, tip - 13)[:heads]
    )
    line = f"M{_write(at(UNIT_RADIUS - 3))}L{_write(at(tip - 14))}"
    return line, head, at(max(tip - 27, UNIT_RADIUS + 4))


def _towards(start: Spot, end: Spot, distance: float) -> Spot:
    return between(start, end, min(1, distance / (dist(start, end) or 1)))


def _ring(middle: Spot, radius: int) -> str:
    return f"M{_write(middle)}m0-{radius}a{radius} {radius} 0 1 0 .1 0z"


def _aside(at: Point) -> Point:
    return at[0] + _ASIDE, at[1] - _ASIDE


def _write(at: Spot) -> str:
    return f"{round(at[0])} {round(at[1])}"
