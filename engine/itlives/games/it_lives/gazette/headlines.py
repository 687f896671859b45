"""What is news in It Lives!, and how big."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from itlives.core.entry import Entry
from itlives.core.outcome import Event
from itlives.core.presenter import Story
from itlives.games.it_lives.book.articles import GainingBodyparts
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.gazette.dossier import last_torch
from itlives.games.it_lives.gazette.tableaux import Tableau
from itlives.games.it_lives.narration import the
from itlives.language.words import series

News = tuple[int, str, str]
"""Its weight, its headline and its emblem."""

_NAMED = 3
_NEAR = 2


def stories(entries: Sequence[Entry], dusks: Sequence[Tableau]) -> Iterator[Story]:
    """At most one for a Move, and one for each Nday that ends with a new leader."""
    last = {}
    for entry in entries:
        if entry.status == "played" and entry.nday is not None:
            last[entry.nday], rulebook = entry, dusks[entry.nday].rulebook
            found = filter(None, (_news(event, rulebook) for event in entry.events))
            if news := max(found, key=lambda each: each[0], default=None):
                yield Story(entry, news[0], news[1], f"it-lives/scenery#{news[2]}")
    for was, now in pairwise([None, *dusks]):
        assert now
        old = was.leader if was and was.round == now.round else None
        new = now.leader if len(now.standings) > 1 else None
        if new and new.progress and not (old and old.login == new.login):
            headline = f"{new.login} takes the lead"
            yield Story(last[now.nday], 45, headline, "it-lives/scenery#crown", now.lead())


def _news(event: Event, rulebook: Rulebook) -> News | None:
    login = event.get("player")
    match event["kind"]:
        case "round-ended":
            return 100, _winners(event), "crown"
        case "round-started":
            return 60, f"Round {event['round']} is afoot", "move-start-round"
        case "sacked":
            return 90, f"{login} sacks {event['target']}'s Lab", "flame"
        case "lab-destroyed":
            return 80, f"{login}'s Lab is destroyed", "flame"
        case "blow" if event["now"] == "dead" != event["was"]:
            return 70, f"{event['creature']} kills {event['target']}'s Creature", "skull"
        case "blow" if event["now"] == "incapacitated" != event["was"]:
            return 50, f"{event['creature']} lays {event['target']}'s Creature low", "move-attack"
        case "blow" if event["broke"]:
            part = event["part"]["template"]
            return 28, f"{event['creature']} breaks {event['target']}'s {part}", "move-attack"
        case "changed" if event["attribute"] == "torches":
            most = last_torch(rulebook)
            if most and event["was"] < most - _NEAR <= event["now"] < most:
                return 44, f"The mob gathers at {login}'s gate", "move-foment"
        case "part-found":
            name = event["part"]["template"]
            rarest = max(1, rulebook.built_in(GainingBodyparts).rarest)
            weight = 8 + min(40, 48 * rulebook.templates[name].rarity // rarest)
            return weight, f"{login} digs up {the(name)}", "move-loot"
        case "part-replaced":
            return 18, f"{login} stitches on {the(event['by']['template'])}", "move-tinker"
        case "handed" if event["price"] is not None:
            part = the(event["part"]["template"])
            return 24, f"{login} pays {event['price']:,} Gold for {part}", "move-buy"
        case "joined":
            return 20, f"{login} opens a Lab", "move-join"
        case "left":
            return 30, f"{login} leaves town", "move-leave"
    return None


def _winners(event: Event) -> str:
    winners, number = event["winners"], event["round"]
    if len(winners) == 1:
        return f"{winners[0]} wins Round {number}"
    if not winners:
        return f"Round {number} ends with no winner"
    who = series(winners) if len(winners) <= _NAMED else f"{len(winners):,} doctors"
    return f"{who} share Round {number}"
