"""An index from duels to the log entries that played them, and back."""

from collections import defaultdict
from collections.abc import Iterable

from itlives.ledger.entry import Entry


class LogIndex:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = defaultdict[int, dict[int | None, Entry]](dict)
        """The entry of each phase, by duel and phase index. None is for the duel's end."""
        self.phases = defaultdict[int | None, dict[int, list[int]]](dict)
        """The phases played, by Nday and duel. The list is empty if the duel only ended then."""
        self.anchors = defaultdict[int, dict[int, str]](dict)
        """The anchor of an entry's first step, by entry number and duel. It is "" for no step."""
        for entry in entries:
            for event in entry.events:
                if "chapter" in event or event["kind"] == "duel-ended":
                    is_shown = bool(event.get("deeds")) or event["kind"] == "turn-started"
                    self._add(entry, event["duel"], event.get("chapter"), is_shown)

    def _add(self, entry: Entry, duel: int, phase: int | None, is_shown: bool) -> None:
        self.entries[duel][phase] = entry
        played = self.phases[entry.nday].setdefault(duel, [])
        played += [] if phase is None else [phase]
        anchor = "end" if phase is None else f"s{phase}" if is_shown else ""
        anchors = self.anchors[entry.number]
        anchors[duel] = anchors.get(duel) or anchor
