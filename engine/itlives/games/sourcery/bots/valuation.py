"""How bots value pieces and positions. They look only at stats, so a new card needs no code."""

from collections import Counter
from collections.abc import Callable, Iterable

from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.pieces.template import Template
from itlives.rules.verbs import Gain

Jitter = Callable[[], float]
"""Returns a random factor near 1. Bots apply it to their scores, so that no two duels are alike."""


def output_of(template: Template) -> Counter[str]:
    """Return the resources that a generator gives in one turn."""
    output = Counter[str]()
    for trigger in template.triggers if template.kind == "generator" else ():
        for effect in trigger.spec.effects:
            if isinstance(effect, Gain):
                output.update(
                    {" ".join(path): amount.constant or 1 for path, amount in effect.gain.items()}
                )
    return output


def income(pieces: Iterable[Piece]) -> Counter[str]:
    """Return the resources that these pieces give in one turn."""
    return sum((output_of(piece.template) for piece in pieces), Counter[str]())


def worth(piece: Piece | Template) -> float:
    """Return a piece's value, on about the same scale as a cost or a point of life."""
    template = piece.template if isinstance(piece, Piece) else piece
    if template.kind == "generator":
        return 2.5
    if not piece.attack:
        return 0.3 * piece.defense if piece.defense_range else 0.5
    return piece.attack * (0.5 + 0.1 * piece.attack_range) + 0.3 * piece.defense


def life_worth(life: int) -> float:
    """Return the value of one point of life to a player who has `life` points."""
    return 0.6 + 4 / max(life, 2)


def advantage(board: Board, login: str) -> float:
    """Return the value of `login`'s pieces and life, minus that of the opponent's."""

    def total(who: str) -> float:
        life = board.sides[who].life
        pieces = sum(
            worth(piece) for piece in board.pieces_of(who) if piece.template.kind != "spell"
        )
        return pieces + sum(map(life_worth, range(1, life + 1))) if life else -1000

    return total(login) - total(board.duel.opponent(login))
