"""How a Subgame shows itself to people. It gives plain data; the views and the site draw it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from itlives.core.bots import Troupe
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.outcome import Event, Outcome
from itlives.core.sealing import Secret
from itlives.core.subgame import Subgame


class Clause(NamedTuple):
    """Part of a sentence. It is in the past tense, so that subjects can share a predicate."""

    subject: str
    predicate: str
    owner: str = ""
    """Tells apart two subjects that players have given one name."""


class Grid(NamedTuple):
    """A table for a terminal."""

    title: str
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[str | int]] = ()


class Choice(NamedTuple):
    """Something that a key of a Move could be."""

    value: str
    label: str = ""
    shown: str = ""
    """Both in one, for a narrow list in which the value would say little."""
    fills: Mapping[str, str] = {}
    """What other keys then most likely are, such as a listing's price or a part's owner."""


LONG = 40
"""A longer list of choices is cut short, so a game puts the likeliest of such a list first."""


class Preset(NamedTuple):
    """Ready-made keys for a Move."""

    name: str
    summary: str
    keys: Mapping[str, str]


class Caution(NamedTuple):
    """What the sender of a legal Move may not have meant."""

    code: str
    text: str


class Glance(NamedTuple):
    """The exact odds of a Move's first dice, for where playing every fall would take too long."""

    chances: Sequence[tuple[str, Fraction]]
    falls: int
    """About how many ways they can fall."""


class Meter(NamedTuple):
    """A number of a player's that their Moves use up or run up."""

    name: str
    """As events have it, under `attribute`."""
    title: str
    value: int
    least: int
    fatal: int | None = None
    """The level that loses them the game."""


class Errand(NamedTuple):
    """A Move that is due from an official whose work is left to the workflows."""

    keys: Callable[[Secret], dict[str, Any]]
    """All of them. A `Refusal` says that this is the wrong secret."""
    is_first: bool
    """Any secret will do, and the errands that follow need the same."""


class Story(NamedTuple):
    """Something that is worth a headline."""

    entry: Entry
    weight: int
    """From 1 to 100. From `TURNING_POINT` up, it changes the game."""
    headline: str
    emblem: str
    """A drawing, as in `it-lives/scenery#crown`."""
    summary: str | None = None
    """For the news of a whole Nday, which follows its `entry` but is not about it."""
    picture: tuple[str, object] | None = None
    """A Subgame, and something for it to draw in place of the emblem."""


TURNING_POINT = 40


@dataclass(frozen=True, slots=True)
class Page:
    """A page of the site."""

    address: str
    """From the site's root, as in `market/`."""
    title: str
    """Never a player's free text, since the theme prints it raw."""
    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    in_menu: bool = False
    searched: bool = True


class Coverage(NamedTuple):
    """A Subgame's share of the site."""

    pages: Sequence[Page]
    stories: Sequence[Story] = ()
    desk: object = None
    """For the macros in its `coverage.html`, if it has any to add to the ledger's own pages."""


class Composer(NamedTuple):
    """A Subgame's own way to write Moves, at the top of one player's Play page."""

    template: str
    """It is given `composer`, and brings its own script and styles."""
    context: Any
    places: Sequence[str] = ()
    """One for each decision that is awaited. An unsent Move for any other is dropped."""


def _none(*_: object) -> None:
    return None


def _empty(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, slots=True)
class Game:
    """A Subgame as the list of games holds it."""

    rules: type[Subgame]
    tell: Callable[[Event], Clause | None]
    """For an event of its own kinds."""
    foretell: Callable[[Any, Any, Outcome], Iterable[str]]
    """From its state before and after a Move: what came of it, in the present tense."""
    grids: Callable[[Any], Iterable[Grid]]
    cover: Callable[[Any, Ledger, Sequence[Any]], Coverage]
    """From its state, and a snapshot for each Nday so far."""
    bots: Troupe
    snapshot: Callable[[Any], Any] = _none
    """What its pages need of its state as an Nday ends. Later Moves must not alter it."""
    cautions: Callable[[Any, str, Outcome], Iterable[Caution]] = _empty
    """From its state after a Move, and the Move's player."""
    choices: Callable[[Any, Mapping[str, str], str], Sequence[Choice] | None] = _none
    """From a Move's keys so far: what one more could be, legal or not. None if it is free."""
    pins: Callable[[Any, Mapping[str, str]], Mapping[str, str]] = lambda *_: {}
    """From a Move's keys so far: those that keep it from playing later than is meant."""
    presets: Mapping[str, Sequence[Preset]] = field(default_factory=dict)
    """By Move."""
    cost: Callable[[Any, str], str | None] = _none
    """Of a Move, in the rulebook's words, with formulas in backticks."""
    glance: Callable[[Any, Mapping[str, str]], Glance | None] = _none
    """From all the keys of a legal Move."""
    meters: Callable[[Any, str], Sequence[Meter]] = _empty
    """Empty for someone who is not in the game."""
    entrance: str | None = None
    """The Move by which one gets in."""
    grave: Sequence[str] = ()
    """The Moves that give something up for good, which the Play page has its player confirm."""
    composer: Callable[[Any, str], Composer | None] = _none
    """From its state, and the login of a seat."""
    preview: Callable[[Any, Any, str], object] = _none
    """From its state before and after a player's Move: something to draw, or None."""
    officials: Callable[[Any], Iterable[str]] = _empty
    """Those who hold a post in it now."""
    errand: Callable[[Any], Errand | None] = _none
    alarm: Callable[[Any, Sequence[Entry]], str | None] = _none
    """From its state and the log: why its sealed orders are no longer secret."""
    rulebook: str = ""
    """The address of its rules, if not its name. A Move's are at `#move-NAME` there."""

    @property
    def rules_address(self) -> str:
        return self.rulebook or f"{self.rules.name}/"


def player_address(login: str, under: str = "players") -> str:
    """Without dots, so that no login can pose as a file, and without brackets."""
    return f"{under}/{login.replace('.', '~').replace('[bot]', '~~bot')}/"
