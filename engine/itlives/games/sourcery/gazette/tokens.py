"""How a piece looks on the field, and where the field's squares and arrows lie."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from math import atan2, degrees, hypot
from typing import NamedTuple

from itlives.games.sourcery.duel.state import Attack, Piece, Position
from itlives.games.sourcery.field import FILES, NORTH, row_of
from itlives.games.sourcery.pieces import wording
from itlives.games.sourcery.pieces.programs import PREFERENCES, as_printed
from itlives.games.sourcery.pieces.template import FIGURES, Template
from itlives.games.sourcery.resources import BASIC
from itlives.language.words import series

SQUARE = 64
"""The side of one, in the drawing's units."""

_EDGES = (-36, 8 * SQUARE + 36)
"""Where an attack on the player at the top, or at the bottom, points. An arrow stops short."""
_LANES = (0, 16, -16, 28, -28)
"""Attacks on a player from one file run side by side, so that none hides another."""

Point = tuple[int, int]


class Arrow(NamedTuple):
    """It is drawn to the right from its start, and then turned."""

    x: int
    y: int
    angle: int
    length: int
    number: int
    is_block: bool


def slug(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name).strip("-")


def art(template: Template) -> list[str]:
    """The drawings that would do, the best first."""
    own = f"category-{template.category}" if template.kind == "generator" else slug(template.name)
    return [*(f"sourcery/art#{name}" for name in (own, f"kind-{template.kind}")), "scenery#bolt"]


def initials(template: Template) -> str:
    """To tell apart the pieces that share a stand-in for a drawing."""
    first, *others = slug(template.name).split("-")
    return f"{first[0]}{others[-1][0]}".upper() if others else first[:2].capitalize()


def produce(template: Template) -> str | None:
    """Energy or mana, for a generator that gives only one of them."""
    if template.kind != "generator":
        return None
    words = " ".join(wording.trigger_line(each).flat for each in template.triggers)
    given = [basic for basic in BASIC if basic in words]
    return given[0] if len(given) == 1 else None


def unplaced(template: Template) -> Piece:
    figures = {name: getattr(template, name) for name in FIGURES}
    return Piece(0, "", template, "", 0, program=as_printed(template, 0), **figures)


def caption(piece: Piece) -> str:
    """What a token can't show, a line for each thing."""
    return "\n".join(_caption(piece))


def _caption(piece: Piece) -> Iterator[str]:
    yield f"{piece.owner}'s {piece.template.name}" if piece.owner else piece.template.name
    figures = {name.replace("_", " "): getattr(piece, name) for name in (*FIGURES, "damage")}
    yield ", ".join(f"{name} {value}" for name, value in figures.items() if value)
    if piece.boxed:
        yield "In a box"
    if piece.powerups:
        yield f"With {series(each.name for each in piece.powerups)}"
    if piece.program.mode:
        yield f"Mode: {piece.program.mode}"
    names = [armed.trigger.name for armed in piece.program.triggers]
    if names != [each.name for it in (piece.template, *piece.powerups) for each in it.triggers]:
        yield f"Order: {', '.join(names)}"
    for trigger, _, when, target in piece.program.triggers:
        if when:
            yield f"{trigger.name}: only when {when}"
        if target != PREFERENCES[0]:
            aim = f"the {target}" if target in PREFERENCES else "a chosen piece"
            yield f"{trigger.name}: aims at {aim}"


def corner(square: str, turned: bool = False) -> Point:
    """The top left one. Turned round, the field has the north at the bottom."""
    across, down = FILES.index(square[0]), NORTH - row_of(square)
    return (
        (SQUARE * (7 - across), SQUARE * (7 - down)) if turned else (SQUARE * across, SQUARE * down)
    )


def arrows(position: Position, turned: bool = False) -> list[Arrow]:
    """Of the declared attacks in their order, and from each blocker to what it shields."""
    pieces = {piece.id: piece for piece in position.pieces}
    backs = {side.login: side.back for side in position.sides}
    lanes = defaultdict[int, Iterator[int]](lambda: cycle(_LANES))

    def middle(id_: int) -> Point:
        x, y = corner(pieces[id_].square, turned)
        return x + SQUARE // 2, y + SQUARE // 2

    def course(attack: Attack) -> tuple[Point, Point]:
        x, y = middle(attack.attacker)
        if attack.target is not None:
            return (x, y), middle(attack.target)
        is_down = (backs[pieces[attack.attacker].owner] == NORTH) != turned
        x += next(lanes[x])
        return (x, y), (x, _EDGES[is_down])

    found = []
    for number, attack in enumerate(position.attacks, 1):
        if {attack.attacker, attack.target or attack.attacker} <= pieces.keys():
            found.append(_arrow(*course(attack), number, False))
            if attack.blocker in pieces:
                found.append(_arrow(middle(attack.blocker), middle(attack.attacker), number, True))
    return found


def _arrow(start: Point, end: Point, number: int, is_block: bool) -> Arrow:
    across, down = end[0] - start[0], end[1] - start[1]
    angle, length = round(degrees(atan2(down, across))), round(hypot(across, down))
    return Arrow(*start, angle, length, number, is_block)
