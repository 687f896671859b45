"""The sensible bot's orders for a movement phase.

It takes the option with the best gain per unit used, until none gains anything. An option is a
move with its convoy and supports, or one more support. The units that are left hold.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.map import ARMY, Unit, province_of
from itlives.games.diplomacy.adjudicator.orders import CONVOY, HOLD, MOVE, SUPPORT, Order, order_for
from itlives.games.diplomacy.bots.evaluation import Evaluation

_MAX_SUPPORTS = 3
_DISLODGE_VALUE = 0.15
"""What it is worth to push a foreign unit out of any province."""
_LANDING_VALUE = 1.2
"""What it is worth to get a stranded army across the sea."""
_CUT = 0.15
"""The value of cutting a defender's support, as a share of the attack's value."""


@dataclass
class _Claim:
    """A province that one unit is to enter or to hold."""

    unit: Unit
    to: str
    """The site that it moves to, or nothing if it holds."""
    stake: float
    strength: int = 1


class _Option(NamedTuple):
    gain: float
    claim: _Claim
    supporters: tuple[Unit, ...] = ()
    fleets: tuple[Unit, ...] = ()


def plan_movement(evaluation: Evaluation) -> list[Order]:
    return _Planner(evaluation).plan()


class _Planner:
    def __init__(self, evaluation: Evaluation) -> None:
        self._evaluation, self._map = evaluation, evaluation.map
        self._units = {it.province: it for it in evaluation.position.units_of(evaluation.power)}
        self._free = dict(self._units)
        self._reach = {name: evaluation.reach(unit) for name, unit in self._units.items()}
        self._orders: dict[str, Order] = {}
        self._claims: dict[str, _Claim] = {}

    def plan(self) -> list[Order]:
        """Return the orders, with those that gain most first."""
        while option := max(self._options(), key=lambda it: it.gain, default=None):
            if option.gain <= 0:
                break
            self._take(option)
        return [*self._orders.values(), *(order_for(unit, HOLD) for unit in self._free.values())]

    def _take(self, option: _Option) -> None:
        claim, unit = option.claim, option.claim.unit
        self._claims[province_of(claim.to or unit.site)] = claim
        if claim.to and unit.province in self._free:
            self._give(order_for(unit, MOVE, claim.to))
        elif not claim.to and unit.province in self._free:
            self._give(order_for(unit, HOLD))
        for fleet in option.fleets:
            self._give(order_for(fleet, CONVOY, claim.to, unit))
        for supporter in option.supporters:
            self._give(order_for(supporter, SUPPORT, claim.to, unit))
            claim.strength += 1

    def _give(self, order: Order) -> None:
        self._orders[order.province] = order
        del self._free[order.province]

    def _options(self) -> Iterator[_Option]:
        for unit in self._free.values():
            for site in self._map.moves[unit.kind][unit.site]:
                yield from self._moves(unit, site, ())
            if unit.kind == ARMY:
                for site, fleets in self._crossings(unit):
                    yield from self._moves(unit, site, fleets)
        yield from self._supports()

    def _moves(self, unit: Unit, site: str, fleets: tuple[Unit, ...]) -> Iterator[_Option]:
        """Yield the move with each number of supports."""
        evaluation, name = self._evaluation, province_of(site)
        if name in self._claims or not (odds_of_vacancy := self._odds_of_vacancy(name, unit)):
            return
        stake = evaluation.worth(unit.kind, site) - evaluation.worth(unit.kind, unit.site)
        if (
            fleets
            and evaluation.is_stranded(unit)
            and not evaluation.is_stranded(unit._replace(site=site))
        ):
            stake += _LANDING_VALUE
        if evaluation.foreigner_in(name):
            stake += _DISLODGE_VALUE
        cut = self._worth_of_cutting(name) if stake > -_DISLODGE_VALUE else 0
        if stake <= 0 and not cut:
            return
        helpers = self._helpers(name, (unit, *fleets)) if stake > 0 else []
        for count in range(len(helpers) + 1):
            gain = odds_of_vacancy * evaluation.odds_of_entering(name, 1 + count) * stake + cut
            claim = _Claim(unit, site, stake)
            yield _Option(
                gain / (1 + (count + len(fleets)) / 2), claim, (*helpers[:count],), fleets
            )

    def _supports(self) -> Iterator[_Option]:
        """Yield one more support for each move, and for each unit that is in danger."""
        evaluation = self._evaluation
        claims = dict(self._claims)
        for name, unit in self._units.items():
            if name not in claims and evaluation.threat(name) > 1 and not self._destination(name):
                claims[name] = _Claim(unit, "", evaluation.worth(unit.kind, unit.site))
        for name, claim in claims.items():
            odds = evaluation.odds_of_entering if claim.to else evaluation.odds_of_holding
            gain = claim.stake * (odds(name, claim.strength + 1) - odds(name, claim.strength))
            if gain > 0 and (helpers := self._helpers(name, ())):
                yield _Option(gain, claim, (helpers[0],))

    def _helpers(self, province: str, busy: tuple[Unit, ...]) -> list[Unit]:
        """Return free units that could give support there, those that are best placed first."""
        worth = self._evaluation.worth
        helpers = [
            unit
            for name, unit in self._free.items()
            if province in self._reach[name] and unit not in busy
        ]
        return sorted(helpers, key=lambda it: -worth(it.kind, it.site))[:_MAX_SUPPORTS]

    def _destination(self, province: str) -> str:
        """Return the province that the unit here has been ordered to, if any."""
        order = self._orders.get(province)
        return province_of(order.to) if order and order.verb == MOVE else ""

    def _odds_of_vacancy(self, province: str, mover: Unit) -> float:
        """Return the chance that no unit of this power stands in the way."""
        if province not in self._units:
            return 1
        destination = self._destination(province)
        if destination in ("", mover.province):
            return 0
        odds = self._evaluation.odds_of_entering(destination, self._claims[destination].strength)
        return odds * self._odds_of_vacancy(destination, self._units[province])

    def _worth_of_cutting(self, province: str) -> float:
        if not (unit := self._evaluation.foreigner_in(province)):
            return 0
        claims = (self._claims.get(name) for name in self._evaluation.reach(unit))
        return _CUT * max((it.stake for it in claims if it and it.strength > 1), default=0)

    def _crossings(self, army: Unit) -> Iterator[tuple[str, tuple[Unit, ...]]]:
        """Yield each shore that free fleets can carry an army to, with the fewest that can."""
        map_ = self._map
        seen = {army.site, *map_.moves[ARMY][army.site]}
        routes: list[tuple[str, tuple[Unit, ...]]] = [(army.site, ())]
        for name, fleets in routes:
            for other in map_.neighbours[name]:
                if other in seen:
                    continue
                if other in self._free and map_.is_sea(other):
                    seen.add(other)
                    routes.append((other, (*fleets, self._free[other])))
                elif fleets and other in map_.moves[ARMY]:
                    seen.add(other)
                    yield other, fleets
