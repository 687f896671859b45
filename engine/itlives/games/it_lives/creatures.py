"""A Creature's figures, and the provisions that act on it: rules, the Weather and its specials."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from itlives.games.it_lives.book.articles import Provision, Special
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.language.names import Scope

Body = tuple[str, ...]
"""The templates of a Creature's unbroken parts."""


class Figures(NamedTuple):
    attributes: Mapping[str, int]
    status: Literal["alive", "incapacitated", "dead"]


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
        self.provisions = lru_cache(maxsize=4096)(self._provisions)
        self._bonuses = lru_cache(maxsize=4096)(self._with_bonuses)
        self._figures = lru_cache(maxsize=4096)(self._sum)

    def special(self, template: str) -> Special | None:
        """Unless it sleeps."""
        rulebook = self._rulebook
        if "bodyparts" in rulebook.ignored or ("template", template) in rulebook.marked:
            return None
        return rulebook.templates[template].special

    def figures(self, body: Body, weather: str, scope: Scope) -> Figures:
        provisions = self._bonuses(body, weather)
        if not provisions:
            return self._figures(body, ())
        bonuses = [
            (name, amount.number(scope))
            for provision in awake(provisions, scope)
            for name, amount in provision.bonus.items()
        ]
        return self._figures(body, tuple(bonuses))

    def _provisions(self, body: Body, weather: str) -> list[Provision]:
        """In the order in which they act. None of them is marked."""
        todays = [self._rulebook.weather[weather]] if weather else []
        return [*self._rules, *todays, *filter(None, map(self.special, body))]

    def _with_bonuses(self, body: Body, weather: str) -> list[Provision]:
        return [provision for provision in self.provisions(body, weather) if provision.bonus]

    def _sum(self, body: Body, bonuses: tuple[tuple[str, int], ...]) -> Figures:
        rulebook = self._rulebook
        bonus: Counter[str] = Counter()
        for name, amount in bonuses:
            bonus[name] += amount
        attributes = {
            name: attribute.held(
                sum(rulebook.figure(template, name) for template in body) + bonus[name]
            )
            for name, attribute in rulebook.creature_attributes.items()
        }
        vital = [
            figure > 0 for name, figure in attributes.items() if rulebook.attributes[name].vital
        ]
        if all(vital) or "creatures" in rulebook.ignored:
            return Figures(attributes, "alive")
        return Figures(attributes, "incapacitated" if any(vital) else "dead")
