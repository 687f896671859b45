"""A Creature's figures."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from itlives.games.it_lives.book.articles import Provision
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.book.vocabulary import reserved
from itlives.games.it_lives.provisions import Body, InForce, awake
from itlives.language import work
from itlives.language.names import Scope

Status = Literal["alive", "incapacitated", "dead"]

_BODIES = 8192


class Figures(NamedTuple):
    attributes: Mapping[str, int]
    status: Status


class Anatomy:
    """For one rulebook. What follows from a body and a Weather alone is worked out once."""

    def __init__(self, rulebook: Rulebook, in_force: InForce) -> None:
        work.spend((work.ARTICLE + len(rulebook.attributes)) * len(rulebook.labels()))
        self._rulebook = rulebook
        self.known: dict[tuple[str, str], Figures] = {}
        """By shape and Weather, the figures that rest on nothing else."""
        self._ranges = rulebook.creature_attributes
        self._parts = {
            template: [rulebook.figure(template, name) for name in self._ranges]
            for template in rulebook.templates
        }
        self._vital = [name for name, attribute in self._ranges.items() if attribute.vital]
        self._general_bonuses = {
            weather: [each for each in in_force.on((), weather) if each.bonus]
            for weather in ("", *rulebook.weather)
        }
        self._bonuses = {name: each for name, each in in_force.specials.items() if each.bonus}
        seen = {id(each): _names_in_bonus(each) for *_, each in rulebook.provisions()}
        others = reserved(rulebook).union(rulebook.attributes) - {"wearing", "weather"}
        self._fickle = {key for key, names in seen.items() if not others.isdisjoint(names)}
        self.names_in_bonuses = set[str]().union(*seen.values())

    def figures(self, key: tuple[str, str], body: Body, weather: str, scope: Scope) -> Figures:
        work.spend(work.MEMBER * (10 + 2 * len(self._ranges)))
        provisions = [*self._general_bonuses[weather], *filter(None, map(self._bonuses.get, body))]
        columns = zip([0] * len(self._ranges), *map(self._parts.__getitem__, body), strict=True)
        sums = dict(zip(self._ranges, map(sum, columns), strict=True))
        for provision in awake(provisions, scope) if provisions else ():
            for name, amount in provision.bonus.items():
                sums[name] += amount.number(scope)
        attributes = {name: each.held(sums[name]) for name, each in self._ranges.items()}
        found = Figures(attributes, self._status(attributes))
        if self._fickle.isdisjoint(map(id, provisions)):
            if len(self.known) >= _BODIES:
                self.known.clear()
            self.known[key] = found
        return found

    def _status(self, attributes: Mapping[str, int]) -> Status:
        vital = [attributes[name] > 0 for name in self._vital]
        if all(vital) or "creatures" in self._rulebook.ignored:
            return "alive"
        return "incapacitated" if any(vital) else "dead"


def _names_in_bonus(provision: Provision) -> set[str]:
    formulas = (
        filter(None, (provision.while_, *provision.bonus.values())) if provision.bonus else ()
    )
    return {name for formula in formulas for path in formula.paths for name in path}
