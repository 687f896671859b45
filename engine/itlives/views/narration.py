"""Telling each entry in one sentence of plain text."""

from collections.abc import Callable, Iterable
from itertools import groupby

from itlives.core.accounts import BALANCES
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.outcome import Event
from itlives.core.presenter import Clause
from itlives.games import GAMES
from itlives.language.words import counted, one_line, series

_NAMED_SUBJECTS = 4


def _titled(verb: str) -> Callable[[Event], str]:
    return lambda event: f'{verb} Change {event["change"]}, "{event["title"]}"'


_PREDICATES: dict[str, Callable[[Event], str]] = {
    "founded": lambda event: f'founded the game "{event["title"]}", with {event["source"]} dice',
    "paused": lambda _: "paused the clock",
    "resumed": lambda _: "started the clock again",
    "dice-cast": lambda event: f"cast the dice for {counted(len(event['entries']), 'Move')}",
    "appointed": lambda event: f"appointed {event['target']} as the Shelley",
    "decreed": lambda event: f'decreed, "{event["reason"]}"',
    "proposed": _titled("proposed"),
    "applied": _titled("applied"),
    "deleted": _titled("deleted"),
}


class Narrator:
    def __init__(self, ledger: Ledger) -> None:
        self._games = [(game, ledger.games[game.rules.name]) for game in GAMES]

    def sentence(self, entry: Entry) -> str:
        if entry.status == "played":
            clauses = filter(None, map(self._clause, entry.events))
            told = one_line(_joined(clauses))
            return told if told.endswith(('."', '!"', '?"')) else f"{told}."
        what = f'"{entry.move}"' if entry.move else "Move"
        whose = f"{entry.player}'s {what}" if entry.player else f"A {what}"
        if not entry.player and not entry.move:
            whose = "An unreadable Move"
        return f"{whose} {'is waiting' if entry.status == 'waiting' else 'was refused'}."

    def cost(self, entry: Entry) -> str:
        """What was paid for the Move, or nothing."""
        return series(self._difference(event) for event in entry.events if event["kind"] == "paid")

    def _clause(self, event: Event) -> Clause | None:
        match event["kind"]:
            case kind if kind in _PREDICATES:
                return Clause(event["player"], _PREDICATES[kind](event))
            case "changed":
                verb = "gained" if event["now"] > event["was"] else "lost"
                return Clause(event["player"], f"{verb} {self._difference(event)}")
            case "nday-began":
                date = f" on {event['date']}" if event["date"] else ""
                return Clause(f"Nday {event['nday']}", f"began{date}")
            case "date-set":
                return Clause("the last Nday's date", f"became {event['date']}")
        return next(filter(None, (game.tell(event) for game, _ in self._games)), None)

    def _difference(self, event: Event) -> str:
        name, number = event["attribute"], abs(event["now"] - event["was"])
        if name in BALANCES:
            return counted(number, BALANCES[name])
        return next(filter(None, (game.amount(state, name, number) for game, state in self._games)))


def _predicate(predicates: Iterable[str]) -> str:
    """Neighbours share a verb: `found x and gained y and z`."""
    split = (predicate.partition(" ") for predicate in predicates)
    return series(
        f"{verb} {series(rest for _, _, rest in run)}".strip()
        for verb, run in groupby(split, lambda words: words[0])
    )


def _joined(clauses: Iterable[Clause]) -> str:
    """Neighbours share a subject, and then a predicate: `a did x and y; b and c did z`."""
    by_subject = [
        Clause(subject, _predicate(clause.predicate for clause in run))
        for (subject, _), run in groupby(clauses, lambda clause: (clause.subject, clause.owner))
    ]
    parts = []
    for predicate, run in groupby(by_subject, lambda clause: clause.predicate):
        subjects = [clause.subject for clause in run]
        who = series(subjects) if len(subjects) <= _NAMED_SUBJECTS else f"{len(subjects)} players"
        parts.append(f"{who} {predicate}")
    return "; ".join(parts)
