"""The strategies of Chess, and how a Round is played: it is one game between two bots."""

from collections.abc import Iterator, Sequence
from functools import partial

from itlives.games.base.bots import BotSet, Candidate, Seat, Seating, Strategy
from itlives.games.base.previewer import Preset
from itlives.games.chess.board import Board
from itlives.games.chess.bots.player import play, random_turn, sensible_turn
from itlives.games.chess.game import Chess
from itlives.games.chess.geometry.grid import COLOURS


def _begin_game(logins: Sequence[str], keys: Candidate) -> Iterator[Candidate]:
    first, second = logins[:2]
    yield {"player": first, "move": "challenge", "target": second, **keys}
    yield {"player": second, "move": "accept", "target": first}


def _abandon_games(seat: Seat) -> Iterator[Candidate]:
    """The games of bots come first, because a Round's bots may have the same logins."""
    boards = seat.game.running.values()
    for board in sorted(boards, key=lambda it: not any(p.endswith("_bot") for p in it.players)):
        yield {"move": "abandon-game", "board": str(board.number), "reason": "The board is needed."}


def _last_round(game: Chess) -> Board | None:
    """Return the game between seated bots that ended last, unless the two have begun another."""
    bots = game.slab.seated_bots
    board = next((it for it in reversed(game.past) if all(p in bots for p in it.players)), None)
    pairs = [set(it.players) for it in game.running.values()]
    return board if board and set(board.players) not in pairs else None


def _winners(game: Chess) -> Sequence[str] | None:
    board = _last_round(game)
    if board is None or board.result is None:
        return None
    return [board.result.winner] if board.result.winner else []


def _ending(game: Chess) -> str | None:
    """Name the winner's colour too, because a Change may favour one."""
    board = _last_round(game)
    if board is None or board.result is None:
        return None
    ending, _, winner, _ = board.result
    return f"{ending}, won by {COLOURS[board.side_of(winner)].title()}" if winner else ending


def _opponents_to_move(game: Chess, login: str) -> Iterator[str]:
    for board in game.boards_of(login):
        if board.mover != login or board.offerer == login:
            yield board.opponent(login)
    yield from (offer.target for offer in game.world.offers.values() if offer.player == login)


BOTS = BotSet(
    {
        "sensible": Strategy(
            "Takes what is free, guards its pieces, and sees a win in one under any rules.",
            partial(play, sensible_turn),
        ),
        "random": Strategy("Makes any legal move.", partial(play, random_turn)),
    },
    start_move="",
    start_by_players=_begin_game,
    run_rounds=lambda *_: (),
    reset=_abandon_games,
    winners=_winners,
    ending=_ending,
    presets=(
        Preset("plain", "Without cards", {}),
        Preset("cards", "With cards", {"cards": "yes"}),
    ),
    min_players=2,
    seating=Seating(None, usual=2, most=2),
    opponents_to_move=_opponents_to_move,
)
