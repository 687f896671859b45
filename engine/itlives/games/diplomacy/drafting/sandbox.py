"""Trying anyone's orders, from today's position on. It changes nothing in the game."""

from collections.abc import Iterator, Sequence

from itlives.games.diplomacy.adjudicator.orders import HOLD, Adjudication, Result
from itlives.games.diplomacy.adjudicator.position import MOVEMENT, RETREATS
from itlives.games.diplomacy.adjudicator.stages import adjudicate
from itlives.games.diplomacy.drafting.draft import DraftOrders
from itlives.games.diplomacy.game import Diplomacy


def draft_after(game: Diplomacy, earlier: Sequence[str], text: str) -> DraftOrders:
    """Return `text` as a draft for the position that the `earlier` orders lead to."""
    position, stage = game.position or game.rulebook.opening, game.stage or MOVEMENT
    for orders in earlier:
        position = try_out(DraftOrders(position, stage, None, orders)).after
        stage = RETREATS if position.dislodged else MOVEMENT
    return DraftOrders(position, stage, None, text)


def try_out(draft: DraftOrders) -> Adjudication:
    """Adjudicate the orders that have no problem."""
    return adjudicate(draft.position, draft.stage, {it: draft.legal(it) for it in draft.powers})


def side_effects(results: Sequence[Result]) -> Iterator[Result]:
    """Yield what happened to the units that had no order, unless they just held."""
    return (it for it in results if it.is_default and (it.order.verb != HOLD or not it.succeeded))
