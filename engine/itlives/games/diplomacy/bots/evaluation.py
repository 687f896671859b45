"""What each place on the map is worth to one power, and how likely it is to get or keep it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from itlives.games.diplomacy.adjudicator.map import ARMY, FLEET, Unit, count_steps, province_of
from itlives.games.diplomacy.adjudicator.position import Position

Chance = Callable[[], float]
"""Returns a number from 0 up to 1."""

# Another power's centre is worth 1.
_NEUTRAL_VALUE, _LOST_HOME_VALUE, _DEFENCE_VALUE, _INVADED_VALUE = 1.2, 1.4, 1.0, 1.5
_SPRING = 0.6
"""What share of its worth a centre has in a season after which it does not change hands."""
_NEXT_TO_CENTRE_VALUE, _DECAY = 0.4, 0.6
"""The value of being next to a centre, and the factor for each further step."""
_CROSSING = 0.6
"""The factor for each sea that lies between an army and a centre."""
_CONVOY_SEA_VALUE = 0.3
"""What it is worth to have a fleet where a stranded army needs one."""
_NOISE = 0.5

_ODDS_AGAINST_UNIT = (0.12, 0.85, 0.95)
"""The chance to take an occupied province with a strength of 1, 2 or more, if nobody helps it."""
_CHANCE_OF_JOINING = 0.4
"""The chance that a foreign unit moves to, or supports, one given province that it borders."""


class Evaluation:
    def __init__(self, position: Position, power: str, is_fall: bool, chance: Chance) -> None:
        """`chance` adds a little noise to each value, so that nobody can predict the orders."""
        self.position, self.power, self.map = position, power, position.map
        self._season, self._chance = 1.0 if is_fall else _SPRING, chance
        self._rivals: dict[str, Counter[str]] = {}
        """For each province, how many units each other power has that could move there."""
        for unit in position.units.values():
            if unit.power != power:
                for name in self.reach(unit):
                    self._rivals.setdefault(name, Counter())[unit.power] += 1
        bias_by_power = {name: self.noise() for name in self.map.powers}
        self._targets = {
            name: self._worth_of_target(name) * bias_by_power.get(position.owners.get(name, ""), 1)
            for name in self.map.centres
            if position.owners.get(name) != power
        }
        self._worths: dict[tuple[str, str], float] = {}

    def noise(self) -> float:
        return 1 + _NOISE * (self._chance() - 0.5)

    def reach(self, unit: Unit) -> list[str]:
        """Return the provinces that a unit can move to or support, without a convoy."""
        return list(dict.fromkeys(map(province_of, self.map.moves[unit.kind][unit.site])))

    def threat(self, province: str) -> int:
        """Return the greatest strength with which one other power could move there."""
        return max(self._rivals[province].values()) if province in self._rivals else 0

    def foreigner_in(self, province: str) -> Unit | None:
        unit = self.position.units.get(province)
        return unit if unit and unit.power != self.power else None

    def worth(self, kind: str, site: str) -> float:
        """Return what it is worth to have a unit there after this phase."""
        if (kind, site) not in self._worths:
            closeness = self.closeness[kind].get(site, 0)
            worth = self.centre_value(province_of(site)) + _NEXT_TO_CENTRE_VALUE * closeness
            if site in self._convoy_seas:
                worth += _CONVOY_SEA_VALUE
            self._worths[kind, site] = worth * self.noise()
        return self._worths[kind, site]

    def centre_value(self, province: str) -> float:
        """Return the worth of the centre that a unit would take or save there."""
        if province in self._targets:
            return self._season * self._targets[province]
        if province not in self.position.owners:
            return 0
        if self.foreigner_in(province):
            return self._season * _INVADED_VALUE
        return self._season * _DEFENCE_VALUE * (1 - _odds_of_fewer(self.threat(province), 1))

    def odds_of_entering(self, province: str, strength: int) -> float:
        if unit := self.foreigner_in(province):
            helpers = self._rivals.get(province, Counter())[unit.power]
            odds = _ODDS_AGAINST_UNIT[min(strength, len(_ODDS_AGAINST_UNIT)) - 1]
            return odds * _odds_of_fewer(helpers, max(1, strength - 1))
        return _odds_of_fewer(self.threat(province), strength)

    def odds_of_holding(self, province: str, strength: int) -> float:
        return _odds_of_fewer(self.threat(province), strength + 1)

    def is_stranded(self, unit: Unit) -> bool:
        """Return whether this is an army that can't walk to any centre that is left to take."""
        return unit.kind == ARMY and unit.site not in self._mainland

    @cached_property
    def closeness(self) -> Mapping[str, Mapping[str, float]]:
        """By kind of unit and by site, how near it is to centres that need a unit."""
        goals = dict(self._targets)
        for name in self.position.centres_of(self.power):
            if self.threat(name) or self.foreigner_in(name):
                goals[name] = _DEFENCE_VALUE if self.foreigner_in(name) else _DEFENCE_VALUE / 2
        at_sea = goals | dict.fromkeys(self._convoy_seas, 1.0)
        return {ARMY: self._spread(goals, ARMY), FLEET: self._spread(at_sea, FLEET)}

    def _worth_of_target(self, name: str) -> float:
        if self.map.provinces[name].home == self.power:
            return _LOST_HOME_VALUE
        return 1 if name in self.position.owners else _NEUTRAL_VALUE

    def _spread(self, goals: Mapping[str, float], kind: str) -> dict[str, float]:
        """Score each site by its best goal, less with distance, plus a little for others nearby."""
        map_, moves = self.map, self.map.moves[kind]
        best = {site: worth for name, worth in goals.items() for site in map_.sites_in(name, kind)}
        queue = list(best)
        for site in queue:
            is_crossing = kind == ARMY and map_.is_sea(site)
            onward = best[site] * (_DECAY * _CROSSING if is_crossing else _DECAY)
            for other in moves[site] if kind == FLEET else self._ways_of_army(site):
                if onward > best.get(other, 0):
                    best[other] = onward
                    queue.append(other)
        return {
            site: 0.6 * best[site] + 0.15 * sum(best.get(other, 0) for other in moves[site])
            for site in best
            if site in moves
        }

    def _ways_of_army(self, name: str) -> Iterable[str]:
        map_ = self.map
        if map_.is_sea(name):
            return map_.neighbours[name]
        return [*map_.provinces[name].armies, *filter(map_.is_sea, map_.neighbours[name])]

    @cached_property
    def _mainland(self) -> Collection[str]:
        """The provinces from which an army can walk to a centre that is left to take."""
        return self._walk(self._targets)

    @cached_property
    def _convoy_seas(self) -> list[str]:
        """The seas on the shortest crossings from a stranded army's island to the mainland."""
        stranded = filter(self.is_stranded, self.position.units_of(self.power))
        islands = {min(land): land for land in (self._walk([unit.site]) for unit in stranded)}
        from_mainland, found = self._sail(self._mainland) if islands else {}, list[str]()
        for island in islands.values():
            seas = self._sail(island).items()
            lengths = {sea: far + from_mainland[sea] for sea, far in seas if sea in from_mainland}
            shortest = min(lengths.values(), default=0)
            found += (sea for sea, length in lengths.items() if length == shortest)
        return found

    def _walk(self, starts: Iterable[str]) -> Collection[str]:
        moves = self.map.moves[ARMY]
        return count_steps([name for name in starts if name in moves], moves.__getitem__)

    def _sail(self, shores: Iterable[str]) -> dict[str, int]:
        def seas_beside(name: str) -> Iterable[str]:
            return filter(self.map.is_sea, self.map.neighbours[name])

        return count_steps([sea for name in shores for sea in seas_beside(name)], seas_beside)


def _odds_of_fewer(units: int, limit: int) -> float:
    """Return the chance that fewer than `limit` of this many foreign units join in."""
    odds, term = 0.0, (1 - _CHANCE_OF_JOINING) ** units
    for joining in range(min(limit, units + 1)):
        odds += term
        term *= (units - joining) / (joining + 1) * _CHANCE_OF_JOINING / (1 - _CHANCE_OF_JOINING)
    return odds
