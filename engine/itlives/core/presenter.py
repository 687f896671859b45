"""How a Subgame shows itself to people. It gives plain data; the views and the site draw it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from itlives.core.bots import Troupe
from itlives.core.coverage import Coverage
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.offers import Caution, Choice, Composer, Glance, Meter, Preset
from itlives.core.outcome import Event, Outcome
from itlives.core.sealing import Secret
from itlives.core.subgame import Subgame
from itlives.language.refusal import Refusal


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


class Errand(NamedTuple):
    """A Move that is due from an official whose work is left to the workflows."""

    keys: Callable[[Secret], dict[str, Any]]
    """All of them. A `Refusal` says that this is the wrong secret."""
    is_first: bool
    """Any secret will do, and the errands that follow need the same."""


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
    depends_on: Callable[[Any, Mapping[str, Any], Refusal | None], set[str] | None] = _none
    """From a Move's keys: the parts of the state that decide this refusal, or else how it plays.
    A part is a balance, an Attribute or a name of the game's choosing. None means all of them."""
    alters: Callable[[str], Collection[str] | None] = _none
    """The parts of its state that a kind of event changes. None means all of them."""
    may_alter: Callable[[Any, str], set[str] | None] = _none
    """The Attributes that a Move could change, whatever the state. None means all of them."""
    watches: Callable[[Any], Collection[str]] = _empty
    """The parts of the state that it tests after a Move of any game."""
    most_work: Callable[[Any, str], int] = lambda *_: 0
    """For a Move whose work the dice can change: the most, in the units of `language.work`."""
    clear_caches: Callable[[Any], None] = _none
    """Empties the caches that it shares with its copies, so that work always counts the same."""
    choices: Callable[[Any, Mapping[str, str], str], Sequence[Choice] | None] = _none
    """From a Move's keys so far: what one more could be, legal or not. None if it is free."""
    pins: Callable[[Any, Mapping[str, str]], Mapping[str, str]] = lambda *_: {}
    """From a Move's keys so far: those that keep it from playing later than is meant."""
    presets: Callable[[Any, str], Sequence[Preset]] = _empty
    """From its state, and a Move's name."""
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
    delegators: Callable[[Any], Iterable[str]] = _empty
    """Those of them who have left its work to the workflows."""
    errand: Callable[[Any], Errand | None] = _none
    alarm: Callable[[Any, Sequence[Entry]], str | None] = _none
    """From its state and the log: why its sealed orders are no longer secret."""
    rulebook: str = ""
    """The address of its rules, if not its name. A Move's are at `#move-NAME` there."""

    @property
    def rules_address(self) -> str:
        return self.rulebook or f"{self.rules.name}/"
