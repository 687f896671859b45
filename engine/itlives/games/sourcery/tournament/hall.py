"""Sourcery's state, and what every Move asks of it."""

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from itlives.core.accounts import Accounts
from itlives.core.move import Plan
from itlives.core.outcome import Outcome
from itlives.core.subgame import Standard, Subgame
from itlives.games.sourcery import terms
from itlives.games.sourcery.duel.state import Duel
from itlives.games.sourcery.pieces.catalogue import Cards, Catalogue
from itlives.games.sourcery.pieces.programs import Setting
from itlives.games.sourcery.tournament.counting import Rivalry, WinRule
from itlives.language.refusal import Refusal


class Entrant(NamedTuple):
    login: str
    deck: Cards
    starter: str | None
    """The one that the deck began as."""
    rating: int = 0
    spares: Cards = MappingProxyType({})
    program: tuple[Setting, ...] = ()
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def level(self) -> int:
        return self.rating // terms.SUBLEVELS

    @property
    def sublevel(self) -> int:
        return self.rating % terms.SUBLEVELS

    @property
    def owned(self) -> Counter[str]:
        return Counter(self.deck) + Counter(self.spares)


class Hall(Subgame):
    name = "sourcery"
    title = "Sourcery"

    is_open = False
    first_duel = 1
    """The number of the first since the tournament last opened."""
    entrants: Mapping[str, Entrant] = {}
    queue: tuple[str, ...] = ()
    challenges: Mapping[str, str] = {}
    """Whom each has challenged."""
    running: Mapping[int, Duel] = {}
    past: tuple[Duel, ...] = ()
    """In the order in which they ended."""
    begun: Mapping[str, tuple[int, ...]] = {}
    """Under the path of the latest file, the duels whose turns it has begun and not ended."""
    trusted: Mapping[str, str] = {}
    """The key of each ledger, by its id."""
    serials: Mapping[tuple[str, str], int] = {}
    """Of the last certificate that was taken from each ledger for each player."""
    rivalries: Mapping[tuple[str, ...], Rivalry] = {}
    first_under_win_rule = 1
    """The duels before this number began under an edition in which every win counts."""

    def __init__(self, standard: Standard, accounts: Accounts) -> None:
        super().__init__(standard, accounts)
        self.catalogue = Catalogue(standard.rulebook, standard.verbs)

    @property
    def win_rule(self) -> WinRule | None:
        return WinRule(**self.settings["wins"]) if "wins" in self.settings else None

    @property
    def duels(self) -> list[Duel]:
        return sorted((*self.past, *self.running.values()), key=lambda duel: duel.number)

    @property
    def next_duel(self) -> int:
        return len(self.past) + len(self.running) + 1

    @property
    def ladder(self) -> list[Entrant]:
        return sorted(self.entrants.values(), key=lambda each: (-each.rating, each.losses))

    def duels_of(self, login: str) -> list[Duel]:
        """The running ones."""
        return [duel for duel in self.running.values() if login in duel.players]

    def check_open(self) -> None:
        if not self.is_open:
            reason = 'The tournament is closed. Ask the Shelley to send "open-tournament".'
            raise Refusal("no-tournament", reason, "move")

    def entrant(self, login: str, at: str = "player") -> Entrant:
        if login not in self.entrants:
            reason = f'{login} is not in the tournament. "enter-tournament" comes first.'
            raise Refusal("not-in-game", reason, at)
        return self.entrants[login]

    def check_newcomer(self, login: str) -> None:
        self.check_open()
        if login in self.entrants:
            fix = 'To start again with another deck, send "leave-tournament" first.'
            raise Refusal("already-joined", f"{login} is in the tournament. {fix}", "player")

    def enrol(self, entrant: Entrant) -> None:
        self.entrants = {**self.entrants, entrant.login: entrant}

    def enrolling(self, entrant: Entrant, kind: str, **facts: Any) -> Plan:
        """For a Move that changes one entrant, with one event."""

        def play(outcome: Outcome) -> None:
            self.enrol(entrant)
            outcome.record(kind, player=entrant.login, **facts)

        return Plan(play)

    def withdraw(self, login: str) -> None:
        self.queue = tuple(each for each in self.queue if each != login)
        self.challenges = {by: whom for by, whom in self.challenges.items() if by != login}
