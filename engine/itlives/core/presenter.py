"""How a Subgame shows itself to people. It gives plain data; the views and the site draw it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.outcome import Event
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


@dataclass(frozen=True, slots=True)
class Game:
    """A Subgame as the list of games holds it."""

    rules: type[Subgame]
    tell: Callable[[Event], Clause | None]
    """For an event of its own kinds."""
    grids: Callable[[Any], Iterable[Grid]]
    pages: Callable[[Any, Ledger], Iterable[Page]]


def player_address(login: str) -> str:
    """Without dots, so that no login can pose as a file, and without brackets."""
    return f"players/{login.replace('.', '~').replace('[bot]', '~~bot')}/"
