"""Telling each entry in one sentence of plain text."""

from collections.abc import Callable, Iterable, Sequence, Set
from itertools import groupby

from itlives.core.entry import Entry
from itlives.core.outcome import Event
from itlives.core.presenter import Clause
from itlives.games import GAMES
from itlives.language.edits import Label
from itlives.language.words import counted, one_line, series

_NAMED_SUBJECTS = 4


def _titled(verb: str) -> Callable[[Event], str]:
    return lambda event: f'{verb} Change {event["change"]}, "{event["title"]}"'


def _article(event: Event) -> str:
    return str(Label(event["of"], event["title"]))


def _founded(event: Event) -> str:
    whose = {"shelley": "the Shelley's", "drand": "drand's", "open": "open"}[event["source"]]
    return f'founded the game "{event["title"]}", with {whose} dice'


def _autopilot(event: Event) -> str:
    roster = series(event["roster"])
    return f"turned the autopilot on for {roster}" if roster else "turned the autopilot off"


def _bots(event: Event) -> str:
    logins = event["bots"]
    if len(logins) > _NAMED_SUBJECTS:
        return counted(len(logins), "bot")
    return f"the {'bots' if logins[1:] else 'bot'} {series(logins)}"


def _moves(event: Event) -> str:
    return counted(len(event["entries"]), "Move")


def _beacons(event: Event) -> str:
    first, *others = event["beacons"]
    which = (
        f"{1 + len(others)} of drand's beacons" if others else f"drand's beacon {first['round']}"
    )
    return f"brought {which} for {_moves(event)}"


def _keys(event: Event) -> str:
    is_own, keys = event["player"] == event["target"], event["keys"]
    if not keys:
        return "gave up signing Moves" if is_own else f"took away {event['target']}'s key"
    told = series(
        f"the {'key' if role == 'key' else f'{role} key'} {each}" for role, each in keys.items()
    )
    return f"registered {told}" if is_own else f"gave {event['target']} {told}"


_PREDICATES: dict[str, Callable[[Event], str]] = {
    "founded": _founded,
    "paused": lambda _: "paused the clock",
    "resumed": lambda _: "started the clock again",
    "dice-cast": lambda event: f"cast the dice for {_moves(event)}",
    "beacons-brought": _beacons,
    "recast": lambda event: f'recast the dice for {_moves(event)}, saying "{event["reason"]}"',
    "keys-set": _keys,
    "appointed": lambda event: f"appointed {event['target']} as the Shelley",
    "post-offered": lambda event: f"offered {event['target']} the Shelley's post",
    "offer-withdrawn": lambda event: f"withdrew the offer of the post to {event['target']}",
    "upgraded": lambda event: f"upgraded the game to edition {event['edition']}",
    "autopilot-set": _autopilot,
    "seated": lambda event: f"seated {_bots(event)}",
    "unseated": lambda event: f"unseated the bot {event['target']}",
    "bound": lambda event: f"bound {event['target']} to the forge's account {event['id']}",
    "decreed": lambda event: f'decreed, "{event["reason"]}"',
    "proposed": _titled("proposed"),
    "applied": _titled("applied"),
    "deleted": _titled("deleted"),
    "marked": lambda event: f"marked {_article(event)} as Needing Implementation",
    "unmarked": lambda event: f"lifted the mark from {_article(event)}",
}


def sentence(entry: Entry) -> str:
    """From the entry alone, so no later Change can reword it."""
    if entry.status == "played":
        events = (event for event in entry.events if not _is_cost(event, entry))
        players = {event.get("player") for event in entry.events}
        told = one_line(_joined(filter(None, map(_clause, events)), players))
        told = told or f'{entry.player} sent "{entry.move}", and nothing came of it'
        return told if told.endswith((".", "!", "?", '."', '!"', '?"')) else f"{told}."
    what = f'"{entry.move}"' if entry.move else "Move"
    whose = f"{entry.player}'s {what}" if entry.player else f"A {what}"
    if not entry.player and not entry.move:
        whose = "An unreadable Move"
    return f"{whose} {'is waiting' if entry.status == 'waiting' else 'was refused'}."


def cost(entry: Entry) -> str:
    """What the Move's own player paid for it, or nothing."""
    paid = [event for event in entry.events if event["kind"] == "paid"]
    return series([_difference(event) for event in paid if _is_cost(event, entry)])


def _is_cost(event: Event, entry: Entry) -> bool:
    is_own = event["kind"] == "paid" and event["player"] == entry.player
    return bool(is_own and entry.game and event["now"] < event["was"])


def _clause(event: Event) -> Clause | None:
    match event["kind"]:
        case kind if kind in _PREDICATES:
            return Clause(event["player"], _PREDICATES[kind](event))
        case "changed" | "paid":
            verb = "gained" if event["now"] > event["was"] else "lost"
            return Clause(event["player"], f"{verb} {_difference(event)}")
        case "nday-began":
            date = f" on {event['date']}" if event["date"] else ""
            return Clause(f"Nday {event['nday']}", f"began{date}")
        case "date-set":
            return Clause("the last Nday's date", f"became {event['date']}")
    return next(filter(None, (game.tell(event) for game in GAMES)), None)


def _difference(event: Event) -> str:
    return f"{abs(event['now'] - event['was']):,} {event['unit']}"


def _predicate(predicates: Sequence[str]) -> str:
    """Neighbours share a verb: `found x and gained y and z`."""
    if len(predicates) == 1:
        return predicates[0].strip()
    split = (predicate.partition(" ") for predicate in predicates)
    return series(
        f"{verb} {series(rest for _, _, rest in run)}".strip()
        for verb, run in groupby(split, lambda words: words[0])
    )


def _joined(clauses: Iterable[Clause], players: Set[object]) -> str:
    """Neighbours share a subject, and then a predicate: `a did x and y; b and c did z`."""
    by_subject = [
        Clause(subject, _predicate([clause.predicate for clause in run]))
        for (subject, _), run in groupby(clauses, lambda clause: (clause.subject, clause.owner))
    ]
    parts = []
    for predicate, run in groupby(by_subject, lambda clause: clause.predicate):
        subjects = [clause.subject for clause in run]
        is_crowd = len(subjects) > _NAMED_SUBJECTS and players >= set(subjects)
        who = f"{len(subjects)} players" if is_crowd else series(subjects)
        parts.append(f"{who} {predicate}")
    return "; ".join(parts)
