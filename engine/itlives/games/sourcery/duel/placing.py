"""The second phase: the active player places cards."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from itlives.games.sourcery import constants, resources
from itlives.games.sourcery.constants import STATS
from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Piece, Side
from itlives.games.sourcery.field import home_rows, row_of
from itlives.games.sourcery.pieces import programs
from itlives.games.sourcery.pieces.programs import Program
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.resources import Amounts
from itlives.games.sourcery.rulebook.rulebook import Rulebook
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize, slug

_PLACEMENT = f"(.+?)(?:-on|-at)?-{steps.SQUARE}(-boxed|-in-a-box)?"


def place(board: Board, written: Sequence[str]) -> list[str]:
    """Play the steps under `place`, and return the names of the cards that were placed.

    The cards are paid for together, so that a vanilla cost can't use up what a later card needs.
    """
    placed: list[str] = []
    total_cost: Amounts = {}
    rulebook = board.duel.rulebook

    def step(text: str) -> None:
        nonlocal total_cost
        name, square, box = steps.parse(text, _PLACEMENT, "salamander on d2")
        if len(placed) == (most := rulebook.placing.placements):
            reason = f"At most {pluralize(most, 'card is', 'cards are')} placed a turn."
            reason += " Keep it for the next."
            raise Refusal("too-many-cards", reason)
        template = _take_card(board, name)
        if box and template.kind in ("spell", "powerup"):
            raise Refusal("in-a-box", f'A {template.kind} takes no box. Leave out "boxed".')
        if template.kind == "powerup":
            _attach_powerup(board, template, square)
        else:
            _place_piece(board, template, square, bool(box))
        total_cost = (
            Counter(total_cost)
            + Counter(template.cost)
            + Counter(energy=rulebook.boxes.energy * bool(box))
        )
        _check_payable(board.active, total_cost, is_first=not placed)
        placed.append(template.name)

    steps.run_each("place", written, step)
    if total_cost:
        side = board.active
        board.update_side(side.login, resources=resources.after_paying(side.resources, total_cost))
        board.add_line("paid", f"{side.login} pays {resources.describe(total_cost)}")
    return placed


def _take_card(board: Board, name: str) -> Template:
    """Remove a card from those that the active player has left, and return its template."""
    side = board.active
    template = board.duel.rulebook.find(name, among=side.cards)
    if template.name not in side.cards:
        reason = f"{side.login} has no {template.name} left to place. Choose another card."
        raise Refusal("no-such-card", reason)
    check_level(board.duel.rulebook, template, side.login, side.level)
    board.update_side(side.login, cards=dict(Counter(side.cards) - Counter([template.name])))
    return template


def check_level(
    rulebook: Rulebook, template: Template, login: str, level: int, *at: str | int
) -> None:
    """Refuse a card that is more than one level above its player."""
    if template.level > level + 1:
        rating = (template.level - 1) * rulebook.tournament.sublevels
        reason = (
            f"The {template.name} is a level {template.level} card, and {login} is at level "
            f"{level}. It takes a rating of {rating}."
        )
        raise Refusal("over-level", reason, *at)


def _check_payable(side: Side, total_cost: Amounts, is_first: bool) -> None:
    if resources.find_shortfall(side.resources, total_cost):
        what = "It costs" if is_first else "With the cards before it, it costs"
        has = f"{side.login} has {resources.describe(side.resources)}"
        fix = "Place fewer cards, or add generators."
        reason = f"{what} {resources.describe(total_cost)}, and {has}. {fix}"
        raise Refusal("cannot-pay", reason)


def _place_piece(board: Board, template: Template, square: str, boxed: bool) -> None:
    side, duel = board.active, board.duel
    first_row, second_row = home_rows(side.back_row)
    if row_of(steps.parse_square(square)) not in (first_row, second_row):
        reason = (
            f"{square} is not on {side.login}'s home rows. Use row {first_row} or {second_row}."
        )
        raise Refusal("out-of-range", reason)
    steps.check_free(board, square)
    board.update_duel(pieces_placed=duel.pieces_placed + 1)
    stats = {name: getattr(template, name) for name in STATS}
    identity = (duel.pieces_placed + 1, side.login, template, square, duel.turn)
    piece = board.put(
        Piece(*identity, **stats, program=program_from_deck(board, template), boxed=boxed)
    )
    board.add_line("placed", f"{side.login} places {piece}{', in a box' * boxed}", square)


def _attach_powerup(board: Board, powerup: Template, square: str) -> None:
    piece = steps.piece_on(board, square, board.active.login)
    is_worn = any(worn.name == powerup.name for worn in piece.powerups)
    names = {programmed.trigger.name for programmed in piece.program.triggers}
    if is_worn or names & {trigger.name for trigger in powerup.triggers}:
        reason = f"{piece} has that powerup, or its trigger, already. Choose another piece."
        raise Refusal("too-many-cards", reason)
    if len(piece.powerups) == (most := board.duel.rulebook.placing.powerups):
        reason = f"{piece} has {pluralize(most, 'powerup')}, and can take no more. Choose another."
        raise Refusal("too-many-cards", reason)
    stats: dict[str, Any] = {
        name: min(getattr(piece, name) + getattr(powerup, name), constants.MAX_VALUE)
        for name in STATS
    }
    triggers = (*piece.program.triggers, *program_from_deck(board, powerup).triggers)
    program = piece.program._replace(triggers=triggers)
    board.put(piece._replace(**stats, program=program, powerups=(*piece.powerups, powerup)))
    board.add_line("placed", f"{piece.owner} gives the {powerup.name} to {piece}", square)


def program_from_deck(board: Board, template: Template) -> Program:
    """Return the program that a card gets if it is placed now, with its deck's settings applied."""
    program = programs.default_program(template, board.duel.turn)
    for setting in board.active.program:
        if slug(setting.piece) == slug(template.name):
            with suppress(Refusal):  # A Change may have altered the card.
                program = programs.apply_setting(setting, program, template.modes)
    return program
