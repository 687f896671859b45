"""Checking a power's orders, and adjudicating everyone's, in any of the three stages."""

from collections.abc import Sequence

from itlives.games.diplomacy.adjudicator.builds import adjudicate_builds, check_adjustments
from itlives.games.diplomacy.adjudicator.checking import Checked, check_all
from itlives.games.diplomacy.adjudicator.legality import check_movement
from itlives.games.diplomacy.adjudicator.movement import adjudicate_movement
from itlives.games.diplomacy.adjudicator.orders import Adjudication, Order, Orders
from itlives.games.diplomacy.adjudicator.position import BUILDS, MOVEMENT, RETREATS, Position
from itlives.games.diplomacy.adjudicator.retreats import adjudicate_retreats, check_retreat

_ADJUDICATORS = {
    MOVEMENT: adjudicate_movement,
    RETREATS: adjudicate_retreats,
    BUILDS: adjudicate_builds,
}


def adjudicate(position: Position, stage: str, orders: Orders) -> Adjudication:
    return _ADJUDICATORS[stage](position, orders)


def check_orders(
    position: Position, stage: str, power: str, orders: Sequence[Order]
) -> list[Checked]:
    """Return each order as it is understood, with the reason if it would be ignored."""
    if stage == BUILDS:
        return list(check_adjustments(position, power, orders))
    check = check_movement if stage == MOVEMENT else check_retreat
    return check_all(position, {power: orders}, check)
