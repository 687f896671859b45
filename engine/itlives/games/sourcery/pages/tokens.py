"""The drawing of the field: how pieces look, and where squares and arrows are."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from math import atan2, degrees, hypot
from typing import Literal, NamedTuple

from itlives.games.sourcery.constants import STATS
from itlives.games.sourcery.duel.state import Attack, Piece, Position
from itlives.games.sourcery.field import FILES, NORTH, SQUARES, row_of
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.pieces.programs import PREFERENCES, default_program
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.resources import BASIC
from itlives.rules.words import join_words

SQUARE = 64
"""The width of one square, in the drawing's units."""

_EDGES = (-36, 8 * SQUARE + 36)
"""The y that an attack on the top or bottom player points at. The arrow stops before it."""
_LANES = (0, 16, -16, 28, -28)
"""Sideways offsets for attacks on a player from the same file, so that no arrow hides another."""

Point = tuple[int, int]
ArrowKind = Literal["attack", "block", "march"]


class Arrow(NamedTuple):
    """An arrow that is drawn to the right from (x, y), and then rotated by `angle` degrees."""

    x: int
    y: int
    angle: int
    length: int
    number: int
    """The number of its attack, or 0 for a piece's move."""
    kind: ArrowKind


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name).strip("-")


def art(template: Template) -> list[str]:
    """Return the drawings that could show this card, best first."""
    own = f"category-{template.category}" if template.kind == "generator" else slug(template.name)
    return [*(f"sourcery/art#{name}" for name in (own, f"kind-{template.kind}")), "scenery#bolt"]


def initials(template: Template) -> str:
    """Return two letters that tell apart the pieces that share a generic drawing."""
    first, *others = slug(template.name).split("-")
    return f"{first[0]}{others[-1][0]}".upper() if others else first[:2].capitalize()


def resource_produced(template: Template) -> str | None:
    """Return `energy` or `mana` for a generator that gives only one of them, and otherwise None."""
    if template.kind != "generator":
        return None
    words = " ".join(wording.trigger_line(trigger).flat for trigger in template.triggers)
    given = [basic for basic in BASIC if basic in words]
    return given[0] if len(given) == 1 else None


def unplaced(template: Template) -> Piece:
    """Return a piece with no owner or square, for drawing a card that is not on the field."""
    stats = {name: getattr(template, name) for name in STATS}
    return Piece(0, "", template, "", 0, program=default_program(template, 0), **stats)


def caption(piece: Piece) -> str:
    """Return a piece's tooltip: the facts that its token can't show, one on each line."""
    return "\n".join(_caption_lines(piece))


def _caption_lines(piece: Piece) -> Iterator[str]:
    yield f"{piece.owner}'s {piece.template.name}" if piece.owner else piece.template.name
    stats = {name.replace("_", " "): getattr(piece, name) for name in (*STATS, "damage")}
    yield ", ".join(f"{name} {value}" for name, value in stats.items() if value)
    if piece.boxed:
        yield "In a box"
    if piece.powerups:
        yield f"With {join_words(powerup.name for powerup in piece.powerups)}"
    if piece.program.mode:
        yield f"Mode: {piece.program.mode}"
    names = [programmed.trigger.name for programmed in piece.program.triggers]
    if names != [
        printed.name for card in (piece.template, *piece.powerups) for printed in card.triggers
    ]:
        yield f"Order: {', '.join(names)}"
    for trigger, _, when, target in piece.program.triggers:
        if when:
            yield f"{trigger.name}: only when {when}"
        if target != PREFERENCES[0]:
            aim = f"the {target}" if target in PREFERENCES else "a chosen piece"
            yield f"{trigger.name}: aims at {aim}"


def corner(square: str, turned: bool = False) -> Point:
    """Return a square's top left corner. If the field is `turned`, north is at the bottom."""
    across, down = FILES.index(square[0]), NORTH - row_of(square)
    return (
        (SQUARE * (7 - across), SQUARE * (7 - down)) if turned else (SQUARE * across, SQUARE * down)
    )


@cache
def squares_as_read(turned: bool) -> list[tuple[str, str]]:
    """Return each square with its SVG transform, from the top left as a screen reader needs."""
    squares = sorted(SQUARES, key=lambda square: corner(square, turned)[::-1])
    return [(square, "translate({} {})".format(*corner(square, turned))) for square in squares]


def by_square(position: Position) -> dict[str, Piece]:
    return {piece.square: piece for piece in position.pieces}


def arrows(position: Position, turned: bool = False) -> list[Arrow]:
    """Return an arrow for each declared attack, and one from each blocker to the attacker."""
    pieces = {piece.id: piece for piece in position.pieces}
    back_rows = {side.login: side.back_row for side in position.sides}
    lanes = defaultdict[int, Iterator[int]](lambda: cycle(_LANES))

    def middle(piece_id: int) -> Point:
        return _middle(pieces[piece_id].square, turned)

    def endpoints(attack: Attack) -> tuple[Point, Point]:
        x, y = middle(attack.attacker)
        if attack.target is not None:
            return (x, y), middle(attack.target)
        is_down = (back_rows[pieces[attack.attacker].owner] == NORTH) != turned
        x += next(lanes[x])
        return (x, y), (x, _EDGES[is_down])

    result = []
    for number, attack in enumerate(position.attacks, 1):
        if {attack.attacker, attack.target or attack.attacker} <= pieces.keys():
            result.append(_arrow(*endpoints(attack), number, "attack"))
            if attack.blocker in pieces:
                ends = middle(attack.blocker), middle(attack.attacker)
                result.append(_arrow(*ends, number, "block"))
    return result


def march_arrow(start: str, end: str, turned: bool) -> Arrow:
    return _arrow(_middle(start, turned), _middle(end, turned), 0, "march")


def _middle(square: str, turned: bool) -> Point:
    x, y = corner(square, turned)
    return x + SQUARE // 2, y + SQUARE // 2


def _arrow(start: Point, end: Point, number: int, kind: ArrowKind) -> Arrow:
    across, down = end[0] - start[0], end[1] - start[1]
    angle, length = round(degrees(atan2(down, across))), round(hypot(across, down))
    return Arrow(*start, angle, length, number, kind)
