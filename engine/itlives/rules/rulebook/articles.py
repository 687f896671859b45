"""A model for each kind of article that every game's rulebook can have."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import Field

from itlives.rules import fields, limits, work
from itlives.rules.effects import Effects
from itlives.rules.fields import (
    ByLanguage,
    Count,
    Flag,
    FromText,
    Name,
    Number,
    OneOrMore,
    OneWord,
    Series,
    Signed,
    Text,
    Word,
    between,
    choice_among,
    one_of,
    short_for,
)
from itlives.rules.formula import Formula, Reference
from itlives.rules.model import Model
from itlives.rules.refusal import Refusal
from itlives.rules.requirement import Requirements
from itlives.rules.words import join_words

BALANCES = {"points": "point", "shillings": "shilling"}
"""The balances in an account, each with its singular form."""

Value = int | str
"""What an Attribute holds. Anything but a number is a string, and "" is nobody or nothing."""

UNLIMITED = 0
"""The `most` of a template that may have any number of things."""

SeenBy = Annotated[str, one_of("everyone", "owner", "nobody")]
"""Who can see an Attribute or the things in a place. The Scribe always can."""

_BASIC_KEY_KINDS = ("player", "part", "number", "name", "choice")
KEY_KINDS = (*_BASIC_KEY_KINDS, "text", "account", "thing", "place", "template", "change")
_RANGE = re.compile("(-?[0-9]{1,4}) +to +(-?[0-9]{1,4})")


def is_id(name: str) -> bool:
    """Return whether a name reads as the id of a part, a thing, an offer or a Change."""
    return re.fullmatch("[ptoc]-?[0-9]+", name) is not None


def read_value(value: object) -> Value:
    if re.fullmatch("[+-]?[0-9][0-9,.]*", fields.text(value)):
        return fields.signed(value)
    return "" if (word := fields.word(value)) in ("nobody", "nothing") else word


def _read_values(value: object) -> tuple[Value, ...]:
    """Read a list of values, or a range such as `1 to 13`."""
    if isinstance(value, str) and (ends := _RANGE.fullmatch(value.strip())):
        values = range(int(ends[1]), int(ends[2]) + 1)
        if not 0 < len(values) <= limits.THINGS:
            reason = f"A range goes upwards, and has at most {limits.THINGS:,} numbers."
            raise Refusal("out-of-range", f'{reason} Write one such as "1 to 13".')
        work.spend(work.MEMBER * len(values))
        return tuple(values)
    return tuple(map(read_value, fields.split_at_commas(value)))


def _read_most(value: object) -> int:
    if fields.word(value) == "unlimited":
        return UNLIMITED
    return fields.number_between(1, limits.THINGS, value)


class Attribute(Model):
    """A value that each account, player, thing or place has, or that the game has."""

    extended_keys = ("is", "among", "equals", "hidden", "lasting", "seen-by", "text")

    title: Name
    one: Name | None = None
    """The singular, such as "Turn", if it differs from the title."""
    of: Annotated[str, ByLanguage(choice_among("player", "creature", "game"), fields.word)] = (
        "player"
    )
    min: Signed = 0
    max: Signed = limits.CEILING
    default_: Annotated[Value | None, ByLanguage(fields.signed, read_value)] = None
    vital: Flag = False
    """Whether a Creature is Incapacitated when this is 0."""
    is_: Annotated[str, one_of("number", "word", "player", "thing", "place", "part")] = "number"
    among: Series[Word] = ()
    """The words that it can hold. Without them, a word is any name that a player writes."""
    equals: Formula | None = None
    """If set, it is calculated from other values and never stored."""
    hidden: Flag = False
    """Whether it is kept out of tables and stories."""
    lasting: Flag = False
    """Whether it keeps its value when a contest ends. That of an account always does."""
    seen_by: SeenBy = "everyone"
    text: Text | None = None

    @property
    def default(self) -> int:
        """The number that it starts at."""
        if isinstance(self.default_, int):
            return self.default_
        return max(self.min_value, min(0, self.max))

    @property
    def start(self) -> Value:
        """The value that it starts at, whatever its kind."""
        if self.default_ is not None:
            return self.default_
        return self.default if self.is_ == "number" else next(iter(self.among), "")

    @property
    def min_value(self) -> int:
        """The lowest value that `default`, or a template's figure, may have.

        A Creature's `min` limits only the sum of its parts, so one part's figure may still be 0.
        """
        return min(0, self.min) if self.of == "creature" else self.min

    def clamp(self, value: int) -> int:
        """Return the value, limited to the range from `min` to `max`."""
        return self.min if value < self.min else self.max if value > self.max else value

    def unit(self, number: int) -> str:
        """Return the word that follows a number, such as "Turn" or "Turns"."""
        return self.one if number == 1 and self.one else self.title


class Provision(Model):
    """What a rule or a thing does: a bonus, a permission, or effects on an occasion."""

    hints = dict.fromkeys(("when", "if"), 'Use "on" for an occasion, or "while" for a condition.')
    extended_keys = ("every",)

    text: Text | None = None
    while_: Formula | None = None
    bonus: dict[Word, Formula] = Field({})
    permits: Series[Word] = ()
    """The Moves that it allows. Nobody may make them unless some provision allows it."""
    on: Series[Word] = ()
    effects: Effects = ()
    every: Count | None = None
    """If set, its effects happen only on Ndays whose number is a multiple of this."""

    @property
    def happens_once(self) -> bool:
        return False

    @property
    def pair_name(self) -> str | None:
        """Of the provisions that share this name, only the first acts."""
        return None


class GameWideProvision(Provision):
    """A provision that acts on every player."""

    once: Flag = False
    """Whether its effects happen once for the whole game, and not to each player."""

    @property
    def happens_once(self) -> bool:
        return self.once


class Template(Provision):
    """A kind of thing, such as a card or a loan. Its effects happen for each such thing."""

    tags: Series[Word] = ()
    figures: dict[Word, Annotated[Value, FromText(read_value)]] = Field({})
    """The values that its things' Attributes start at."""
    in_: Word | None = None
    """The place for the things that the game starts with."""
    copies: Annotated[int, between(0, limits.THINGS)] | None = None
    variants: dict[Word, Annotated[tuple[Value, ...], FromText(_read_values)]] = Field({})
    """The game starts with a thing for each combination of these values."""
    most: Annotated[int | None, FromText(_read_most)] = None
    called: Name | None = None
    """The pattern for a thing's name, such as "{rank} of {suit}"."""
    plural: Name | None = None
    hidden: Flag = False
    lasting: Flag = False
    retired: Flag = False

    @property
    def stock(self) -> int:
        """How many of its things the game starts with."""
        count = self.copies if self.copies is not None else int(bool(self.in_ or self.variants))
        for values in self.variants.values():
            count *= len(values)
        return count

    @property
    def limit(self) -> int:
        """How many of its things there can be at once, or `UNLIMITED`."""
        return (self.stock or limits.CROWD) if self.most is None else self.most


