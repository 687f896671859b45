"""Watches the replay, and notes whom each Move concerns and what it does to their amounts.

The amounts are compared before and after, because the log's events leave some changes out, such as
what a player starts with.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from itlives.games.base.narrator import Amounts, Narrator, narrator_of
from itlives.games.engine.game import RulebookGame
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame

_KEYS_WITH_A_LOGIN = ("player", "target", "giver")
_KEYS_WITH_LOGINS = {"winners", "named", "players", "bots", "bids"}
_KINDS_FOR_ALL_GAMES = {"nday-began", "applied", "upgraded", "decreed"}
"""After these events, or one with `winners`, anyone may have new amounts in any game."""


class Amount(NamedTuple):
    """How one of a player's numbers, such as Gold, has moved. One that they lack counts as 0."""

    game: str | None
    """This is None for points and shillings."""
    name: str
    title: str
    was: int
    now: int

    def __str__(self) -> str:
        return f"{self.title} {self.now:,} ({self.now - self.was:+,})"


_shared_amount = lru_cache(10_000)(Amount)  # A long game has 100,000, and few different ones.


class HistoryLine(NamedTuple):
    """One Move in one player's history."""

    entry: Entry
    events: tuple[Event, ...] = ()
    """Those of its events that are about the player."""
    amounts: tuple[Amount, ...] = ()
    """The player's amounts that it changed."""

    @property
    def is_dawn(self) -> bool:
        events = self.entry.events
        return bool(events) and events[0]["kind"] == "nday-began"


class HistoryRecorder:
    """Records the players' histories in one ledger, from its `found` on."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.lines = defaultdict[str, list[HistoryLine]](list)
        """The played Moves that concern each player, in the order of play."""
        self.latest = defaultdict[str | None, Amounts](dict)
        """What the players have now, by game."""
        self._narrators: dict[str, Narrator[Any]] = {}
        self._games_with_moves: set[str | None] = set()

    def record(self, entry: Entry) -> None:
        if entry.move == "roll" and not entry.game:  # It only brings the dice of other Moves.
            return
        events = defaultdict[str, list[Event]](list)
        for event in entry.events:
            for login in _logins_in(self.ledger, event):
                events[login].append(event)
        concerned = {entry.player or "", *events} & self.ledger.accounts.keys()
        changed = defaultdict[str, list[Amount]](list)
        for game, logins, amounts in self._read_amounts(entry, concerned):
            latest = self.latest[game]
            for login in logins if amounts or latest else ():
                was, now = latest.get(login, {}), amounts.get(login, {})
                if was != now:
                    latest[login] = now
                    changed[login] += _compare(game, was, now)
        for login in concerned.union(filter(changed.get, changed)):
            line = HistoryLine(entry, tuple(events[login]), tuple(changed[login]))
            self.lines[login].append(line)

    def _read_amounts(
        self, entry: Entry, concerned: Collection[str]
    ) -> Iterator[tuple[str | None, Collection[str], Amounts]]:
        """Yield each game, the players whom the Move may have affected in it, and their amounts."""
        accounts = self.ledger.accounts
        if any(it["kind"] in _KINDS_FOR_ALL_GAMES or "winners" in it for it in entry.events):
            concerned = accounts
        self._games_with_moves.add(entry.game)
        for name, game in self.ledger.games.items():
            if name not in self._games_with_moves and not self.latest[name] and _is_idle(game):
                continue
            if name not in self._narrators or self._narrators[name].game is not game:
                self._narrators[name] = narrator_of(game)
            # A quiet game changes its Attributes without events, so they don't say whose.
            logins = accounts if name == entry.game and _is_quiet(game) else concerned
            yield name, logins, self._narrators[name].amounts(logins)
        yield None, concerned, {login: _titled(accounts[login].balances) for login in concerned}


def _is_idle(game: Subgame) -> bool:
    return isinstance(game, RulebookGame) and game.is_idle


def _is_quiet(game: Subgame) -> bool:
    return isinstance(game, RulebookGame) and game.state.rulebook.about.quiet


def _titled(balances: Mapping[str, int]) -> dict[str, tuple[str, int]]:
    return {name: (name.title(), value) for name, value in balances.items()}


def _compare(
    game: str | None, was: Mapping[str, tuple[str, int]], now: Mapping[str, tuple[str, int]]
) -> Iterator[Amount]:
    for name, (title, _) in {**was, **now}.items():
        old, new = was[name][1] if name in was else 0, now[name][1] if name in now else 0
        if old != new:
            yield _shared_amount(game, name, title, old, new)


def _logins_in(ledger: Ledger, event: Event) -> set[str]:
    """Return the players whom an event is about. Some of them may have no account."""
    logins = {event[key] for key in _KEYS_WITH_A_LOGIN if event.get(key)}
    for key in _KEYS_WITH_LOGINS & event.keys():
        logins.update(event[key])
    if "change" in event:
        change = ledger.slab[event["change"]]
        logins.add(change.author)
        if change.repeals and event["kind"] == "applied":
            logins.add(ledger.slab[change.repeals].author)
    return logins
