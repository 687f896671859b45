"""How a bot chooses its attacks."""

from collections.abc import Iterator, Sequence

from itlives.games.sourcery.bots.valuation import Jitter, advantage, life_worth, worth
from itlives.games.sourcery.duel import attacking, battle
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Attack, Duel, Piece


def choose_attacks(board: Board, jitter: Jitter) -> list[str]:
    """Return the steps for `attack`: the best of a few plans, assuming that nobody blocks."""
    board.end_phase("pieces-placed", board.active.login)
    plans = [
        list(_plan_attacks(board, life_weight * jitter())) for life_weight in (0, 0.7, 1.2, 100)
    ]
    best = max(
        dict.fromkeys(map(tuple, plans)), key=lambda plan: _score_plan(board.duel, plan) * jitter()
    )
    squares = {piece.id: piece.square for piece in board.pieces.values()}
    return [
        f"{squares[attack.attacker]} at {squares.get(attack.target or 0, 'player')}"
        for attack in best
    ]


def _plan_attacks(board: Board, life_weight: float) -> Iterator[Attack]:
    """Yield attacks that kill pieces, and then send the remaining attackers at the player.

    A kill must be worth `life_weight` times the life that its attackers could have taken instead.
    """
    defender = board.defender
    free = [
        piece
        for piece in board.pieces_of(board.active.login)
        if piece.attack_range and not piece.boxed
    ]
    free.sort(key=lambda piece: -piece.attack)

    def reaches(piece: Piece, target: Piece | None) -> bool:
        return attacking.distance_to_target(piece, target, defender.back_row) <= piece.attack_range

    for target in sorted(
        board.pieces_of(defender.login), key=lambda foe: -worth(foe) / foe.defense
    ):
        in_range = [
            piece
            for piece in free
            if reaches(piece, target) and (piece.template.anti_box or not target.boxed)
        ]
        group = _smallest_group(in_range, target.defense - target.damage)
        life_not_taken = sum(piece.attack for piece in group if reaches(piece, None))
        if group and worth(target) >= life_weight * life_not_taken * life_worth(defender.life):
            free = [piece for piece in free if piece not in group]
            yield from (Attack(piece.id, target.id) for piece in group)
    for piece in free:
        if reaches(piece, None):
            yield Attack(piece.id, None)
        elif piece.template.kind == "spell":
            near = [foe for foe in board.pieces_of(defender.login) if reaches(piece, foe)]
            yield from (Attack(piece.id, foe.id) for foe in near[:1])


def _smallest_group(in_range: Sequence[Piece], needed: int) -> list[Piece]:
    """Return the fewest pieces that deal `needed` damage together, or [] if they can't.

    `in_range` must have the strongest piece first.
    """
    group: list[Piece] = []
    for index, piece in enumerate(in_range):
        if enough := [other for other in in_range[index:] if other.attack >= needed]:
            return [*group, enough[-1]]
        group.append(piece)
        needed -= piece.attack
    return []


def _score_plan(duel: Duel, plan: Sequence[Attack]) -> float:
    """Return how much the active player's advantage grows if these attacks are not blocked."""
    board = Board(duel, 0)
    board.attacks = tuple(plan)
    battle.fight(board)
    return advantage(board, duel.active) - advantage(Board(duel, 0), duel.active)
