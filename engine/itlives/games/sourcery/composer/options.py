"""The steps that could be added to a draft, found by trying each candidate."""

from collections.abc import Iterator

from itlives.games.sourcery.composer.draft import PLAYER, Step
from itlives.games.sourcery.composer.trial import Trial
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import SQUARES, distance, home_rows, row_of
from itlives.rules.refusal import Refusal

_NO_ROOM = Refusal("square-taken", "There is no square or piece to put it on.")
_NO_TARGET = Refusal("out-of-range", "Nothing would be within its range.")
_ABOUT_THE_CARD = ("no-such-card", "over-level", "cannot-pay", "in-a-box")
"""The refusals after which no other square is worth trying."""


def own_pieces(trial: Trial) -> list[Piece]:
    return trial.board.pieces_of(trial.login)


def enemies(trial: Trial) -> list[Piece]:
    return trial.board.pieces_of(trial.duel.opponent(trial.login))


def refusal_of(trial: Trial, step: Step) -> Refusal | None:
    """Return why a step that is made by a tap on the field is illegal, or None if it is legal."""
    # The other steps of its kind are played again only where they matter, to keep a tap quick.
    if step.kind == "attack":
        result = trial.attempt(trial.before["attack"], step)
    elif step.kind == "place":  # The cards of a turn are counted and paid for together.
        result = trial.attempt(trial.before["place"], *trial.steps("place"), step)
    elif any(map(step.replaces, trial.steps(step.kind))):
        others = (other for other in trial.steps(step.kind) if not step.replaces(other))
        result = trial.attempt(trial.before[step.kind], *others, step)
    else:
        result = trial.attempt(trial.after[step.kind], step)
    if isinstance(result, Refusal):
        return result
    is_spell = step.kind == "place" and _kind_of(trial, step.value) == "spell"
    return _NO_TARGET if is_spell and not can_attack(trial, result, step.square) else None


def can_attack(trial: Trial, board: Board, square: str) -> bool:
    """Return whether the piece on `square` can attack the opponent or their nearest piece."""
    squares = (enemy.square for enemy in enemies(trial))
    nearest = min(squares, key=lambda other: distance(square, other), default=PLAYER)
    return any(trial.allows(board, Step("attack", square, aim)) for aim in (nearest, PLAYER))


def placements(trial: Trial, card: str, boxed: bool) -> Iterator[tuple[Step, Refusal | None]]:
    """Yield ways to place a card, front row first, each with its refusal if it has one."""
    is_powerup = _kind_of(trial, card) == "powerup"
    if is_powerup:
        squares = [piece.square for piece in own_pieces(trial)]
    else:
        back_row = trial.board.active.back_row
        taken = {piece.square for piece in trial.board.pieces.values()}
        home = (square for square in SQUARES if row_of(square) in home_rows(back_row))
        free = (square for square in home if square not in taken)
        squares = sorted(free, key=lambda square: row_of(square) == back_row)
    for square in squares:
        step = Step("place", square, card, "boxed" * boxed)
        refusal = refusal_of(trial, step)
        yield step, refusal
        # Another square can help only a powerup, or a spell that has nothing in range.
        tries_others = is_powerup or refusal is _NO_TARGET
        if refusal and (refusal.code in _ABOUT_THE_CARD or not tries_others):
            return


def placing_refusal(trial: Trial, card: str, boxed: bool = False) -> Refusal | None:
    """Return why a card can be placed nowhere, or None if it can be placed."""
    last = _NO_ROOM
    for _, refusal in placements(trial, card, boxed):
        if refusal is None:
            return None
        last = refusal
    return last


def unaimed_spells(trial: Trial) -> list[Piece]:
    attackers = {attack.attacker for attack in trial.board.attacks}
    spells = (piece for piece in own_pieces(trial) if piece.template.kind == "spell")
    return [spell for spell in spells if spell.id not in attackers]


def _kind_of(trial: Trial, card: str) -> str:
    return trial.duel.rulebook.templates[card].kind
