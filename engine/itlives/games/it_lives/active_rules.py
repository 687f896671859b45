"""Which provisions act on a player: those of the rules, of the Weather and of their specials."""

from collections.abc import Sequence

from itlives.games.engine import compiled_rules
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.articles import Provision


class ActiveRules(compiled_rules.ActiveRules):
    """They act in this order: the rules, the Weather, and then the specials in body order.

    In the methods, `templates` are those of a Creature's unbroken parts, and `weather` is "" if the
    Weather has no effect.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        super().__init__(rulebook)
        self._weather = rulebook.weather
        self.specials = {
            name: template.special
            for name, template in rulebook.templates.items()
            if template.special and "bodyparts" not in rulebook.ignored_rules
            if ("template", name) not in rulebook.marked
        }
        """The specials, by the name of their template."""
        others = [*self._weather.values(), *self.specials.values()]
        self.varying_occasions = {occasion for provision in others for occasion in provision.on}
        """The occasions on which some Weather or special acts."""

    def provisions(self, templates: Sequence[str], weather: str) -> list[Provision]:
        """Return every provision that could act on a player whose Creature has these templates."""
        return [*self.rules, *self._weather_and_specials(templates, weather)]

    def triggered(self, occasion: str, templates: Sequence[str], weather: str) -> list[Provision]:
        """Return those of `provisions` that act on that player on an occasion."""
        return self.by_occasion[occasion] + [
            provision
            for provision in self._weather_and_specials(templates, weather)
            if occasion in provision.on and not provision.happens_once
        ]

    def triggered_once(self, occasion: str, weather: str) -> list[Provision]:
        """Return the provisions that act once for the whole game on an occasion."""
        return self.once_by_occasion[occasion] + [
            provision
            for provision in self._weather_and_specials((), weather)
            if occasion in provision.on and provision.happens_once
        ]

    def _weather_and_specials(self, templates: Sequence[str], weather: str) -> list[Provision]:
        specials = filter(None, map(self.specials.get, templates))
        return [self._weather[weather], *specials] if weather else [*specials]
