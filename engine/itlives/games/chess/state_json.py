"""Chess's part of `state --json`."""

from typing import Any

from itlives.games.chess import ladder
from itlives.games.chess.board import Board
from itlives.games.chess.game import Chess
from itlives.games.chess.geometry.fen import write_fen
from itlives.games.chess.geometry.grid import COLOURS
from itlives.ledger.contest import contest_view


def state_json(game: Chess) -> dict[str, Any]:
    return {
        **game.world_view(),
        "games": [_board_json(board) for board in game.boards],
        "ladder": [standing._asdict() for standing in ladder.standings(game)],
    }


def _board_json(board: Board) -> dict[str, Any]:
    ending, _, winner, ended = board.result or (None, None, None, None)
    return {
        **contest_view(board.number, board.began, ended, ending, [winner] if winner else []),
        "white": board.players[0],
        "black": board.players[1],
        "fen": board.fen,
        "moves": [turn.san for turn in board.turns],
        "start": write_fen(board.start),
        "active": None if ending else board.mover,
        "waiting_since": board.waiting_since,
        "draw_offered_by": board.offerer or None,
        "stake": board.stake,
        "rating_change": board.rating_change,
        "replies": {
            colour: [list(line) for line in lines]
            for colour, lines in zip(COLOURS, board.replies, strict=True)
        },
        "cards": _cards_json(board),
    }


def _cards_json(board: Board) -> dict[str, Any] | None:
    if board.cards is None:
        return None
    return {
        "hands": dict(zip(COLOURS, map(list, board.cards.hands), strict=True)),
        "in_force": [
            {"card": card, "for": COLOURS[side], "turns": turns}
            for card, side, turns in board.cards.in_force
        ],
        "played": [
            {"card": turn.card, "index": index}
            for index, turn in enumerate(board.turns)
            if turn.card
        ],
    }
