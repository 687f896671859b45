"""Describing each entry of the log in one sentence of plain text."""

from collections.abc import Callable, Iterable, Sequence, Set
from itertools import groupby

from itlives.games.base.narrator import Phrase, narrator_class
from itlives.games.editions import known
from itlives.ledger.entry import Entry
from itlives.ledger.outcome import Event, subject_of
from itlives.ledger.subgame import Subgame
from itlives.rules.edits import Label
from itlives.rules.words import join_words, one_line, pluralize

LONGEST_EXCERPT = 600
"""A Move's sentence is cut to this length where it is told to one player."""
_MAX_NAMES = 4


def _describe_change(verb: str) -> Callable[[Event], str]:
    return lambda event: f'{verb} Change {event["change"]}, "{event["title"]}"'


def _name_article(event: Event) -> str:
    return str(Label(event["of"], event["title"]))


def _describe_founding(event: Event) -> str:
    whose = {"shelley": "the Shelley's", "drand": "drand's", "open": "open"}[event["source"]]
    return f'founded the game "{event["title"]}", with {whose} dice'


def name_roster(roster: Sequence[str], everyone: bool) -> str:
    """Say whose Moves the autopilot lands. The result is empty if it is off."""
    return join_words([*roster, "every known player"] if everyone else roster)


def _describe_autopilot(event: Event) -> str:
    roster = name_roster(event["roster"], event.get("everyone", False))
    return f"turned the autopilot on for {roster}" if roster else "turned the autopilot off"


def _name_bots(event: Event) -> str:
    logins = event["bots"]
    if len(logins) > _MAX_NAMES:
        return pluralize(len(logins), "bot")
    return f"the {'bots' if logins[1:] else 'bot'} {join_words(logins)}"


def _count_moves(event: Event) -> str:
    return pluralize(len(event["entries"]), "Move")


def _describe_beacons(event: Event) -> str:
    first, *others = event["beacons"]
    which = (
        f"{1 + len(others)} of drand's beacons" if others else f"drand's beacon {first['round']}"
    )
    return f"brought {which} for {_count_moves(event)}"


def _describe_keys(event: Event) -> str:
    is_own, keys = event["player"] == event["target"], event["keys"]
    if not keys:
        return "gave up signing Moves" if is_own else f"took away {event['target']}'s key"
    key_list = join_words(
        f"the {'key' if role == 'key' else f'{role} key'} {fingerprint}"
        for role, fingerprint in keys.items()
    )
    return f"registered {key_list}" if is_own else f"gave {event['target']} {key_list}"


def _describe_vote(event: Event) -> str:
    verb = {"abstain": "abstained on"}.get(event["vote"], f"voted {event['vote']}")
    return _describe_change(verb)(event) + " (a vote that does not count)" * (not event["counts"])


def _describe_prize(event: Event) -> str:
    if not event["shillings"]:
        return f"took back the prize for {event['title']}"
    return f"put up {pluralize(event['shillings'], 'shilling')} for whoever wins {event['title']}"


def _describe_decision_by_votes(event: Event) -> Phrase:
    votes = f"with {event['tally']['for']:,} for and {event['tally']['against']:,} against"
    result = f"was deleted {votes} ({event['why']})" if "why" in event else f"passed {votes}"
    # With its id in the predicate, it is never joined to another Change in "... was deleted".
    return Phrase("Change", f'{event["change"]} ("{event["title"]}") {result}', event["change"])


def _describe_roll(event: Event) -> str:
    if event["value"] is None:
        return f"failed a Roll on {event['on']} without a die"
    result = "passed" if event["passed"] else "failed"
    return f"{result} a Roll on {event['on']} ({event['value']} against {event['needed']})"


_EFFECTS: dict[str, Callable[[Event], str | None]] = {
    "moved": lambda event: event["told"],
    "told": lambda event: event["told"],
    "cast": lambda event: f"cast {event['value']} on a die of {event['sides']}",
    "picked": lambda event: f"drew {event['picked']} by lot",
    "rolled": _describe_roll,
}
"""Like `_PREDICATES`, for the events of every rulebook. One with no player is told of "Fate"."""

_PREDICATES: dict[str, Callable[[Event], str]] = {
    "founded": _describe_founding,
    "paused": lambda _: "paused the clock",
    "resumed": lambda _: "started the clock again",
    "dice-cast": lambda event: f"cast the dice for {_count_moves(event)}",
    "beacons-brought": _describe_beacons,
    "recast": lambda event: (
        f'recast the dice for {_count_moves(event)}, saying "{event["reason"]}"'
    ),
    "keys-set": _describe_keys,
    "appointed": lambda event: f"appointed {event['target']} as the Shelley",
    "post-offered": lambda event: f"offered {event['target']} the Shelley's post",
    "post-withdrawn": lambda event: f"withdrew the offer of the post to {event['target']}",
    "upgraded": lambda event: f"upgraded the game to edition {event['edition']}",
    "autopilot-set": _describe_autopilot,
    "seated": lambda event: f"seated {_name_bots(event)}",
    "unseated": lambda event: f"unseated the bot {event['target']}",
    "bound": lambda event: f"bound {event['target']} to the forge's account {event['id']}",
    "decreed": lambda event: f'decreed, "{event["reason"]}"',
    "proposed": _describe_change("proposed"),
    "applied": _describe_change("applied"),
    "deleted": _describe_change("deleted"),
    "voted": _describe_vote,
    "prize-offered": _describe_prize,
    "marked": lambda event: f"marked {_name_article(event)} as Needing Implementation",
    "unmarked": lambda event: f"lifted the mark from {_name_article(event)}",
}
"""By the kind of a ledger event, the function that says what its player did."""


