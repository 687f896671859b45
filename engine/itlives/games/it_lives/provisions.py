"""What acts on a Creature and its owner: the rules, the Weather and its specials."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from itlives.games.it_lives.book.articles import Provision, Special
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.language import work
from itlives.language.names import Scope

Body = tuple[str, ...]
"""The templates of a Creature's unbroken parts."""


def awake(provisions: Iterable[Provision], scope: Scope) -> Iterator[Provision]:
    """Those whose `while` holds when their turn comes, and one of each pair."""
    pairs = set()
    for provision in provisions:
        work.spend(work.MEMBER)
        pair = provision.pair if isinstance(provision, Special) else None
        if pair not in pairs and (provision.while_ is None or provision.while_.holds(scope)):
            if pair:
                pairs.add(pair)
            yield provision


class InForce:
    """The provisions of one rulebook that are not marked, in the order in which they act."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._weather = rulebook.weather
        self._rules = [
            rule
            for name, rule in rulebook.rules.items()
            if name not in rulebook.ignored and (rule.bonus or rule.permits or rule.effects)
        ]
        self.specials = {
            name: template.special
            for name, template in rulebook.templates.items()
            if template.special and "bodyparts" not in rulebook.ignored
            if ("template", name) not in rulebook.marked
        }
        self.following = lru_cache(maxsize=4096)(self._following)
        self.of_specials = {occasion for each in self.specials.values() for occasion in each.on}
        """The occasions on which a body matters."""
        varying = self.of_specials.union(*(each.on for each in rulebook.weather.values()))
        self.for_everyone = {
            occasion: self._following(occasion, (), "", False)
            for occasion in rulebook.occasions - varying
        }
        """What follows on each occasion that no special and no Weather has a part in."""

    def on(self, body: Body, weather: str) -> list[Provision]:
        todays = [self._weather[weather]] if weather else []
        return [*self._rules, *todays, *filter(None, map(self.specials.get, body))]

    def _following(self, occasion: str, body: Body, weather: str, once: bool) -> list[Provision]:
        offered = self.on(body, weather)
        return [each for each in offered if occasion in each.on and each.happens_once == once]
