"""The shape of the rulebook. What it says is in `data/`."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from itlives.language import limits
from itlives.language.effects import Effects
from itlives.language.fields import Name, Number, Signed, Text, Word, one_of
from itlives.language.formula import Formula
from itlives.language.model import Model
from itlives.language.requirement import Requirement
from itlives.language.words import fold

Occasion = Literal["join", "new-day", "change", "win"]


class Attribute(Model):
    title: Name
    one: Name | None = None
    """The word for one of it, where that is not the title."""
    of: Annotated[Literal["player", "creature"], one_of("player", "creature")] = "player"
    min: Signed = 0
    max: Number = limits.CEILING
    default: Signed = 0

    def held(self, value: int) -> int:
        """The value, stopped at the edge of the range."""
        return self.min if value < self.min else self.max if value > self.max else value


class Special(Model):
    text: Text
    while_: Formula | None = None
    bonus: dict[Word, Signed] = Field({})
    pair: Word | None = None
    """The specials of one pair give their bonus once between them."""
    when_discarded: Effects = ()


class Template(Model):
    type: Word = "torso"
    rarity: Number = 0
    figures: dict[Word, Number] = Field({})
    text: Text | None = None
    special: Special | None = None


class Weather(Model):
    text: Text
    bonus: dict[Word, Signed] = Field({})


class Key(Model):
    """Something that a player names in a Move."""

    is_: Annotated[Literal["player", "part", "number"], one_of("player", "part", "number")]
    text: Text
    optional: bool = False
    from_: Annotated[
        Literal["creature", "spares", "market"], one_of("creature", "spares", "market")
    ] = "spares"
    where: tuple[Requirement, ...] = ()
    """Which of the parts of that name qualify."""
    prefer: Formula | None = None
    lowest: Formula | None = None


class MoveRule(Model):
    title: Name
    told: Text | None = None
    """How the history opens its sentence, with names in braces filled in."""
    keys: dict[Word, Key] = Field({})
    cost: dict[Word, Formula] = Field({})
    requires: tuple[Requirement, ...] = ()
    effects: Effects = ()


class Ruling(Model):
    number: Number
    text: Text
    departs: bool = False


class Rule(Model):
    title: Text
    text: Text
    on: Annotated[Occasion | None, one_of("join", "new-day", "change", "win")] = None
    effects: Effects = ()
    """What happens to the player concerned, `on` that occasion."""
    formulas: dict[Word, Formula] = Field({})
    rulings: tuple[Ruling, ...] = ()
    marked: bool = False
    """As Needing Implementation: it can be read, and is ignored."""


class Rulebook(Model):
    """Never changed in place: a Change makes a new one, so what is derived from it can be kept."""

    attributes: dict[Word, Attribute]
    types: tuple[Word, ...]
    body: tuple[Name, ...]
    """The templates of a new Creature, in body order."""
    rarest: Number
    winners_title: Name
    spoils: tuple[Word, ...]
    """The Attributes that an attacker takes from a player whose Creature is Dead."""
    templates: dict[Name, Template]
    weather: dict[Word, Weather]
    """The first is the Weather of a new game."""
    moves: dict[Word, MoveRule]
    rules: dict[Word, Rule]

    def with_rule(self, name: str, rule: Rule) -> "Rulebook":
        parts = {field: getattr(self, field) for field in Rulebook.model_fields}
        parts["rules"] = {**self.rules, name: rule}
        return Rulebook.model_construct(**parts)

    @cached_property
    def player_attributes(self) -> dict[str, Attribute]:
        return {name: each for name, each in self.attributes.items() if each.of == "player"}

    @cached_property
    def creature_attributes(self) -> dict[str, Attribute]:
        return {name: each for name, each in self.attributes.items() if each.of == "creature"}

    @cached_property
    def template_names(self) -> dict[str, str]:
        """Each template's name as the rulebook spells it, by its folded spelling."""
        return {fold(name): name for name in self.templates}

    @cached_property
    def below_rarity(self) -> list[list[str]]:
        """For each Rarity Number that has any, rising: the templates of lower Rarity."""
        below = (
            [name for name, template in self.templates.items() if template.rarity < number]
            for number in range(self.rarest + 1)
        )
        return [names for names in below if names]

    @cached_property
    def rules_on(self) -> dict[Occasion, list[Rule]]:
        rules: dict[Occasion, list[Rule]] = {}
        for rule in self.rules.values():
            if rule.on and not rule.marked:
                rules.setdefault(rule.on, []).append(rule)
        return rules

    def figure(self, template: str, attribute: str) -> int:
        """An Attribute of an unbroken Bodypart."""
        return self.templates[template].figures.get(attribute, self.attributes[attribute].default)