def sentence(entry: Entry) -> str:
    """Describe an entry. Only the entry is used, so no later Change can reword the sentence."""
    if entry.status == "played":
        text = describe_events(entry, entry.events)
        return text or f'{entry.player} sent "{entry.move}", and nothing came of it.'
    what = f'"{entry.move}"' if entry.move else "Move"
    whose = f"{entry.player}'s {what}" if entry.player else f"A {what}"
    if not entry.player and not entry.move:
        whose = "An unreadable Move"
    return f"{whose} {'is waiting' if entry.status == 'waiting' else 'was refused'}."


def describe_events(entry: Entry, events: Sequence[Event]) -> str:
    """Describe some of an entry's events in one sentence, which is empty if none has words."""
    if events and events[0].get("subject") == "the Scribe" and events[0]["kind"] != "told":
        return _describe_scribes_work(entry, *events)
    told = (event for event in events if not _is_cost(event, entry))
    players = {event.get("player") for event in events}
    return with_full_stop(one_line(_join_phrases(filter(None, map(_phrase, told)), players)))


def _describe_scribes_work(entry: Entry, work: Event, *results: Event) -> str:
    """After an announcement comes a colon, because what follows is only the Scribe's word."""
    rest = describe_events(entry, results)
    joint = "." if not rest else ": " if work["kind"] == "announced" else "; "
    return f"The Scribe {work['told']}{joint}{rest}"


def with_full_stop(text: str) -> str:
    return text if not text or text.endswith((".", "!", "?", '."', '!"', '?"')) else f"{text}."


def game_of(event: Event) -> str | None:
    """Return the name of the game that an event belongs to, if the event says."""
    if "game" in event or event["kind"] in _EFFECTS:  # Any game's rules can have those effects.
        return event.get("game")
    return next(
        (game.name for game in _edition_1_games() if narrator_class(game).phrase(event)), None
    )


def cost(entry: Entry) -> str:
    """Return what the Move's own player paid for it, such as `2 Turns`, or an empty string."""
    paid = [event for event in entry.events if event["kind"] == "paid"]
    return join_words([_amount_changed(event) for event in paid if _is_cost(event, entry)])


def _is_cost(event: Event, entry: Entry) -> bool:
    is_own = event["kind"] == "paid" and event["player"] == entry.player
    return bool(is_own and entry.game and event["now"] < event["was"])


def _phrase(event: Event) -> Phrase | None:
    """Describe one event. The games' narrators describe those that the ledger does not know."""
    match event["kind"]:
        case _ if "subject" in event:
            return Phrase(event["subject"], event["told"])
        case "applied" | "deleted" if "tally" in event:
            return _describe_decision_by_votes(event)
        case kind if kind in _EFFECTS and not isinstance(event.get("picked"), dict):
            predicate = _EFFECTS[kind](event)
            return Phrase(subject_of(event), predicate) if predicate else None
        case "treasury-changed":
            gain = event["now"] - event["was"]
            amount = pluralize(abs(gain), "shilling")
            return Phrase("the treasury", f"{'gained' if gain > 0 else 'gave'} {amount}")
        case "prize-won":
            prize = pluralize(event["shillings"], "shilling")
            return Phrase(join_words(event["winners"]), f"won the Shelley's prize of {prize}")
        case kind if kind in _PREDICATES:
            return Phrase(event["player"], _PREDICATES[kind](event))
        case "changed" | "paid":
            verb = "gained" if event["now"] > event["was"] else "lost"
            return Phrase(event["player"], f"{verb} {_amount_changed(event)}")
        case "nday-began":
            date = f" on {event['date']}" if event["date"] else ""
            return Phrase(f"Nday {event['nday']}", f"began{date}")
        case "date-set":
            return Phrase("the last Nday's date", f"became {event['date']}")
    return next(filter(None, (narrator_class(it).phrase(event) for it in _edition_1_games())), None)


def _edition_1_games() -> Iterable[type[Subgame]]:
    """A later game's events carry their own words, so its narrator need not be imported."""
    return known()[1].rulebooks


def _amount_changed(event: Event) -> str:
    return f"{abs(event['now'] - event['was']):,} {event['unit']}"


def _join_predicates(predicates: Sequence[str]) -> str:
    """Join predicates so that neighbours share a verb: `found x and gained y and z`."""
    if len(predicates) == 1:
        return predicates[0].strip()
    split = (predicate.partition(" ") for predicate in predicates)
    return join_words(
        f"{verb} {join_words(rest for _, _, rest in run)}".strip()
        for verb, run in groupby(split, lambda words: words[0])
    )


def _join_phrases(phrases: Iterable[Phrase], players: Set[object]) -> str:
    """Join phrases by subject, and then by predicate: `a did x and y; b and c did z`.

    A long list of subjects who are all `players` is replaced by a count.
    """
    by_subject = [
        Phrase(subject, _join_predicates([phrase.predicate for phrase in run]))
        for (subject, _), run in groupby(phrases, lambda phrase: (phrase.subject, phrase.owner))
    ]
    parts = []
    for predicate, run in groupby(by_subject, lambda phrase: phrase.predicate):
        subjects = [phrase.subject for phrase in run]
        is_crowd = len(subjects) > _MAX_NAMES and players >= set(subjects)
        who = f"{len(subjects)} players" if is_crowd else join_words(subjects)
        parts.append(f"{who} {predicate}")
    return "; ".join(parts)
