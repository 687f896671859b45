"""Which provisions act on a player: those of the rules, of the Weather and of their specials."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from itlives.games.it_lives.rulebook.articles import Provision, Special
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules import work
from itlives.rules.names import Scope


def active_provisions(provisions: Iterable[Provision], scope: Scope) -> Iterator[Provision]:
    """Yield each provision whose `while` holds, testing it only when it is reached.

    Of the specials that share a `pair` name, only the first is yielded.
    """
    used_pairs = set()
    for provision in provisions:
        work.spend(work.MEMBER)
        pair = provision.pair if isinstance(provision, Special) else None
        if pair not in used_pairs and (provision.while_ is None or provision.while_.holds(scope)):
            if pair:
                used_pairs.add(pair)
            yield provision


class ActiveRules:
    """The provisions of one rulebook that are not marked.

    They act in this order: the rules, the Weather, and then the specials in body order. In the
    methods, `templates` are those of a Creature's unbroken parts, and `weather` is "" if the
    Weather has no effect.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        self._weather = rulebook.weather
        self._rules = [
            rule
            for name, rule in rulebook.rules.items()
            if name not in rulebook.ignored_rules and (rule.bonus or rule.permits or rule.effects)
        ]
        self.specials = {
            name: template.special
            for name, template in rulebook.templates.items()
            if template.special and "bodyparts" not in rulebook.ignored_rules
            if ("template", name) not in rulebook.marked
        }
        """The specials, by the name of their template."""
        self.rules_by_occasion: dict[str, list[Provision]] = defaultdict(list)
        """The rules that act on each player on an occasion. Those with `once` are left out."""
        self._once_by_occasion: dict[str, list[Provision]] = defaultdict(list)
        for rule in self._rules:
            by_occasion = self._once_by_occasion if rule.happens_once else self.rules_by_occasion
            for occasion in set(rule.on):
                by_occasion[occasion].append(rule)
        others = [*self._weather.values(), *self.specials.values()]
        self.varying_occasions = {occasion for provision in others for occasion in provision.on}
        """The occasions on which some Weather or special acts."""

    def provisions(self, templates: Sequence[str], weather: str) -> list[Provision]:
        """Return every provision that could act on a player whose Creature has these templates."""
        return [*self._rules, *self._weather_and_specials(templates, weather)]

    def triggered(self, occasion: str, templates: Sequence[str], weather: str) -> list[Provision]:
        """Return those of `provisions` that act on that player on an occasion."""
        return self.rules_by_occasion[occasion] + [
            provision
            for provision in self._weather_and_specials(templates, weather)
            if occasion in provision.on and not provision.happens_once
        ]

    def triggered_once(self, occasion: str, weather: str) -> list[Provision]:
        """Return the provisions that act once for the whole game on an occasion."""
        return self._once_by_occasion[occasion] + [
            provision
            for provision in self._weather_and_specials((), weather)
            if occasion in provision.on and provision.happens_once
        ]

    def _weather_and_specials(self, templates: Sequence[str], weather: str) -> list[Provision]:
        specials = filter(None, map(self.specials.get, templates))
        return [self._weather[weather], *specials] if weather else [*specials]
