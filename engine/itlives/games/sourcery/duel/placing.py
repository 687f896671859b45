"""The second phase: up to three cards go onto the field."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from itlives.games.sourcery import resources, terms
from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Piece, Side
from itlives.games.sourcery.field import home_rows, row_of
from itlives.games.sourcery.pieces import programs
from itlives.games.sourcery.pieces.programs import Program
from itlives.games.sourcery.pieces.template import FIGURES, Template
from itlives.games.sourcery.resources import Amounts
from itlives.language.refusal import Refusal
from itlives.language.words import slug

_SHAPE = f"(.+?)(?:-on|-at)?-{steps.SQUARE}(-boxed|-in-a-box)?"


def place(board: Board, written: Sequence[str]) -> list[str]:
    """They are paid for together, so that no vanilla cost takes what a later card needs."""
    placed: list[str] = []
    bill: Amounts = {}

    def step(text: str) -> None:
        nonlocal bill
        name, square, box = steps.read(text, _SHAPE, "salamander on d2")
        if len(placed) == terms.PLACEMENTS:
            reason = f"At most {terms.PLACEMENTS} cards are placed a turn. Keep it for the next."
            raise Refusal("too-many-cards", reason)
        template = _draw(board, name)
        if box and template.kind in ("spell", "powerup"):
            raise Refusal("in-a-box", f'A {template.kind} takes no box. Leave out "boxed".')
        if template.kind == "powerup":
            _fit(board, template, square)
        else:
            _stand(board, template, square, bool(box))
        bill = Counter(bill) + Counter(template.cost) + Counter(energy=terms.BOX * bool(box))
        _check_payable(board.active, bill, is_first=not placed)
        placed.append(template.name)

    steps.take("place", written, step)
    if bill:
        side = board.active
        board.alter(side.login, resources=resources.paid(side.resources, bill))
        board.tell("paid", f"{side.login} pays {resources.in_words(bill)}")
    return placed


def _draw(board: Board, name: str) -> Template:
    side = board.active
    template = board.duel.catalogue.find(name, among=side.cards)
    if template.name not in side.cards:
        reason = f"{side.login} has no {template.name} left to place. Choose another card."
        raise Refusal("no-such-card", reason)
    check_level(template, side.login, side.level)
    board.alter(side.login, cards=dict(Counter(side.cards) - Counter([template.name])))
    return template


def check_level(template: Template, login: str, level: int, *at: str | int) -> None:
    if template.level > level + 1:
        rating = (template.level - 1) * terms.SUBLEVELS
        reason = (
            f"The {template.name} is a level {template.level} card, and {login} is at level "
            f"{level}. It takes a rating of {rating}."
        )
        raise Refusal("over-level", reason, *at)


def _check_payable(side: Side, bill: Amounts, is_first: bool) -> None:
    if resources.lacking(side.resources, bill):
        what = "It costs" if is_first else "With the cards before it, it costs"
        has = f"{side.login} has {resources.in_words(side.resources)}"
        reason = f"{what} {resources.in_words(bill)}, and {has}. Place less, or generators."
        raise Refusal("cannot-pay", reason)


def _stand(board: Board, template: Template, square: str, boxed: bool) -> None:
    side, duel = board.active, board.duel
    near, far = home_rows(side.back)
    if row_of(steps.square(square)) not in (near, far):
        reason = f"{square} is not on {side.login}'s home rows. Use row {near} or {far}."
        raise Refusal("out-of-range", reason)
    steps.check_free(board, square)
    board.become(placed=duel.placed + 1)
    figures = {name: getattr(template, name) for name in FIGURES}
    own = (duel.placed + 1, side.login, template, square, duel.turn)
    piece = board.put(Piece(*own, **figures, program=as_placed(board, template), boxed=boxed))
    board.tell("placed", f"{side.login} places {piece}{', in a box' * boxed}", square)


def _fit(board: Board, powerup: Template, square: str) -> None:
    piece = steps.piece_on(board, square, board.active.login)
    names = {each.trigger.name for each in piece.program.triggers}
    if powerup in piece.powerups or names & {trigger.name for trigger in powerup.triggers}:
        reason = f"{piece} has that powerup, or its trigger, already. Choose another piece."
        raise Refusal("too-many-cards", reason)
    if len(piece.powerups) == terms.POWERUPS:
        reason = f"{piece} has {terms.POWERUPS} powerups, and can take no more. Choose another."
        raise Refusal("too-many-cards", reason)
    figures: dict[str, Any] = {
        name: min(getattr(piece, name) + getattr(powerup, name), terms.MOST) for name in FIGURES
    }
    triggers = (*piece.program.triggers, *as_placed(board, powerup).triggers)
    program = piece.program._replace(triggers=triggers)
    board.put(piece._replace(**figures, program=program, powerups=(*piece.powerups, powerup)))
    board.tell("placed", f"{piece.owner} gives the {powerup.name} to {piece}", square)


def as_placed(board: Board, template: Template) -> Program:
    program = programs.as_printed(template, board.duel.turn)
    for setting in board.active.program:
        if slug(setting.piece) == slug(template.name):
            with suppress(Refusal):  # A Change may have altered the card since.
                program = programs.apply(setting, program, template.modes)
    return program
