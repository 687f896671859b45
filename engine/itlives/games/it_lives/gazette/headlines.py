"""What is news in It Lives!, and how big."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from itlives.core.coverage import Story
from itlives.core.entry import Entry
from itlives.core.outcome import Event
from itlives.games.it_lives.book.articles import GainingBodyparts
from itlives.games.it_lives.book.glossary import so_much
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.gazette.dossier import last_torch
from itlives.games.it_lives.gazette.portraits import Drawing, Likeness, drawing, likeness
from itlives.games.it_lives.gazette.tableaux import Tableau, standing
from itlives.games.it_lives.narration import the
from itlives.games.it_lives.table import Round
from itlives.language.words import few_or_counted


class News(NamedTuple):
    weight: int
    headline: str
    emblem: str
    picture: Drawing | Likeness | None = None

    def story(self, entry: Entry, summary: str | None = None) -> Story:
        picture = (ItLives.name, self.picture) if self.picture else None
        emblem = f"{ItLives.name}/scenery#{self.emblem}"
        return Story(entry, self.weight, self.headline, emblem, summary, picture)


_NEAR = 2


def stories(
    entries: Sequence[Entry], dusks: Sequence[Tableau], rounds: Sequence[Round]
) -> Iterator[Story]:
    """At most one for a Move, and one for each Nday that ends with a new leader."""
    last = {}
    for entry in entries:
        if entry.status == "played" and entry.nday is not None:
            last[entry.nday], rulebook = entry, dusks[entry.nday].rulebook
            found = filter(None, (_news(event, rulebook, rounds) for event in entry.events))
            if news := max(found, key=lambda each: each.weight, default=None):
                yield news.story(entry)
    for was, now in pairwise([None, *dusks]):
        assert now
        old = was.leader if was and was.round == now.round else None
        new = now.leader if len(now.standings) > 1 else None
        if new and new.progress and not (old and old.login == new.login):
            news = News(45, f"{new.login} takes the lead", "crown", now.likeness(new))
            yield news.story(last[now.nday], now.lead())


def _news(event: Event, rulebook: Rulebook, rounds: Sequence[Round]) -> News | None:
    login = event.get("player")
    match event["kind"]:
        case "round-ended":
            return News(100, _winners(event), "crown", _champion(rounds[event["round"] - 1]))
        case "round-started":
            return News(60, f"Round {event['round']} is afoot", "move-start-round")
        case "sacked":
            return News(90, f"{login} sacks {event['target']}'s Lab", "flame")
        case "lab-destroyed":
            return News(80, f"{login}'s Lab is destroyed", "flame")
        case "blow-struck" if event["broke"]:
            return _of_a_blow(event, rulebook)
        case "changed" if event["attribute"] == "torches":
            most = last_torch(rulebook)
            if most and event["was"] < most - _NEAR <= event["now"] < most:
                return News(44, f"The mob gathers at {login}'s gate", "move-foment")
        case "part-found":
            name = event["part"]["template"]
            rarest = max(1, rulebook.built_in(GainingBodyparts).rarest)
            weight = 8 + min(40, 48 * rulebook.templates[name].rarity // rarest)
            headline = f"{login} digs up {the(name)}"
            return News(weight, headline, "move-loot", drawing(rulebook, name))
        case "part-replaced":
            name = event["by"]["template"]
            headline = f"{login} stitches on {the(name)}"
            return News(18, headline, "move-tinker", drawing(rulebook, name))
        case "handed" if event["price"] is not None:
            name, price = event["part"]["template"], so_much(rulebook, "gold", event["price"])
            headline = f"{login} pays {price} for {the(name)}"
            return News(24, headline, "move-buy", drawing(rulebook, name))
        case "joined":
            return News(20, f"{login} opens a Lab", "move-join")
        case "left":
            return News(30, f"{login} leaves town", "move-leave")
    return None


def _of_a_blow(event: Event, rulebook: Rulebook) -> News:
    striker, whose, name = event["creature"], f"{event['target']}'s", event["part"]["template"]
    picture = drawing(rulebook, name, broken=True)
    if event["now"] == "dead" != event["was"]:
        return News(70, f"{striker} kills {whose} Creature", "skull")
    if event["now"] == "incapacitated" != event["was"]:
        return News(50, f"{striker} lays {whose} Creature low", "move-attack", picture)
    return News(28, f"{striker} breaks {whose} {name}", "move-attack", picture)


def _champion(ended: Round) -> Likeness | None:
    if not ended.final or not ended.winners:
        return None
    winner = standing(ended.final, ended.final.players[ended.winners[0]])
    return likeness(ended.final.rulebook, winner.parts, winner.status)


def _winners(event: Event) -> str:
    winners, number = event["winners"], event["round"]
    if len(winners) == 1:
        return f"{winners[0]} wins Round {number}"
    if not winners:
        return f"Round {number} ends with no winner"
    return f"{few_or_counted(winners, 'doctors')} share Round {number}"
