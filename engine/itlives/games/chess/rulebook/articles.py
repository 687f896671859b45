"""The models of Chess's own articles."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, model_validator

from itlives.games.chess.geometry.grid import FILES, MAX_RANKS
from itlives.rules import fields
from itlives.rules.fields import (
    Flag,
    FromText,
    Name,
    OneOrMore,
    Series,
    Text,
    Word,
    between,
    choice_among,
    one_of,
    short_for,
)
from itlives.rules.formula import Formula
from itlives.rules.model import Model
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import articles
from itlives.rules.rulebook.articles import Rule
from itlives.rules.words import join_words, quoted

ANYWHERE = "anywhere"
EVERY_PIECE = "all"
LAST_RANK = 0
MAX_LEAP = 4
ANY_DISTANCE = len(FILES)

DIRECTIONS: Mapping[str, tuple[tuple[int, int], ...]] = {
    "forwards": ((0, 1),),
    "backwards": ((0, -1),),
    "sideways": ((-1, 0), (1, 0)),
    "straight": ((0, 1), (0, -1), (-1, 0), (1, 0)),
    "diagonally": ((-1, 1), (1, 1), (-1, -1), (1, -1)),
    "diagonally-forwards": ((-1, 1), (1, 1)),
    "diagonally-backwards": ((-1, -1), (1, -1)),
}
"""The steps of each direction, in files and ranks."""


def _read_direction(value: object) -> str:
    """Read a direction, also as "forward" or "diagonal"."""
    word = re.sub(r"ward\b", "wards", re.sub(r"diagonal\b", "diagonally", fields.word(value)))
    return choice_among(*DIRECTIONS)(word)


def _read_leap(value: object) -> tuple[int, int] | str:
    if (word := fields.word(value)) == ANYWHERE:
        return ANYWHERE
    match = re.fullmatch(f"([0-{MAX_LEAP}])-?(?:by|x)-?([0-{MAX_LEAP}])", word)
    if not match or match[1] == match[2] == "0":
        fix = f'Write two numbers up to {MAX_LEAP}, as a knight\'s "2 by 1", or "{ANYWHERE}".'
        raise Refusal("bad-value", f"{quoted(str(value))} is not a leap. {fix}")
    return int(match[1]), int(match[2])


def _read_letter(value: object) -> str:
    if not re.fullmatch("[A-WYZ]", letter := fields.name(value).upper()):
        reason = f'{quoted(str(value))} can\'t be its letter. Use one from A to Z, but not "X".'
        raise Refusal("bad-value", reason)
    return letter


def _read_series(names: Mapping[str, int], example: str) -> FromText:
    """Return the annotation for a list of files or ranks. An item may be a range."""

    def read(value: object) -> tuple[int, ...]:
        found: list[int] = []
        for item in fields.split_at_commas(value):
            ends = [names.get(end, -1) for end in fields.word(item).split("-to-")]
            if -1 in ends or ends[2:] or ends != sorted(ends):
                raise Refusal("bad-value", f"{quoted(str(item))} is not clear. Write {example}.")
            found += range(ends[0], ends[-1] + 1)
        return tuple(dict.fromkeys(found))

    return FromText(read)


def _read_squares(value: object) -> tuple[str, ...]:
    items = fields.split_at_commas(value)
    names = [name for item in items for name in fields.text(item).lower().split()]
    for name in names:
        if not re.fullmatch("[a-j][1-9]", name):
            raise Refusal("bad-value", f"{quoted(name)} is not a square. Write one such as d4.")
    return tuple(dict.fromkeys(names))


def _read_turns(value: object) -> int | None:
    return None if fields.word(value) == "all" else fields.number_between(1, 99, value)


_Directions = Series[Annotated[str, FromText(_read_direction)]]
_Distance = Annotated[int, between(1, ANY_DISTANCE)]
_FILES = {name: number for number, name in enumerate(FILES, 1)}
_RANKS = {"last": LAST_RANK, **{str(number): number for number in range(1, MAX_RANKS + 1)}}


class Zone(Model):
    """Some squares, as White sees them. For Black, the ranks count from the other end."""

    title: Name
    text: Text | None = None
    squares: Annotated[tuple[str, ...], FromText(_read_squares)] = ()
    files: Annotated[tuple[int, ...], _read_series(_FILES, '"a", or "c to f"')] = ()
    ranks: Annotated[tuple[int, ...], _read_series(_RANKS, '"2", "last", or "1 to 4"')] = ()


class Movement(Model):
    """One way in which a piece moves. It has one of `step`, `slide`, `leap` and `as`."""

    step: _Directions = ()
    """It goes one square in one of these directions."""
    slide: _Directions = ()
    """It goes any distance over empty squares."""
    leap: Annotated[tuple[int, int] | str | None, FromText(_read_leap)] = None
    """It goes so many squares one way and so many the other, whatever is between."""
    as_: Word | None = None
    """It moves as this other piece does."""
    up_to: _Distance | None = None
    """The most squares of a slide, or the most leaps in a straight line."""
    only: Annotated[str, one_of("move", "capture", "swap")] | None = None
    over: Annotated[int, between(0, 2)] = 0
    """The most pieces that a slide can pass over."""
    wraps: Flag = False
    """Whether it can leave the board at one side and come back at the other."""
    from_: Word | None = None
    """The zone where it must start."""
    to: Word | None = None
    """The zone where it must end."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        ways = {"step": self.step, "slide": self.slide, "leap": self.leap, "as": self.as_}
        if sum(map(bool, ways.values())) != 1:
            keys = join_words(map(quoted, ways), "or")
            raise Refusal(
                "missing-key", f"Give each way of moving one of {keys}, and its own dash."
            )
        if self.leap == ANYWHERE and self.only not in ("move", "swap"):
            reason = 'A leap to anywhere can\'t capture. Add "only: move" or "only: swap".'
            raise Refusal("bad-value", reason, "leap")
        for key, value in (("up-to", self.up_to), ("over", self.over)):
            if value and (self.step or self.leap == ANYWHERE):
                raise Refusal("no-effect", f'"{key}" does nothing here. Use "slide".', key)
        return self


