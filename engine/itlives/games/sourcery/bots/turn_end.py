"""How a bot ends its turn: where it moves its pieces, and which buttons it presses."""

from collections.abc import Iterator

from itlives.games.sourcery import resources
from itlives.games.sourcery.bots.valuation import Jitter, worth
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import SQUARES, distance, distance_to_row


def choose_marches(board: Board, jitter: Jitter) -> Iterator[str]:
    """Yield the steps for `march`, front piece first. Each is played on `board` as it is chosen."""
    goal, foes = board.defender.back_row, board.pieces_of(board.defender.login)
    movers = [
        other for other in board.pieces_of(board.active.login) if other.speed and not other.boxed
    ]
    for piece in sorted(movers, key=lambda other: distance_to_row(other.square, goal)):
        taken = {other.square for other in board.pieces.values() if other is not piece}
        near = [
            end
            for end in SQUARES
            if end not in taken and distance(end, piece.square) <= piece.speed
        ]
        square = max(near, key=lambda end: _score_square(piece, end, goal, foes) + jitter())
        if square != piece.square and (piece.attack or not piece.defense_range):
            board.put(piece._replace(square=square))
            yield f"{piece.square} to {square}"


def _score_square(piece: Piece, square: str, goal: int, foes: list[Piece]) -> float:
    """Return a score that favours targets in range, safety, and nearness to the `goal` row."""
    steps_to_go = max(0, distance_to_row(square, goal) - max(1, piece.attack_range))
    danger = best_target = 0.0
    for foe in foes:
        if not foe.boxed:
            gap = distance(square, foe.square)
            danger += foe.attack if gap <= foe.attack_range else 0
            best_target = max(
                best_target, worth(foe) if gap <= piece.attack_range and foe.attack else 0
            )
    turns = -(-steps_to_go // piece.speed)
    risk = 0.7 * worth(piece) if danger >= piece.defense else 0.1 * danger
    return 0.3 * best_target - risk - 0.8 * piece.attack * turns - 0.1 * steps_to_go


def choose_presses(board: Board) -> Iterator[str]:
    """Yield the steps for `press`, which switch converters to making the scarcer resource."""
    held = board.active.resources
    richer, poorer = sorted(resources.BASIC, key=lambda name: -resources.available(held, name))
    wanted = f"{richer}-to-{poorer}"
    for piece in board.pieces_of(board.active.login):
        has_button = any(programmed.trigger.name == wanted for programmed in piece.program.triggers)
        if has_button and piece.program.mode != wanted and not piece.boxed:
            yield f"{wanted} on {piece.square}"
