"""Diplomacy's strategies, and how a Round is played: it is one game."""

from collections.abc import Iterator, Sequence
from functools import partial

from itlives.games.base.bots import BotSet, Candidate, Seat, Seating, Strategy
from itlives.games.diplomacy.bots.strategies import Planner, random_orders, sensible_orders
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.engine import bots
from itlives.games.engine.sealed import progress as sealed


def _candidates(planner: Planner, seat: Seat) -> Iterator[Candidate]:
    game: Diplomacy = seat.game
    power = game.power_of(seat.login)
    if not (game.position and game.stage and power):
        if seat.login not in (*game.caretakers, *game.logins()) and not seat.is_live:
            yield {"move": "enter"}
    elif seat.login in sealed.awaited(game):
        is_fall = not game.world.phase.startswith("spring")
        if orders := planner(game.position, game.stage, power, is_fall, seat.secret):
            yield {"move": "orders", "orders": ", ".join(map(str, orders))}
        yield {"move": "orders"}


def _begin_game(seats: int, logins: Sequence[str], _keys: Candidate) -> Iterator[Candidate]:
    yield from ({"player": login, "move": "enter"} for login in logins[:seats])
    if len(logins) < seats:
        yield {"move": "start"}


def bots_for(game: Diplomacy) -> BotSet:
    seats = len(game.rulebook.map.powers)
    return bots.bots_for(game)._replace(
        strategies={
            "sensible": Strategy(
                "Takes centres, supports its own attacks, and guards what it owns.",
                partial(_candidates, sensible_orders),
            ),
            "random": Strategy("Gives any legal orders.", partial(_candidates, random_orders)),
        },
        start_move="",
        start_by_players=partial(_begin_game, seats),
        run_rounds=lambda *_: (),
        min_players=2,
        seating=Seating(None, usual=seats, most=seats),
    )
