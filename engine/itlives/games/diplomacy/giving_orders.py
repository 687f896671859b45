"""Taking a player's orders: strictly while they can be corrected, and leniently once revealed."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from itlives.games.diplomacy.adjudicator.orders import Order
from itlives.games.diplomacy.adjudicator.reading import split_orders
from itlives.games.diplomacy.adjudicator.stages import check_orders
from itlives.games.diplomacy.progress import record_event
from itlives.games.engine.sealed.progress import sealing_of
from itlives.ledger.outcome import Outcome
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words, pluralize, quoted

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy


class Given(NamedTuple):
    power: str
    orders: tuple[Order, ...]
    unreadable: tuple[Refusal, ...]


def read(game: Diplomacy, login: str, text: str) -> Given:
    """Before sealing, refuse any bad order. In a revealed seal, it costs only its own unit."""
    position, stage, power = game.position, game.stage, game.power_of(login)
    if not (position and stage and power):
        reason = f"{login} has no orders to give now. Wait until they are awaited."
        raise Refusal("wrong-phase", reason, "move")
    is_revealed = game.world.phase in game.rulebook.sealed_phases and not sealing_of(game).phase
    orders, unreadable = [], []
    for part in split_orders(text):
        try:
            orders.append(position.map.reader.order(part))
        except Refusal as refusal:
            if not is_revealed:
                raise
            unreadable.append(refusal)
    for order, checked in zip(orders, check_orders(position, stage, power, orders), strict=True):
        if checked.problem and not is_revealed:
            reason = f"{quoted(str(order))} can't be carried out. {checked.problem}"
            raise Refusal("bad-orders", f"{reason} Correct it, or leave it out.")
    return Given(power, tuple(orders), tuple(unreadable))


def store(game: Diplomacy, login: str, given: Given, outcome: Outcome) -> None:
    game.orders = {**game.orders, given.power: given.orders}
    if game.world.phase not in game.rulebook.sealed_phases:
        told = f"ordered {join_words(map(str, given.orders)) or 'nothing'}"
        record_event(game, outcome, "orders-given", login, told, player=login)
    if given.unreadable:
        count, reason = len(given.unreadable), given.unreadable[0].first_sentence
        told = f"sent {pluralize(count, 'order')} that could not be read ({reason.rstrip('.')})"
        record_event(game, outcome, "orders-unreadable", login, told, player=login, reason=reason)
