"""A model for each kind of article. The standard articles themselves are in `../data/`."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from itlives.rules import limits
from itlives.rules.edits import Label
from itlives.rules.effects import Effects
from itlives.rules.fields import (
    Flag,
    Name,
    Number,
    OneOrMore,
    OneWord,
    Series,
    Signed,
    Slug,
    Text,
    Word,
    one_of,
    short_for,
)
from itlives.rules.formula import Formula, Reference
from itlives.rules.model import Model
from itlives.rules.requirement import Requirements
from itlives.rules.words import join_words

Holder = Literal["player", "creature", "game"]
KeyKind = Literal["player", "part", "number", "name", "choice"]


class Attribute(Model):
    """A number that each player, each Creature or the game has."""

    title: Name
    one: Name | None = None
    """The singular, such as "Turn", if it differs from the title."""
    of: Annotated[Holder, one_of(*get_args(Holder))] = "player"
    min: Signed = 0
    max: Signed = limits.CEILING
    default_: Signed | None = None
    vital: Flag = False
    """Whether a Creature's status depends on it."""

    @property
    def default(self) -> int:
        return max(self.min_value, min(0, self.max)) if self.default_ is None else self.default_

    @property
    def min_value(self) -> int:
        """The lowest value that `default`, or a template's figure, may have.

        A Creature's `min` limits only the sum of its parts, so one part's figure may still be 0.
        """
        return min(0, self.min) if self.of == "creature" else self.min

    def clamp(self, value: int) -> int:
        """Return the value, stopped at the edge of the range."""
        return self.min if value < self.min else self.max if value > self.max else value

    def unit(self, number: int) -> str:
        """Return the word that follows a number, such as "Turn" or "Turns"."""
        return self.one if number == 1 and self.one else self.title


def starting_values(
    attributes: Mapping[str, Attribute], current: Mapping[str, int]
) -> dict[str, int]:
    """Return each Attribute's value in `current`, or its default if it has none there."""
    return {name: current.get(name, attribute.default) for name, attribute in attributes.items()}


class Provision(Model):
    """What a special, a Weather or a rule does: a bonus, a permission, or effects on an occasion.

    A special acts on its Creature's owner. A rule, and the day's Weather, act on every player.
    """

    hints = dict.fromkeys(("when", "if"), 'Use "on" for an occasion, or "while" for a condition.')

    text: Text | None = None
    while_: Formula | None = None
    bonus: dict[Word, Formula] = Field({})
    permits: Series[Word] = ()
    """The Moves that it allows. Nobody may make them unless some provision allows it."""
    on: Series[Word] = ()
    effects: Effects = ()

    @property
    def happens_once(self) -> bool:
        return False


class Special(Provision):
    """A provision of a template. It acts on the owner of a Creature that has such a part."""

    pair: Word | None = None
    """The name of its pair, if any. Of the specials that share that name, only one acts."""


class GameWideProvision(Provision):
    """The provision of a rule or a Weather."""

    once: Flag = False
    """Whether its effects happen once for the whole game, and not to each player."""

    @property
    def happens_once(self) -> bool:
        return self.once


class Template(Model):
    """A kind of Bodypart."""

    hints = dict.fromkeys(("while", "bonus", "permits", "on", "effects"), 'Put it under "special".')

    text: Text | None = None
    type: Word = "torso"
    rarity: Number = 0
    figures: dict[Word, Signed] = Field({})
    special: Special | None = None
    retired: Flag = False


class Weather(GameWideProvision):
    title: Name | None = None
    on: Series[Word] = ("weather",)
    retired: Flag = False


class Key(Model):
    """A key that a player fills in when sending a Move, such as `target`."""

    is_: Annotated[KeyKind, one_of(*get_args(KeyKind))] = Field(
        description=join_words(get_args(KeyKind), "or")
    )
    text: Text | None = None
    optional: Flag = False
    among: Series[Word] = ()
    from_: Reference | None = None
    where: Requirements = ()
    """What a part must satisfy to be chosen. Of those that do, `prefer` and `lowest` pick one."""
    prefer: Formula | None = None
    lowest: Formula | None = None

    @property
    def title(self) -> str:
        """What the key stands for, such as "another player"."""
        return (self.text or _DEFAULT_KEY_TITLES[self.is_]).removesuffix(_HOW_TO_NAME_A_PART)

    @property
    def description(self) -> str:
        """What a player should write for the key, such as "another player's login"."""
        match self.is_:
            case "choice":
                return ": ".join(filter(None, (self.text, join_words(self.among, "or"))))
            case "part":
                return self.title + _HOW_TO_NAME_A_PART
            case "player" if not self.text:
                return "another player's login"
        return self.title


_HOW_TO_NAME_A_PART = ", by name or id"
_DEFAULT_KEY_TITLES = {
    "player": "another player",
    "part": "a part",
    "number": "a whole number",
    "name": "a few words",
    "choice": "one of these",
}


class MoveRule(Model):
    """The article that defines a Move."""

    hints: ClassVar = {
        "target": 'Write "keys: {target: player}".',
        **dict.fromkeys(("when", "while", "if", "only-if"), 'Write a condition under "requires".'),
    }

    title: Name
    text: Text | None = None
    told: Text | None = None
    """The words with which the history describes the Move. Names in braces are filled in."""
    quiet: Flag = False
    """Whether the history describes only its effects."""
    anytime: Flag = False
    """Whether it can also be made between Rounds."""
    under: Series[Word] = ()
    """The rules that it belongs to. It is refused while one of them is marked."""
    keys: dict[OneWord, Annotated[Key, short_for("is")]] = Field({})
    cost: dict[Word, Formula] = Field({})
    requires: Requirements = ()
    effects: Effects = ()


class Ruling(Model):
    """A decision on something that the original rules leave open."""

    number: Number
    text: Text
    departs: Flag = False
    """Whether it differs from the original rules."""


class Rule(GameWideProvision):
    """A rule in prose, which may also have a bonus or effects. Built-in rules have subclasses."""

    title: Text
    ignored: Text | None = None
    """A sentence on what happens while the rule is marked."""
    rulings: OneOrMore[Ruling] = ()


class Winning(Rule):
    winners_title: Name


class Rolls(Rule):
    die: Number
    """How many sides the die has."""


class Creatures(Rule):
    body: Series[Name]
    """The templates of a new Creature, in body order."""


class Bodyparts(Rule):
    types: Series[Slug]


class GainingBodyparts(Rule):
    rarest: Number
    """The highest Rarity Number."""


class Attacks(Rule):
    spoils: Series[Word] = ()
    """The Attributes that an attacker takes from a player whose Creature is Dead."""


class Initiative(Rule):
    scores: OneOrMore[Formula] = ()
    """The formulas that compare the two Creatures. The first that differs decides."""


class Blows(Rule):
    aim: Formula
    """The formula for the Roll that aims at an unbroken part."""
    strike: Formula
    """The formula for the Roll that breaks that part."""


KINDS: dict[str, type[Model]] = {
    "attribute": Attribute,
    "template": Template,
    "weather": Weather,
    "move": MoveRule,
    "rule": Rule,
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
