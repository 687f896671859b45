"""Saving Chess's boards as plain JSON data, and restoring them."""

from collections.abc import Iterable
from typing import Any, TypeVar

from itlives.games.chess.board import Board, CardDraw, Cards, InForce, Turn
from itlives.games.chess.cards import with_armies
from itlives.games.chess.challenges import Unanswered
from itlives.games.chess.game import Chess
from itlives.games.chess.geometry.position import Ply, Position
from itlives.games.chess.rulebook.endings import Result
from itlives.games.chess.rulebook.rulebook import Rulebook
from itlives.games.engine.checkpoint import as_tuples, restore_rulebook, save_rulebook

T = TypeVar("T")


def save(game: Chess) -> dict[str, Any]:
    """Boards share many of their rulebooks and turns, so each is saved once and then numbered."""
    boards = [*game.past, *game.running.values()]
    rulebooks = _numbered([game.rulebook, *(board.rulebook for board in boards)])
    turns = _numbered(turn for board in boards for turn in board.turns)
    return {
        "rulebooks": [save_rulebook(each, game.standard_rulebook) for each in [*rulebooks][1:]],
        "turns": list(turns),
        "net_ratings": game.net_ratings,
        "unanswered": game.unanswered,
        "boards": [
            {
                **board._asdict(),
                "rulebook": rulebooks[board.rulebook],
                "position": board.position[1:],  # Its armies follow from the rules and the cards.
                "start": board.start[1:],
                "turns": [turns[turn] for turn in board.turns],
            }
            for board in boards
        ],
    }


def restore(game: Chess, saved: dict[str, Any]) -> None:
    older = (restore_rulebook(each, game.standard_rulebook) for each in saved["rulebooks"])
    rulebooks = [game.rulebook, *older]
    turns = [Turn(san, Ply(*as_tuples(ply)), *rest) for san, ply, *rest in saved["turns"]]
    boards = [_restore_board(board, rulebooks, turns) for board in saved["boards"]]
    game.net_ratings = saved["net_ratings"]
    game.unanswered = {pair: Unanswered(*each) for pair, each in saved["unanswered"].items()}
    game.past = tuple(board for board in boards if board.result)
    game.running = {board.number: board for board in boards if not board.result}


def _numbered(items: Iterable[T]) -> dict[T, int]:
    return {item: number for number, item in enumerate(dict.fromkeys(items))}


def _restore_board(saved: dict[str, Any], rulebooks: list[Rulebook], turns: list[Turn]) -> Board:
    rulebook = rulebooks[saved["rulebook"]]
    fields = {name: as_tuples(value) for name, value in saved.items() if name != "turns"}
    fields["turns"] = tuple(map(turns.__getitem__, saved["turns"]))
    position, cards = _restore_position(fields["position"], rulebook), None
    if fields["cards"]:
        hands, in_force, due, drawn = fields["cards"]
        draws = (tuple(map(CardDraw._make, each)) for each in (due, drawn))
        cards = Cards(hands, tuple(map(InForce._make, in_force)), *draws)
        position = with_armies(position, rulebook, cards)
    return Board(**fields)._replace(
        rulebook=rulebook,
        position=position,
        start=_restore_position(fields["start"], rulebook),
        cards=cards,
        result=fields["result"] and Result(*fields["result"]),
    )


def _restore_position(saved: tuple[Any, ...], rulebook: Rulebook) -> Position:
    position = Position(rulebook.opening.armies, *saved)
    return position._replace(
        en_passant_ply=position.en_passant_ply and Ply(*position.en_passant_ply)
    )
