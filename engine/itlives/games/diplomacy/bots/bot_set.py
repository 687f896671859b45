"""Diplomacy's strategies, and how a Round is played: it is one game."""

from collections.abc import Iterator, Sequence
from functools import partial

from itlives.games.base.bots import BotSet, Candidate, Seat, Seating, Strategy
from itlives.games.diplomacy.adjudicator.orders import HOLD
from itlives.games.diplomacy.adjudicator.position import MOVEMENT
from itlives.games.diplomacy.bots.entering_and_draws import (
    waits_for_people,
    wants_a_draw,
    wants_to_enter,
)
from itlives.games.diplomacy.bots.strategies import Planner, random_orders, sensible_orders
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.diplomacy.verbs import Capture
from itlives.games.engine import bots
from itlives.games.engine.sealed import progress as sealed


def _candidates(planner: Planner, seat: Seat) -> Iterator[Candidate]:
    game: Diplomacy = seat.game
    if wants_to_enter(seat):
        yield {"move": "enter-game"}
    if not (power := game.power_of(seat.login)) or waits_for_people(seat):
        return
    if _owes_orders(game, seat.login, power):
        yield from _orders(planner, seat, power)
    if wants_a_draw(seat, power):
        yield {"move": "offer-draw"}


def _owes_orders(game: Diplomacy, login: str, power: str) -> bool:
    if game.world.phase in game.rulebook.sealed_phases:
        return sealed.owes_order(game, login)
    # A Change has made the orders of this phase public.
    return game.stage is not None and power not in game.orders


def _orders(planner: Planner, seat: Seat, power: str) -> Iterator[Candidate]:
    """Yield the planned orders, then fallback Moves in case a Change has made those illegal."""
    game: Diplomacy = seat.game
    if game.position and game.stage:
        planned = planner(game.position, game.stage, power, _is_fall(game), seat.secret)
        orders = [str(order) for order in planned if order.verb != HOLD]
        for count in range(len(orders), 0, -1):  # On a large map, a seal may not hold them all.
            yield {"move": "orders", "orders": ", ".join(orders[:count])}
    yield from ({"move": name} for name in game.rulebook.phases[game.world.phase].moves)


def _is_fall(game: Diplomacy) -> bool:
    """Return whether centres change hands before the next movement phase."""
    phases, name = game.rulebook.phases, game.world.phase
    for _ in phases:
        if any(isinstance(effect, Capture) for effect in phases[name].closing):
            return True
        name = phases[name].then or ""
        if not name or game.rulebook.stages.get(name) == MOVEMENT:
            break
    return False


def _begin_game(seats: int, logins: Sequence[str], _keys: Candidate) -> Iterator[Candidate]:
    yield from ({"player": login, "move": "enter-game"} for login in logins)
    if len(logins) < seats:
        yield {"move": "start-game"}


def _ending(game: Diplomacy) -> str | None:
    """Name a victor's power too, because a Change to the map may favour one."""
    if not game.world.contests:
        return None
    last = game.world.contests[-1]
    won = [name for name, it in last["powers"].items() if [it["player"]] == list(last["winners"])]
    return f"{last['ending']}, won by {won[0]}" if won else str(last["ending"])


def _opponents_to_move(game: Diplomacy, login: str) -> Iterator[str]:
    if login in game.draw_offerers:
        yield from (other for other in game.logins() if other != login)
    elif login not in (awaited := sealed.awaited(game)):
        yield from awaited


def _take_over_strongest(game: Diplomacy) -> Candidate | None:
    if not (game.position and (powers := game.open_powers())):
        return None
    return {"move": "take-over", "power": max(powers, key=game.position.centre_counts.__getitem__)}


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
        ending=_ending,
        min_players=2,
        seating=Seating(None, usual=seats, most=seats),
        opponents_to_move=_opponents_to_move,
        late_entry=_take_over_strongest,
        practice_names=("attache", "consul", "courier", "envoy", "legate", "minister"),
        practice_tip=(
            "The bots give their orders as soon as you have given yours. They make no alliances, "
            "and agree to a draw only in a game that is stuck or long."
        ),
    )
