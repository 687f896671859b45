"""How each contest with secrets ended, and the story that its secret revealed, for the pages."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from itlives.games.sentences import with_full_stop
from itlives.ledger.entry import Entry
from itlives.rules.words import upper_first


class RevealedLine(NamedTuple):
    player: str
    text: str
    event: str | None = None
    """The name of an order, or the `event` of a `tell`."""
    facts: Mapping[str, Any] = {}

    @property
    def sentence(self) -> str:
        """The text with a full stop, and with a capital unless it begins with the login."""
        is_login = self.player and self.text.startswith(self.player)
        return with_full_stop(self.text if is_login else upper_first(self.text))


class RevealedPhase(NamedTuple):
    """What really happened as one phase closed."""

    title: str
    nday: int
    secret: Sequence[RevealedLine]
    notes: Mapping[str, Sequence[str]]
    """Who got each line of a note, by its text."""
    open: Sequence[RevealedLine]
    """What the rules had the Scribe announce."""
    note_facts: Mapping[str, Mapping[str, Any]]
    """The facts of each line of a note, by its text."""


class SecretEnding(NamedTuple):
    entry: Entry
    why_void: str | None
    story: Sequence[RevealedPhase] | None
    """None if the secret was never revealed. It stops at the first falsehood."""

    @property
    def is_checked(self) -> bool:
        return self.story is not None and not self.why_void


def find_endings(game: str, entries: Iterable[Entry]) -> dict[int, SecretEnding]:
    """Return the ending of each contest whose Scribe was due to keep a secret, by its number."""
    endings: dict[int, SecretEnding] = {}
    story, has_secret = None, False
    for entry in entries:
        for event in (it for it in entry.events if it.get("game") == game):
            match event["kind"]:
                case "secret-committed":
                    has_secret = True
                case "secret-revealed":
                    story = [_read_phase(phase) for phase in event["story"]]
                case "contest-ended" | "contest-voided":
                    if has_secret or "reason" in event:
                        endings[event["contest"]] = SecretEnding(entry, event.get("reason"), story)
                    story, has_secret = None, False
    return endings


def _read_phase(phase: Mapping[str, Any]) -> RevealedPhase:
    lines: dict[str, list[RevealedLine]] = {"secret": [], "note": [], "open": []}
    for line in phase["lines"]:
        lines[line["kind"]].append(RevealedLine(*(line[key] for key in RevealedLine._fields)))
    notes: dict[str, list[str]] = {}
    for login, text in dict.fromkeys((it.player, it.text) for it in lines["note"]):
        notes.setdefault(text, []).append(login)
    facts = {line.text: line.facts for line in lines["note"]}
    return RevealedPhase(
        phase["title"], phase["nday"], lines["secret"], notes, lines["open"], facts
    )
