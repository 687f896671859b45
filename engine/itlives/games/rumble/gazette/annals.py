"""A Match, with what only the log remembers of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from itlives.core.entry import Entry
from itlives.core.outcome import Event
from itlives.games.rumble.match import Match

Course = list[tuple[int, int]]

_ENTRY, _AUCTION = -1, 0
_LINES_A_CHART = 6


@dataclass(slots=True)
class Annal:
    match: Match
    reveals: dict[str, Entry] = field(default_factory=dict)
    """By the phase's title."""
    absent: dict[str, Sequence[str]] = field(default_factory=dict)
    """By the phase's title, the Heroes who had sent nothing by the freeze."""
    vetoes: dict[str, str] = field(default_factory=dict)
    """The Scribe's reason, by Power."""
    upsets: list[tuple[Entry, Event]] = field(default_factory=list)
    """What the Shelley did to it: restarts, decrees and its abandonment."""
    last: Entry | None = None

    def note(self, entry: Entry, event: Event) -> None:
        self.last = entry
        match event["kind"]:
            case "orders-revealed":
                self.reveals[event["phase_title"]] = entry
            case "orders-frozen":
                self.absent[event["phase_title"]] = event["named"]
            case "power-vetoed":
                self.vetoes[event["power"]] = event["reason"]
            case "phase-restarted" | "energy-changed" | "match-abandoned":
                self.upsets.append((entry, event))

    def revealed(self, phase: str, kind: str) -> list[Event]:
        entry = self.reveals.get(phase)
        return [event for event in entry.events if event["kind"] == kind] if entry else []

    def falls(self) -> dict[str, int]:
        """The Round of each Defeat."""
        rounds = self.match.rounds
        return {login: it.number for it in rounds for together in it.fallen for login in together}

    def charts(self) -> list[dict[str, Course]]:
        """Energy over time, with no more lines to a chart than can be told apart."""
        logins = ranked(self.match)
        count = -(-len(logins) // _LINES_A_CHART)
        size = -(-len(logins) // count)
        groups = (logins[first : first + size] for first in range(0, len(logins), size))
        return [{login: list(self._course(login)) for login in group} for group in groups]

    def _course(self, login: str) -> Iterator[tuple[int, int]]:
        own = self.match.contestants[login]
        fought = [(it.number, it.tallies[login]) for it in self.match.rounds if login in it.tallies]
        if self.match.lots and not own.late:
            yield _ENTRY, own.starting
        yield own.late, fought[0][1].was if fought else own.energy
        for number, tally in fought:
            yield number, max(0, tally.now)


def annals(matches: Sequence[Match], entries: Iterable[Entry]) -> list[Annal]:
    found = [Annal(match) for match in matches]
    for entry in entries:
        for event in entry.events:
            if "match" in event:
                found[event["match"] - 1].note(entry, event)
    return found


def moment(place: int) -> str:
    """A place along a chart of Energy."""
    return {_ENTRY: "On entering", _AUCTION: "Before Round 1"}.get(place, f"After Round {place}")


def ranked(match: Match) -> list[str]:
    """The standing by their Energy, and then the Defeated, the last to fall first."""
    fallen = [login for it in match.rounds for together in it.fallen for login in together]
    standing = sorted(match.standing, key=lambda login: -match.contestants[login].energy)
    return standing + [login for login in dict.fromkeys(fallen[::-1]) if login not in standing]
