"""The sensible bot's retreats, builds and disbands."""

from collections import Counter
from collections.abc import Iterator

from itlives.games.diplomacy.adjudicator import builds
from itlives.games.diplomacy.adjudicator.choices import legal_orders
from itlives.games.diplomacy.adjudicator.map import Unit, province_of
from itlives.games.diplomacy.adjudicator.orders import DISBAND, MOVE, Order, order_for
from itlives.games.diplomacy.adjudicator.position import BUILDS
from itlives.games.diplomacy.bots.evaluation import Evaluation


def plan_retreats(evaluation: Evaluation) -> Iterator[Order]:
    """Send each unit to the best place that no other has taken, those with least choice first."""
    own = (it for it in evaluation.position.dislodged.values() if it.unit.power == evaluation.power)
    taken = set[str]()
    for unit, retreats in sorted(own, key=lambda it: len(it.retreats)):
        worths = {
            it: evaluation.worth(unit.kind, it) for it in retreats if province_of(it) not in taken
        }
        if site := max(worths, key=worths.__getitem__, default=None):
            taken.add(province_of(site))
            yield order_for(unit, MOVE, site)
        else:
            yield order_for(unit, DISBAND)


def plan_builds(evaluation: Evaluation) -> Iterator[Order]:
    position, power = evaluation.position, evaluation.power
    units, count = position.units_of(power), builds.count_adjustments(position, power)
    if builds.surplus(position, power) < 0:
        units.sort(key=lambda it: evaluation.worth(it.kind, it.site))
        yield from (order_for(unit, DISBAND) for unit in units[:count])
        return
    kinds = Counter(unit.kind for unit in units)
    choices = legal_orders(position, BUILDS, power)

    def merit(order: Order) -> float:
        """Favour the kind that the power has fewer of, unless it would have nowhere to go."""
        closeness = evaluation.closeness[order.kind].get(order.site, 0) * evaluation.noise()
        is_stranded = evaluation.is_stranded(Unit(power, order.kind, order.site))
        return (closeness + evaluation.centre_value(order.province)) / (
            1 + kinds[order.kind] + is_stranded
        )

    for _ in range(count):
        order = max((order for orders in choices.values() for order in orders), key=merit)
        del choices[order.province]
        kinds[order.kind] += 1
        yield order
