"""Parsing and checking the steps of a turn, such as `salamander on d2`."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from itlives.games.sourcery import constants
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import NONE, Piece
from itlives.games.sourcery.field import SQUARES
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, one_line, quoted

SQUARE = "([a-z][0-9]{1,2})"

_PUNCTUATION = re.compile(r'[.;!()@>"\u201c\u201d\u2192]')


class StepRefusal(Refusal):
    """The refusal of a Move because of one step. `of_step` says what is wrong with that step."""

    def __init__(self, reason: str, key: str, index: int, of_step: Refusal) -> None:
        super().__init__(of_step.code, reason, key, index, *of_step.at)
        self.index, self.of_step = index, of_step


def run_each(
    key: str,
    steps: Sequence[Any],
    run: Callable[[Any], None],
    noun: str = "Step",
    limit: int = constants.MAX_LIST_LENGTH,
) -> None:
    """Call `run` on each of the steps that are listed under `key`. A lone `none` means no steps.

    A refusal is raised again with the step's number and text, and points at the step's line.
    """
    if len(steps) > limit:
        raise Refusal("too-long", f"Keep to {limit} {noun.lower()}s.", key)
    if len(steps) == 1 and isinstance(steps[0], str) and normalize_step(steps[0]) == NONE:
        return
    for index, step in enumerate(steps):
        try:
            run(step)
        except Refusal as refusal:
            quote = f", {quoted(one_line(step))}," if isinstance(step, str) else ""
            reason = f'{noun} {index + 1} of "{key}"{quote} is refused: {_lower_first(refusal)}'
            raise StepRefusal(reason, key, index, refusal) from None


def _lower_first(refusal: Refusal) -> str:
    """Return the reason in a form that continues a sentence.

    Some places show only a refusal's first sentence, so that sentence must include the cause.
    """
    reason = refusal.reason
    return reason[0].lower() + reason[1:]


def normalize_step(text: str) -> str:
    """Return a step in lower case, with hyphens between words and without punctuation."""
    return normalize(_PUNCTUATION.sub(" ", text)).strip("-")


def parse(step: str, pattern: str, example: str) -> tuple[Any, ...]:
    """Match a normalized step against a regular expression, and return the groups."""
    if match := re.fullmatch(pattern, normalize_step(step)):
        return match.groups()
    raise Refusal("bad-step", f'It can\'t be read. Write it like "{example}".')


def parse_square(name: str) -> str:
    if name not in SQUARES:
        raise Refusal("bad-step", f"There is no square {quoted(name)}. Use a1 to h8.")
    return name


def piece_on(board: Board, name: str, owner: str) -> Piece:
    """Return the piece on a square, or refuse if there is none or it is not `owner`'s."""
    piece = board.piece_on(parse_square(name))
    if piece is None or piece.owner != owner:
        cause = f"{piece} is {piece.owner}'s" if piece else f"Nothing is on {name}"
        raise Refusal("no-such-piece", f"{cause}. Name a square with a piece of {owner}'s.")
    return piece


def unboxed_piece_on(board: Board, name: str, owner: str) -> Piece:
    piece = piece_on(board, name, owner)
    if piece.boxed:
        reason = f'{piece} is in a box. Let it out first, with "open" in "end-turn".'
        raise Refusal("in-a-box", reason)
    return piece


def check_free(board: Board, name: str) -> None:
    if piece := board.piece_on(parse_square(name)):
        raise Refusal("square-taken", f"{piece} is in the way. Choose an empty square.")


def check_reach(piece: Piece, stat: str, needed: int, destination: str) -> None:
    """Refuse if the piece's `stat` is less than `needed`, the distance to `destination`."""
    if needed > (stat_value := getattr(piece, stat)):
        has = f"{piece} has {stat.replace('_', ' ')} {stat_value}"
        raise Refusal(
            "out-of-range", f"{destination} is {needed} away, and {has}. Choose one nearer."
        )


def check_once(piece: Piece, so_far: Sequence[int | None], verb: str) -> None:
    """Refuse if the piece's id is in `so_far`, the pieces that have already done this."""
    if piece.id in so_far:
        raise Refusal("once-a-turn", f"{piece} {verb} only once a turn. Leave one step out.")


def piece_or_player(board: Board, name: str, owner: str) -> Piece | None:
    """Return `owner`'s piece on the named square, or None if `name` means `owner` themselves."""
    aliases = ("me",) if owner == board.active.login else ("opponent", "the-opponent")
    if name not in SQUARES and name in ("player", "the-player", *aliases, normalize_step(owner)):
        return None
    if not re.fullmatch(SQUARE, name):
        raise Refusal("bad-step", f'{quoted(name)} is not a target. Name a square, or "player".')
    return piece_on(board, name, owner)