class PieceRule(Model):
    """A kind of piece."""

    hints: ClassVar = {
        **dict.fromkeys(("step", "slide", "leap", "as"), 'Put it in a list under "moves".'),
        "captures": 'Add a way of moving with "only: capture" to its "moves".',
    }

    title: Name
    text: Text | None = None
    letter: Annotated[str, FromText(_read_letter)] = Field(
        description="the letter that stands for it in notation, such as A"
    )
    moves: OneOrMore[Annotated[Movement, short_for("as")]] = Field(
        description='the ways in which it moves, such as "[bishop, knight]"'
    )
    range: _Distance | None = None
    """The most squares of any of its slides, or the most leaps in a line."""
    royal: Flag = False
    """Whether it must be kept out of check."""
    castles_with: Word | None = None
    en_passant: Flag = False
    """Whether it captures en passant, and can be captured so."""
    resets_clock: Flag = False
    """Whether its move restarts the count of fifty moves, as a capture does."""
    shoots: Flag = False
    """Whether it stays on its square when it captures."""
    promotes_to: Series[Word] = ()
    promotes_in: Word | None = None
    """The zone where it must be promoted."""


class Card(Model):
    """A small Change to one game."""

    title: Name
    text: Text | None = None
    for_: Annotated[str, one_of("player", "opponent", "both")] = "player"
    """Whose pieces follow the changed rules."""
    turns: Annotated[int | None, FromText(_read_turns)] = 1
    """For how many of their turns. It is None for `all`, which lasts until the game ends."""
    edits: OneOrMore[Any] = Field(description='its edits, such as "- alter piece: knight"')


class Key(articles.Key):
    """In Chess, a key may also name one of the sender's running games."""

    is_: Annotated[str, one_of(*articles.KEY_KINDS, "board")] = Field(
        description="its kind, such as player, number or board"
    )

    @property
    def title(self) -> str:
        return (self.text or "the game's number") if self.is_ == "board" else super().title


class MoveRule(articles.MoveRule):
    keys: dict[fields.OneWord, Annotated[Key, short_for("is")]] = Field({})  # type: ignore[assignment]


class Ending(articles.Ending):
    """Its conditions see one game's board. `when` is tested for the player whose turn it is."""

    claim: Formula | None = None
    """A player for whom this holds can end the game with the Move "claim"."""


class Opening(Rule):
    position: Text = Field(title="The opening position, in FEN")


class Moving(Rule):
    frozen: Series[Word] = Field((), title="Pieces that may not move")
    spared: Series[Word] = Field((), title="Pieces that may not be captured")
    no_retreat: Flag = Field(False, title="No piece may move backwards")
    must_capture: Flag = Field(False, title="A player who can capture must do so")
    range: _Distance | None = Field(None, title="The most squares that any piece slides")


class CardRule(Rule):
    hand: Annotated[int, between(1, 6)] = Field(title="Cards in a hand")
    draw_after: Annotated[int, between(0, 99)] = Field(title="Turns until a card is replaced")


def keys_that_a_card_alters(model: type[Model]) -> set[str]:
    """Take `PieceRule` or `Moving`."""
    return model.known_keys().keys() - {*Rule.known_keys(), "letter", "royal"}


KINDS: Mapping[str, type[Model]] = {
    **articles.KINDS,
    "move": MoveRule,
    "ending": Ending,
    "piece": PieceRule,
    "zone": Zone,
    "card": Card,
}

BUILT_IN_RULES: Mapping[str, type[Rule]] = {
    "game": articles.About,
    "opening": Opening,
    "moving": Moving,
    "cards": CardRule,
    **dict.fromkeys(("notation", "replies"), Rule),
}
