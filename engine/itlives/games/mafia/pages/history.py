"""All that the pages know about one game of Mafia: its village, its chapters and its ending."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from itlives.games.engine.game import PlainGame
from itlives.games.engine.secrets.stories import (
    RevealedLine,
    RevealedPhase,
    SecretEnding,
    find_endings,
)
from itlives.games.mafia.constants import DEATHS, MAFIA
from itlives.games.mafia.pages.chapters import Chapter, read_chapters
from itlives.games.mafia.pages.village import Resident, Village, list_villages
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event, subject_of
from itlives.rules.words import pluralize


class Suspicion(NamedTuple):
    login: str
    target: str
    is_right: bool


@dataclass(frozen=True, slots=True)
class GameHistory:
    village: Village
    chapters: Sequence[Chapter]
    ending: SecretEnding | None
    """None while it runs, and if it ended before the Scribe had committed to a secret."""
    ending_title: str

    @property
    def headline(self) -> str:
        """How the game stands, or how it ended, in one sentence."""
        village, chapter = self.village, self.chapters[-1]
        if village.ending == "void":
            return "The game is void."
        if village.ending:
            return f"{self.ending_title}."
        if not village.phase:
            return "The village waits for the Scribe's secret."
        if chapter.is_closed:
            return f"{chapter.title} is over. The village waits for the Scribe."
        if village.free_places:
            return f"There is room for {village.free_places:,} more."
        if village.is_night:
            awaited = sum(resident.is_awaited for resident in village.living)
            return f"Night has fallen, and {pluralize(awaited, 'order is', 'orders are')} awaited."
        return _describe_accusations(village)

    @property
    def share(self) -> int:
        """The shillings that each winner got, or 0 if they did not all get the same."""
        gains = dict.fromkeys(self.village.record["winners"], 0)
        for event in self.ending.entry.events if self.ending else ():
            is_money = event["kind"] == "changed" and event["unit"].startswith("shilling")
            if is_money and event["player"] in gains:
                gains[event["player"]] += event["now"] - event["was"]
        amounts = set(gains.values())
        return max(0, amounts.pop()) if len(amounts) == 1 else 0

    def announced_death(self, event: Event) -> Resident | None:
        """Return who has died, with the role that the Scribe gave them, if a line says so."""
        fate, login = event.get("event"), event["player"]
        if fate not in DEATHS or login not in self.village.residents:
            return None
        return Resident(login, fate, str(event["facts"].get("role") or ""))

    @staticmethod
    def sentence(event: Event) -> str:
        """Return a line of an announcement in words."""
        return RevealedLine(event["player"], f"{subject_of(event)} {event['told']}").sentence

    def revealed(self, index: int) -> RevealedPhase | None:
        """Return what really happened in a chapter, if the secret is out."""
        story = (self.ending and self.ending.story) or ()
        return story[index] if index < len(story) else None

    @staticmethod
    def notes(phase: RevealedPhase) -> dict[str, Sequence[str]]:
        """Return a phase's notes, without those that repeat a message or name an ally."""
        return {
            text: logins
            for text, logins in phase.notes.items()
            if phase.note_facts[text].keys().isdisjoint(("writer", "ally"))
        }

    def split_orders(self, phase: RevealedPhase) -> tuple[list[RevealedLine], list[Suspicion]]:
        """Return a phase's secret lines, with the suspicions apart, because they are so many."""
        residents, others, suspicions = self.village.residents, [], []
        for line in phase.secret:
            target = residents.get(line.facts.get("target", ""))
            if target and line.event == "suspect":
                suspicions.append(Suspicion(line.player, target.login, target.role == MAFIA))
            else:
                others.append(line)
        return others, suspicions


def read_histories(game: PlainGame, entries: Sequence[Entry]) -> Iterator[GameHistory]:
    endings = find_endings(game.name, entries)
    for village, chapters in zip(list_villages(game), read_chapters(game, entries), strict=False):
        article = game.rulebook.endings.get(village.ending or "")
        title = article.title if article else (village.ending or "").replace("-", " ").capitalize()
        yield GameHistory(village, chapters, endings.get(village.number), title)


def _describe_accusations(village: Village) -> str:
    if not village.accused:
        return "Nobody is accused yet."
    first, *others = village.accused
    count = len(first.accusers)
    if tied := [other for other in others if len(other.accusers) == count]:
        who = f"{len(tied) + 1} players" if tied[1:] else f"{first.login} and {tied[0].login}"
        return f"{who} are tied, with {pluralize(count, 'accuser')} each."
    if village.majority and count < village.majority:
        return (
            f"{first.login} is {pluralize(village.majority - count, 'accusation')} from the rope."
        )
    return f"{first.login} is the most accused."