class Place(Model):
    """Where things are: a deck, each player's hand, or one place on a map."""

    title: Name
    text: Text | None = None
    of: Annotated[str, one_of("game", "player")] = "game"
    seen_by: SeenBy = "everyone"
    neighbours: Series[Word] = ()
    """Naming a neighbour here also makes this place its neighbour."""
    tags: Series[Word] = ()
    figures: dict[Word, Annotated[Value, FromText(read_value)]] = Field({})


class Key(Model):
    """A key that a player fills in when sending a Move, such as `target`."""

    extended_keys = ("as", "min", "max", "default", "usual", "self", "newcomer")

    is_: Annotated[str, ByLanguage(choice_among(*_BASIC_KEY_KINDS), choice_among(*KEY_KINDS))] = (
        Field(description="its kind, such as player, number or choice")
    )
    text: Text | None = None
    optional: Flag = False
    among: Series[Word] = ()
    from_: Reference | None = None
    where: Requirements = ()
    """What a thing must satisfy to be chosen. Of those that do, `prefer` and `lowest` pick one."""
    prefer: Formula | None = None
    lowest: Formula | None = None
    as_: OneWord | None = None
    """Its name in formulas, if its own name means something else there."""
    min: Signed = 0
    max: Signed = limits.NUMBER
    default_: Annotated[Value | None, FromText(read_value)] = None
    usual: Formula | None = None
    """The number that forms and bots suggest."""
    self_: Flag = False
    """Whether a player may name themselves."""
    newcomer: Flag = False
    """Whether an offer may be made to someone with no account. They get one by accepting."""

    @property
    def title(self) -> str:
        """What the key stands for, such as "another player"."""
        default = "a player" if self.self_ else _DEFAULT_KEY_TITLES[self.is_]
        return (self.text or default).removesuffix(_BY_NAME_OR_ID)

    @property
    def description(self) -> str:
        """What a player should write for the key, such as "another player's login"."""
        match self.is_:
            case "choice":
                return ": ".join(filter(None, (self.text, join_words(self.among, "or"))))
            case "part" | "thing":
                return self.title + _BY_NAME_OR_ID
            case "player" | "account" if not self.text:
                return f"{self.title}'s login"
        return self.title

    @property
    def most_characters(self) -> int:
        return min(self.max, limits.TEXT)

    @property
    def is_chosen(self) -> bool:
        """Whether its value is looked up in a group, which may depend on the other keys."""
        return self.is_ in ("part", "thing", "place")


