"""Where each duel lies in the log."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from itlives.core.entry import Entry


class Annals:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = defaultdict[int, dict[int | None, Entry]](dict)
        """By duel and chapter. Under None is the one that ended the duel."""
        self.chapters = defaultdict[int | None, dict[int, list[int]]](dict)
        """By Nday and duel, those that were played. A duel that only ended then has none."""
        self.anchors = defaultdict[int, dict[int, str]](dict)
        """By an entry's number and duel, the first step that it made, or "" if it did nothing."""
        for entry in entries:
            for event in entry.events:
                if "chapter" in event or event["kind"] == "duel-ended":
                    is_told = bool(event.get("deeds")) or event["kind"] == "turn-started"
                    self._add(entry, event["duel"], event.get("chapter"), is_told)

    def last_words(self, duel: int, chapters: Sequence[int | None], login: str) -> str | None:
        entries = (self.entries[duel][place] for place in reversed(chapters))
        own = (entry for entry in entries if entry.player == login and entry.move != "new-day")
        return next((entry.say for entry in own if entry.say), None)

    def _add(self, entry: Entry, duel: int, chapter: int | None, is_told: bool) -> None:
        self.entries[duel][chapter] = entry
        played = self.chapters[entry.nday].setdefault(duel, [])
        played += [] if chapter is None else [chapter]
        anchor = "end" if chapter is None else f"s{chapter}" if is_told else ""
        anchors = self.anchors[entry.number]
        anchors[duel] = anchors.get(duel) or anchor
