"""The kinds of article that only It Lives! has. The standard articles are in `../data/`."""

from typing import ClassVar

from pydantic import Field

from itlives.rules.edits import Label
from itlives.rules.fields import Flag, Name, Number, OneOrMore, Series, Signed, Slug, Text, Word
from itlives.rules.formula import Formula
from itlives.rules.model import Model
from itlives.rules.rulebook import articles
from itlives.rules.rulebook.articles import Attribute, GameWideProvision, Provision, Rule


def starting_values(attributes: dict[str, Attribute], current: dict[str, int]) -> dict[str, int]:
    """Return each Attribute's value in `current`, or its default if it has none there."""
    return {name: current.get(name, attribute.default) for name, attribute in attributes.items()}


PUBLISHED_ATTRIBUTES = (
    *("gold", "turns", "torches", "heirlooms"),
    *("muscle", "dreadfulness", "speed", "intelligence"),
)
"""The Attributes that `state --json` promises. They can't be retired or given another holder."""


class Special(Provision):
    """A provision of a template. It acts on the owner of a Creature that has such a part."""

    pair: Word | None = None
    """The name of its pair, if any. Of the specials that share that name, only one acts."""

    @property
    def pair_name(self) -> str | None:
        return self.pair


class Template(Model):
    """A kind of Bodypart."""

    hints: ClassVar = {
        **dict.fromkeys(
            ("while", "bonus", "permits", "on", "effects"),
            'Put it under "special". Or, if this is no Bodypart, add the line "part: no".',
        ),
        **dict.fromkeys(
            ("in", "copies", "variants", "most", "called", "hidden", "lasting"),
            'A Bodypart has no such key. For another kind of thing, add the line "part: no".',
        ),
    }
    extended_keys = ("tags", "part")

    text: Text | None = None
    type: Word = "torso"
    rarity: Number = 0
    figures: dict[Word, Signed] = Field({})
    special: Special | None = None
    retired: Flag = False
    tags: Series[Word] = ()
    part: Flag = True


class ThingTemplate(articles.Template):
    """A template with `part: no`, whose things are like those of any other game."""

    part: Flag


class Weather(GameWideProvision):
    title: Name | None = None
    on: Series[Word] = ("weather",)
    retired: Flag = False


class Winning(Rule):
    winners_title: Name = Field(title="Winner's title")


class Rolls(Rule):
    die: Number = Field(title="Sides of the die")


class Creatures(Rule):
    body: Series[Name] = Field(title="A new Creature")
    """The templates of a new Creature, in body order."""


class Bodyparts(Rule):
    types: Series[Slug] = Field(title="Types")


class GainingBodyparts(Rule):
    rarest: Number = Field(title="Highest Rarity Number")


class Attacks(Rule):
    spoils: Series[Word] = Field((), title="Spoils")
    """The Attributes that an attacker takes from a player whose Creature is Dead."""


class Initiative(Rule):
    scores: OneOrMore[Formula] = Field((), title="Scores, in order")
    """The formulas that compare the two Creatures. The first that differs decides."""


class Blows(Rule):
    aim: Formula = Field(title="Roll to aim")
    """The formula for the Roll that aims at an unbroken part."""
    strike: Formula = Field(title="Roll to strike")
    """The formula for the Roll that breaks that part."""


KINDS: dict[str, type[Model]] = {
    "attribute": Attribute,
    "template": Template,
    "weather": Weather,
    **{kind: articles.KINDS[kind] for kind in ("move", "rule", "place", "phase", "ending")},
}

BUILT_IN_RULES: dict[str, type[Rule]] = {
    "winning": Winning,
    "rolls": Rolls,
    "creatures": Creatures,
    "bodyparts": Bodyparts,
    "gaining-bodyparts": GainingBodyparts,
    "attacks": Attacks,
    "initiative": Initiative,
    "blows": Blows,
    **dict.fromkeys(("joining", "rounds", "losing", "moves", "slab"), Rule),
    **dict.fromkeys(("broken-bodyparts", "market", "combat", "weather"), Rule),
}
"""The rules that the engine carries out itself, unless they are marked. They can't be retired."""

SHELLEYS_MOVES = ("start-round", "end-round")
"""The engine plays these itself. They have articles so that they can be read and marked."""

SLAB = Label("rule", "slab")
FIXED = (SLAB, *(Label("move", name) for name in SHELLEYS_MOVES))
"""The articles that no Change can edit."""
