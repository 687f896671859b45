"""Each strategy's orders for one power, in any stage."""

from collections.abc import Callable

from itlives.games.diplomacy.adjudicator.builds import count_adjustments
from itlives.games.diplomacy.adjudicator.choices import legal_orders
from itlives.games.diplomacy.adjudicator.orders import Order
from itlives.games.diplomacy.adjudicator.position import BUILDS, MOVEMENT, RETREATS, Position
from itlives.games.diplomacy.bots.evaluation import Chance, Evaluation
from itlives.games.diplomacy.bots.movement import plan_movement
from itlives.games.diplomacy.bots.retreats_and_builds import plan_builds, plan_retreats

Planner = Callable[[Position, str, str, bool, Chance], list[Order]]
"""Takes a position, a stage, a power, whether centres change hands this season, and its luck."""


def sensible_orders(
    position: Position, stage: str, power: str, is_fall: bool, chance: Chance
) -> list[Order]:
    plan = {MOVEMENT: plan_movement, RETREATS: plan_retreats, BUILDS: plan_builds}[stage]
    return list(plan(Evaluation(position, power, is_fall, chance)))


def random_orders(
    position: Position, stage: str, power: str, _is_fall: bool, chance: Chance
) -> list[Order]:
    choices = legal_orders(position, stage, power).values()
    orders = [each[int(chance() * len(each))] for each in choices]
    if stage == BUILDS:
        return sorted(orders, key=lambda _: chance())[: count_adjustments(position, power)]
    return orders