_BY_NAME_OR_ID = ", by name or id"
_DEFAULT_KEY_TITLES = {
    **{kind: f"a {kind}" for kind in ("part", "thing", "place", "template")},
    **dict.fromkeys(("player", "account"), "another player"),
    "number": "a whole number",
    "name": "a few words",
    "text": "some words",
    "choice": "one of these",
    "change": "a pending Change",
}


class MoveRule(Model):
    """The article that defines a Move."""

    hints: ClassVar = {
        "target": 'Write "keys: {target: player}".',
        **dict.fromkeys(("when", "while", "if", "only-if"), 'Write a condition under "requires".'),
    }
    extended_keys = ("by", "joins", "consent", "cooldown", "times", "keeps-turn")

    title: Name
    text: Text | None = None
    told: Text | None = None
    """The words with which the history describes the Move. Names in braces are filled in."""
    quiet: Flag = False
    """Whether the history describes only its effects."""
    anytime: Flag = False
    """In It Lives!, whether it can also be made between Rounds."""
    under: Series[Word] = ()
    """The rules that it belongs to. It is refused while one of them is marked."""
    keys: dict[OneWord, Annotated[Key, short_for("is")]] = Field({})
    cost: dict[Word, Formula] = Field({})
    requires: Requirements = ()
    effects: Effects = ()
    by: Annotated[str, one_of("player", "anyone", "shelley")] = "player"
    joins: Flag = False
    """Whether it makes its sender a player, if they are not one yet."""
    consent: OneWord | None = None
    """A key that names a player. The Move is then an offer, and plays when they accept it."""
    cooldown: Count | None = None
    """A player may make it only `times` times in this many Ndays."""
    times: Annotated[int, between(1, limits.CROWD)] = 1
    keeps_turn: Flag = False

    @property
    def variables(self) -> dict[str, Key]:
        """Its keys, by their names in formulas."""
        return {key.as_ or name: key for name, key in self.keys.items()}


class Phase(Model):
    """A period in which certain Moves can be made."""

    title: Name
    text: Text | None = None
    moves: Series[Word] = ()
    """A Move that some phase lists can be made only in the phases that list it."""
    who: Formula | None = None
    otherwise: Text | None = None
    """The refusal's message for a player who does not meet `who`."""
    turns: Flag = False
    """Whether the players act one after another. The deadline is then for each turn."""
    sealed: Flag = False
    """Whether each player sends one of its Moves in secret. They all play as it closes."""
    ndays: Formula | None = None
    whole: Flag = False
    """Whether only whole Ndays count, so that a late start never shortens it."""
    until: Formula | None = None
    opening: Effects = ()
    closing: Effects = ()
    then: Word | None = None


class Ending(Model):
    """One way in which a contest ends. Its effects happen to each winner."""

    title: Name
    text: Text | None = None
    when: Formula | None = None
    winners: Formula | None = None
    """What a player must meet to win. Without `when`, the contest ends once someone does."""
    effects: Effects = ()


class Ruling(Model):
    """A decision on something that the original rules leave open."""

    number: Number
    text: Text
    departs: Flag = False
    """Whether it differs from the original rules."""


class Rule(GameWideProvision):
    """A rule in prose, which may also have a bonus or effects.

    A built-in rule is a subclass. Each key that it adds needs a `title`, for the rulebook's page.
    """

    title: Text
    ignored: Text | None = None
    """A sentence on what happens while the rule is marked."""
    rulings: OneOrMore[Ruling] = ()


class About(Rule):
    """The rule `game`, which describes a game that is nothing but a rulebook."""

    title: Name
    contest: OneWord = Field("game", title="One contest is called")
    players: Annotated[int, between(1, limits.CROWD)] | None = Field(None, title="Most players")
    makes: Series[Annotated[str, one_of(*BALANCES)]] = Field((), title="It may create")
    quiet: Flag = Field(False, title="Keeps its log short")


KINDS: Mapping[str, type[Model]] = {
    "attribute": Attribute,
    "template": Template,
    "place": Place,
    "move": MoveRule,
    "rule": Rule,
    "phase": Phase,
    "ending": Ending,
}
