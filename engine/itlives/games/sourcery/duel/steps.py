"""The steps of a turn, such as `salamander on d2`. A refusal names the step at fault."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from itlives.games.sourcery import terms
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import NONE, Piece
from itlives.games.sourcery.field import SQUARES
from itlives.language.refusal import Refusal
from itlives.language.words import fold, one_line, quoted

SQUARE = "([a-z][0-9]{1,2})"

_NOISE = re.compile(r'[.;!()@>"\u201c\u201d\u2192]')


def take(
    key: str,
    steps: Sequence[Any],
    do: Callable[[Any], None],
    noun: str = "Step",
    most: int = terms.LIST,
) -> None:
    if len(steps) > most:
        raise Refusal("too-long", f"Keep to {most} {noun.lower()}s.", key)
    if len(steps) == 1 and isinstance(steps[0], str) and plain(steps[0]) == NONE:
        return
    for place, step in enumerate(steps):
        try:
            do(step)
        except Refusal as refusal:
            said = f", {quoted(one_line(step))}," if isinstance(step, str) else ""
            reason = f'{noun} {place + 1} of "{key}"{said} is refused: {_lowered(refusal)}'
            raise Refusal(refusal.code, reason, key, place, *refusal.at) from None


def _lowered(refusal: Refusal) -> str:
    """It goes on with the sentence, so that whoever shows one sentence shows the cause."""
    reason = refusal.reason
    return reason[0].lower() + reason[1:]


def plain(text: str) -> str:
    """Folded, with a hyphen for each gap, and without a phone's full stops, arrows and quotes."""
    return fold(_NOISE.sub(" ", text)).strip("-")


def read(step: str, shape: str, example: str) -> tuple[Any, ...]:
    """The `shape` is of the step once it is `plain`."""
    if match := re.fullmatch(shape, plain(step)):
        return match.groups()
    raise Refusal("bad-step", f'It can\'t be read. Write it like "{example}".')


def square(name: str) -> str:
    if name not in SQUARES:
        raise Refusal("bad-step", f"There is no square {quoted(name)}. Use a1 to h8.")
    return name


def piece_on(board: Board, name: str, owner: str) -> Piece:
    piece = board.on(square(name))
    if piece is None or piece.owner != owner:
        cause = f"{piece} is {piece.owner}'s" if piece else f"Nothing is on {name}"
        raise Refusal("no-such-piece", f"{cause}. Name a square with a piece of {owner}'s.")
    return piece


def out_of_its_box(board: Board, name: str, owner: str) -> Piece:
    piece = piece_on(board, name, owner)
    if piece.boxed:
        reason = f'{piece} is in a box. Let it out first, with "open" in "end-turn".'
        raise Refusal("in-a-box", reason)
    return piece


def check_free(board: Board, name: str) -> None:
    if piece := board.on(square(name)):
        raise Refusal("square-taken", f"{piece} is in the way. Choose an empty square.")


def check_reach(piece: Piece, figure: str, needed: int, goal: str) -> None:
    if needed > (held := getattr(piece, figure)):
        has = f"{piece} has {figure.replace('_', ' ')} {held}"
        raise Refusal("out-of-range", f"{goal} is {needed} away, and {has}. Choose one nearer.")


def check_once(piece: Piece, so_far: Sequence[int | None], verb: str) -> None:
    if piece.id in so_far:
        raise Refusal("once-a-turn", f"{piece} {verb} only once a turn. Leave one step out.")


def piece_or_player(board: Board, name: str, owner: str) -> Piece | None:
    """None for the player."""
    whom = ("me",) if owner == board.active.login else ("opponent", "the-opponent")
    if name not in SQUARES and name in ("player", "the-player", *whom, plain(owner)):
        return None
    if not re.fullmatch(SQUARE, name):
        raise Refusal("bad-step", f'{quoted(name)} is no target. Name a square, or "player".')
    return piece_on(board, name, owner)
