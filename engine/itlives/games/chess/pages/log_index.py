"""Where each game is in the ledger's log."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from itlives.games.chess.ladder import RATING
from itlives.ledger.entry import Entry

_TURN_KINDS = ("piece-moved", "card-drawn")


class LogIndex:
    """Its keys are the numbers of games, unless a docstring says otherwise."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.beginnings: dict[int, Entry] = {}
        self.endings: dict[int, Entry] = {}
        self.turns = defaultdict[int, list[Entry]](list)
        """The entry of each turn. One entry can have several, because of conditional replies."""
        self.ratings = defaultdict[int, dict[str, tuple[int, int]]](dict)
        """Each player's rating before and after the game, if it changed."""
        self.places: dict[int, tuple[int, int]] = {}
        """By an entry's number: its game, and how many turns that game had after it."""
        self.by_nday = defaultdict[int | None, Counter[int]](Counter)
        """By Nday: the games in which something happened, with their number of turns after it."""
        self.dates: dict[int, str | None] = {}
        """By Nday: its date."""
        self.routine: set[int] = set()
        """The numbers of the entries that only move a piece."""
        for entry in entries:
            self._add(entry)

    def _add(self, entry: Entry) -> None:
        ended = None
        for event in entry.events:
            kind, number = event["kind"], event.get("contest")
            if kind == "nday-began":
                self.dates[event["nday"]] = event["date"]
            if event.get("game") != "chess":
                continue
            if kind == "value-changed" and ended and event["attribute"] == RATING:
                if not (isinstance(event["was"], int) and isinstance(event["now"], int)):
                    continue  # A Change has made it something other than a number.
                self.ratings[ended].setdefault(event["holder"], (event["was"], event["now"]))
            if number is None:
                continue
            if kind == "contest-began":
                self.beginnings[number] = entry
            elif kind == "contest-ended":
                self.endings[number], ended = entry, number
            elif kind == "piece-moved":
                self.turns[number].append(entry)
            self.by_nday[entry.nday][number] = len(self.turns[number])
            self.places[entry.number] = number, len(self.turns[number])
        is_turn = entry.number in self.places and not entry.say
        if is_turn and all(event["kind"] in _TURN_KINDS for event in entry.events):
            self.routine.add(entry.number)
