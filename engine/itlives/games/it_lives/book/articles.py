"""The shape of each kind of article. What the standard ones say is in `data/`."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, get_args

from pydantic import Field

from itlives.language import limits
from itlives.language.edits import Label
from itlives.language.effects import Effects
from itlives.language.fields import (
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
from itlives.language.formula import Formula, Reference
from itlives.language.model import Model
from itlives.language.requirement import Requirements
from itlives.language.words import series

Holder = Literal["player", "creature", "game"]
KeyKind = Literal["player", "part", "number", "name", "choice"]


class Attribute(Model):
    title: Name
    one: Name | None = None
    """The word for one of it, where that is not the title."""
    of: Annotated[Holder, one_of(*get_args(Holder))] = "player"
    min: Signed = 0
    max: Signed = limits.CEILING
    default_: Signed | None = None
    vital: Flag = False
    """Whether a Creature's status depends on it."""

    @property
    def default(self) -> int:
        return max(self.least, min(0, self.max)) if self.default_ is None else self.default_

    @property
    def least(self) -> int:
        """For a default or a figure. A Creature's `min` holds the sum, and its parts may have 0."""
        return min(0, self.min) if self.of == "creature" else self.min

    def held(self, value: int) -> int:
        """The value, stopped at the edge of the range."""
        return self.min if value < self.min else self.max if value > self.max else value

    def unit(self, number: int) -> str:
        return self.one if number == 1 and self.one else self.title


def starting_values(attributes: Mapping[str, Attribute], held: Mapping[str, int]) -> dict[str, int]:
    """For each Attribute, what is held already or else its default."""
    return {name: held.get(name, attribute.default) for name, attribute in attributes.items()}


class Provision(Model):
    """What a special does for its wearer, a Weather on its day, and a rule for every player."""

    hints = dict.fromkeys(("when", "if"), 'Use "on" for an occasion, or "while" for a condition.')

    text: Text | None = None
    while_: Formula | None = None
    bonus: dict[Word, Formula] = Field({})
    permits: Series[Word] = ()
    """Moves that nobody else may make."""
    on: Series[Word] = ()
    effects: Effects = ()

    @property
    def happens_once(self) -> bool:
        return False


class Special(Provision):
    pair: Word | None = None
    """The specials of one pair act once between them."""


class General(Provision):
    """One that is not any one player's."""

    once: Flag = False
    """Its effects happen once for the whole game, and not to each player."""

    @property
    def happens_once(self) -> bool:
        return self.once


class Template(Model):
    hints = dict.fromkeys(("while", "bonus", "permits", "on", "effects"), 'Put it under "special".')

    text: Text | None = None
    type: Word = "torso"
    rarity: Number = 0
    figures: dict[Word, Signed] = Field({})
    special: Special | None = None
    retired: Flag = False


class Weather(General):
    title: Name | None = None
    on: Series[Word] = ("weather",)
    retired: Flag = False


class Key(Model):
    """Something that a player names in a Move."""

    is_: Annotated[KeyKind, one_of(*get_args(KeyKind))] = Field(
        description=series(get_args(KeyKind), "or")
    )
    text: Text | None = None
    optional: Flag = False
    among: Series[Word] = ()
    from_: Reference | None = None
    where: Requirements = ()
    """Which of the parts of that name qualify."""
    prefer: Formula | None = None
    lowest: Formula | None = None

    @property
    def wanted(self) -> str:
        """What it stands for."""
        return (self.text or _KINDS_OF_KEY[self.is_]).removesuffix(_HOW)

    @property
    def meaning(self) -> str:
        """What to write for it."""
        match self.is_:
            case "choice":
                return ": ".join(filter(None, (self.text, series(self.among, "or"))))
            case "part":
                return self.wanted + _HOW
            case "player" if not self.text:
                return "another player's login"
        return self.wanted


_HOW = ", by name or id"
_KINDS_OF_KEY = {
    "player": "another player",
    "part": "a part",
    "number": "a whole number",
    "name": "a few words",
    "choice": "one of these",
}


class MoveRule(Model):
    hints: ClassVar = {
        "target": 'Write "keys: {target: player}".',
        **dict.fromkeys(("when", "while", "if", "only-if"), 'Write a condition under "requires".'),
    }

    title: Name
    text: Text | None = None
    told: Text | None = None
    """How the history opens its sentence, with names in braces filled in."""
    quiet: Flag = False
    """Its effects tell the whole story."""
    anytime: Flag = False
    """It needs no Round."""
    under: Series[Word] = ()
    """The rules that close it while they are marked."""
    keys: dict[OneWord, Annotated[Key, short_for("is")]] = Field({})
    cost: dict[Word, Formula] = Field({})
    requires: Requirements = ()
    effects: Effects = ()


class Ruling(Model):
    number: Number
    text: Text
    departs: Flag = False


class Rule(General):
    title: Text
    ignored: Text | None = None
    """What it means for it to be marked."""
    rulings: OneOrMore[Ruling] = ()


class Winning(Rule):
    winners_title: Name


class Rolls(Rule):
    die: Number


class Creatures(Rule):
    body: Series[Name]
    """The templates of a new Creature, in body order."""


class Bodyparts(Rule):
    types: Series[Slug]


class GainingBodyparts(Rule):
    rarest: Number


class Attacks(Rule):
    spoils: Series[Word] = ()
    """The Attributes that an attacker takes from a player whose Creature is Dead."""


class Initiative(Rule):
    scores: OneOrMore[Formula] = ()


class Blows(Rule):
    aim: Formula
    strike: Formula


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
"""Those that the engine carries out itself, unless they are marked. They can't be retired."""

SHELLEYS_MOVES = ("start-round", "end-round")
"""They are in the rulebook to be read and marked."""

SLAB = Label("rule", "slab")
FIXED = (SLAB, *(Label("move", name) for name in SHELLEYS_MOVES))
"""No Change can edit these."""
