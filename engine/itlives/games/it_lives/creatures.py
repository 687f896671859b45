"""A Creature's figures, and the provisions that act on it: rules, the Weather and its specials."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from itlives.games.it_lives.book.articles import Provision, Special
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.book.vocabulary import RESERVED
from itlives.language.names import Scope

Body = tuple[str, ...]
"""The templates of a Creature's unbroken parts."""


Status = Literal["alive", "incapacitated", "dead"]

_BODIES = 8192


class Figures(NamedTuple):
    attributes: Mapping[str, int]
    status: Status


def awake(provisions: Iterable[Provision], scope: Scope) -> Iterator[Provision]:
    """Those whose `while` holds when their turn comes, and one of each pair."""
    pairs = set()
    for provision in provisions:
        pair = provision.pair if isinstance(provision, Special) else None
        if pair not in pairs and (provision.while_ is None or provision.while_.holds(scope)):
            if pair:
                pairs.add(pair)
            yield provision


class Anatomy:
    """For one rulebook. What follows from a body and a Weather alone is worked out once."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook = rulebook
        self._rules = [
            rule
            for name, rule in rulebook.rules.items()
            if name not in rulebook.ignored and (rule.bonus or rule.permits or rule.effects)
        ]
        self.provisions = lru_cache(maxsize=_BODIES)(self._provisions)
        self.known: dict[tuple[str, str], Figures] = {}
        """By shape and Weather, the figures that rest on nothing else."""
        self._ranges = rulebook.creature_attributes
        self._parts = {
            template: [rulebook.figure(template, name) for name in self._ranges]
            for template in rulebook.templates
        }
        self._vital = [name for name, attribute in self._ranges.items() if attribute.vital]
        self._general_bonuses = {
            weather: [each for each in self._provisions((), weather) if each.bonus]
            for weather in ("", *rulebook.weather)
        }
        specials = {name: each for name in rulebook.templates if (each := self.special(name))}
        self._bonuses = {name: special for name, special in specials.items() if special.bonus}
        seen = {id(each): _names_in_bonus(each) for *_, each in rulebook.provisions()}
        others = RESERVED.union(rulebook.attributes) - {"wearing", "weather"}
        self._fickle = {key for key, names in seen.items() if not others.isdisjoint(names)}
        self.special_occasions = {
            occasion for special in specials.values() for occasion in special.on
        }
        self.following = lru_cache(maxsize=_BODIES)(self._following)
        varying = self.special_occasions.union(*(each.on for each in rulebook.weather.values()))
        self.for_everyone = {
            occasion: self._following(occasion, (), "", False)
            for occasion in rulebook.occasions - varying
        }
        """What follows on each occasion that no special and no Weather has a part in."""
        self.names_in_bonuses = set[str]().union(*seen.values())

    def special(self, template: str) -> Special | None:
        """Unless it sleeps."""
        rulebook = self._rulebook
        if "bodyparts" in rulebook.ignored or ("template", template) in rulebook.marked:
            return None
        return rulebook.templates[template].special

    def figures(self, key: tuple[str, str], body: Body, weather: str, scope: Scope) -> Figures:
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

    def _provisions(self, body: Body, weather: str) -> list[Provision]:
        """In the order in which they act. None of them is marked."""
        todays = [self._rulebook.weather[weather]] if weather else []
        return [*self._rules, *todays, *filter(None, map(self.special, body))]

    def _following(self, occasion: str, body: Body, weather: str, once: bool) -> list[Provision]:
        offered = self.provisions(body, weather)
        return [each for each in offered if occasion in each.on and each.happens_once == once]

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
