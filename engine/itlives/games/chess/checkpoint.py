"""Saving Chess's boards as plain JSON data, and restoring them."""

from typing import Any

from itlives.games.chess.board import Board, Cards, Draw, InForce, Turn
from itlives.games.chess.cards import with_armies
from itlives.games.chess.game import Chess
from itlives.games.chess.geometry.position import Ply, Position
from itlives.games.chess.rulebook.ending_tests import Result
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.games.engine.checkpoint import restore_rulebook, save_rulebook


def save(game: Chess) -> dict[str, Any]:
    """Many boards share a rulebook, so each is saved once. Number 0 is the current one."""
    boards = [*game.past, *game.running.values()]
    rulebooks = list(dict.fromkeys([game.rulebook, *(board.rulebook for board in boards)]))
    return {
        "rulebooks": [save_rulebook(each, game.standard_rulebook) for each in rulebooks[1:]],
        "taken": game.taken,
        "boards": [
            board._replace(position=board.position[1:], start=board.start[1:])._asdict()  # type: ignore[arg-type]
            | {"rulebook": rulebooks.index(board.rulebook)}
            for board in boards
        ],
    }


def restore(game: Chess, saved: dict[str, Any]) -> None:
    older = (restore_rulebook(each, game.standard_rulebook) for each in saved["rulebooks"])
    rulebooks = [game.rulebook, *older]
    boards = [_restore_board(board, rulebooks[board["rulebook"]]) for board in saved["boards"]]
    game.taken = saved["taken"]
    game.past = tuple(board for board in boards if board.result)
    game.running = {board.number: board for board in boards if not board.result}


def _tuples(value: Any) -> Any:
    """Turn JSON's lists back into tuples, at every depth."""
    return tuple(map(_tuples, value)) if isinstance(value, list | tuple) else value


def _restore_board(saved: dict[str, Any], rulebook: Rulebook) -> Board:
    fields = {name: _tuples(value) for name, value in saved.items()}
    position, cards = _restore_position(fields["position"], rulebook), None
    if fields["cards"]:
        hands, in_force, due, drawn = fields["cards"]
        draws = (tuple(map(Draw._make, each)) for each in (due, drawn))
        cards = Cards(hands, tuple(map(InForce._make, in_force)), *draws)
        position = with_armies(position, rulebook, cards)
    return Board(**fields)._replace(
        rulebook=rulebook,
        position=position,
        start=_restore_position(fields["start"], rulebook),
        turns=tuple(Turn(san, Ply(*ply), *rest) for san, ply, *rest in fields["turns"]),
        cards=cards,
        result=fields["result"] and Result(*fields["result"]),
    )


def _restore_position(saved: tuple[Any, ...], rulebook: Rulebook) -> Position:
    position = Position(rulebook.opening.armies, *saved)
    return position._replace(passer=position.passer and Ply(*position.passer))
