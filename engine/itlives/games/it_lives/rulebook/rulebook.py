"""The rulebook of It Lives!: the tables that it derives, beyond those of every rulebook."""

from dataclasses import dataclass
from functools import cached_property

from itlives.games.it_lives.rulebook import articles
from itlives.games.it_lives.rulebook.articles import Template
from itlives.rules.rulebook import rulebook
from itlives.rules.rulebook.articles import Attribute
from itlives.rules.type_check import change_of
from itlives.rules.words import normalize


@dataclass(frozen=True, eq=False)
class Rulebook(rulebook.Rulebook):
    @cached_property
    def templates(self) -> dict[str, Template]:
        """The templates of Bodyparts."""
        templates = self.section("template").items()
        return {name: template for name, template in templates if isinstance(template, Template)}

    @cached_property
    def weather(self) -> dict[str, articles.Weather]:
        return self.section("weather")

    def template_name(self, spelling: str) -> str:
        """Return a template's name as the rulebook spells it."""
        return self.template_names[normalize(spelling)]

    def enforces(self, rule: str) -> bool:
        """Return whether the game has one of the `edition_rules`, and it is not marked."""
        return rule in self.edition_rules and rule not in self.ignored_rules

    def _kept_attributes(self, holder: str) -> dict[str, Attribute]:
        attributes = self.attributes.items()
        return {
            name: each
            for name, each in attributes
            if each.of == holder and self.extension.keeps(each)
        }

    @cached_property
    def player_attributes(self) -> dict[str, Attribute]:
        return self._kept_attributes("player")

    @cached_property
    def creature_attributes(self) -> dict[str, Attribute]:
        return self._kept_attributes("creature")

    @cached_property
    def game_attributes(self) -> dict[str, Attribute]:
        return self._kept_attributes("game")

    @cached_property
    def template_names(self) -> dict[str, str]:
        """Each template's name as the rulebook spells it, by its normalized spelling."""
        return {normalize(name): name for name in self.templates}

    @cached_property
    def templates_by_tag(self) -> dict[str, set[str]]:
        """For each name or tag that `wearing` takes, the templates that it means."""
        found = {spelling: {name} for spelling, name in self.template_names.items()}
        for name, template in self.templates.items():
            for tag in template.tags:
                found.setdefault(tag, set()).add(name)
        return found

    @cached_property
    def new_body(self) -> list[str]:
        """The templates of a new Creature's parts, in body order."""
        return [self.template_name(name) for name in self.built_in(articles.Creatures).body]

    @cached_property
    def templates_below_rarity(self) -> list[list[str]]:
        """For each Rarity Number from the lowest up, the templates of lower Rarity to find.

        A number with no such template is left out.
        """
        rarities = {
            name: template.rarity
            for name, template in self.templates.items()
            if not template.retired and ("template", name) not in self.marked
        }
        below = (
            [name for name, rarity in rarities.items() if rarity < number]
            for number in range(self.built_in(articles.GainingBodyparts).rarest + 1)
        )
        return [names for names in below if names]

    @cached_property
    def possible_weathers(self) -> list[str]:
        """The Weathers that can be drawn. The first is set in a new game, and when a Round ends."""
        return [name for name, weather in self.weather.items() if not weather.retired]

    @cached_property
    def ranges_and_units(self) -> dict[str, tuple[int, int, str, str]]:
        """For each Attribute, its lowest and highest value, and its singular and plural."""
        return {
            name: (attribute.min, attribute.max, attribute.unit(1), attribute.title)
            for name, attribute in self.attributes.items()
        }

    @cached_property
    def change_occasions(self) -> dict[str, str]:
        """For each player Attribute whose change triggers effects, the name of that occasion."""
        changes = {name: change_of(name) for name in self.player_attributes}
        return {
            name: occasion for name, occasion in changes.items() if occasion in self.used_occasions
        }

    def rules_over(self, move: str) -> tuple[str, ...]:
        rule = self.moves[move]
        return rule.under if rule.anytime else (*rule.under, "moves")

    def figure(self, template: str, attribute: str) -> int:
        """Return how much an unbroken part of a template adds to a Creature's Attribute."""
        return self.templates[template].figures.get(attribute, self.attributes[attribute].default)
