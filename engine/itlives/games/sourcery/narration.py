"""Sourcery's events in words."""

from collections import Counter
from collections.abc import Iterable, Iterator

from itlives.core.outcome import Event, Outcome
from itlives.core.presenter import Clause
from itlives.games.sourcery import terms
from itlives.games.sourcery.tournament.hall import Hall
from itlives.language.words import counted, quoted, series

_FIXED = {
    "tournament-opened": ("opened", "opens", "the Sourcery tournament"),
    "tournament-closed": ("closed", "closes", "the Sourcery tournament"),
    "tournament-left": ("left", "leaves", "the Sourcery tournament"),
    "queue-joined": ("joined", "joins", "the queue for a duel"),
    "withdrawn": ("stopped", "stops", "looking for a duel"),
}
_DRAWN = {
    "fell-together": "as both fell",
    "out-of-turns": f"after {terms.TURNS} turns",
}
_SAID_AGAIN = ("aimed", "blocking")  # By the battle.


def tell(event: Event) -> Clause | None:
    if told := _words(event):
        subject, past, _, rest = told
        return Clause(subject, f"{past} {rest}".strip())
    return None


def foretell(before: Hall, after: Hall, outcome: Outcome) -> Iterator[str]:
    """A duel's Moves cast no die, so each deed is certain."""
    is_fought = any(event["kind"] == "battle-fought" for event in outcome.events)
    for event in outcome.events:
        kind, deeds = event["kind"], event.get("deeds", ())
        for deed in (it for it in deeds if not (is_fought and it["what"] in _SAID_AGAIN)):
            text = deed["text"].removesuffix(".")
            yield f"t{text[1:]}" if text.startswith("The ") else text
        if kind == "attacks-declared" and event["asked"]:
            yield f"the battle waits for {event['target']}'s blockers"
        if kind == "turn-ended":
            yield f"{event['player']} ends turn {event['turn']} of duel {event['duel']}"
        elif not deeds and (told := _words(event, is_foretold=True)):
            subject, _, present, rest = told
            yield f"{subject} {present} {rest}".strip()


def cards(names: Iterable[str]) -> str:
    """Such as `a salamander and 2 imps`."""
    return series(
        f"{'an' if name[0] in 'aeiou' else 'a'} {name}" if count == 1 else f"{count} {_many(name)}"
        for name, count in Counter(names).items()
    )


def _many(name: str) -> str:
    head, of, rest = name.partition(" of ")
    if head.endswith(("ch", "sh", "x", "ss")):
        return f"{head}es{of}{rest}"
    return f"{head.removesuffix('s')}s{of}{rest}"


def _words(event: Event, is_foretold: bool = False) -> tuple[str, str, str, str] | None:
    """The subject, the verb in the past and in the present, and the rest."""
    if (kind := event["kind"]) in _FIXED:
        return event["player"], *_FIXED[kind]
    if told := _of_a_turn(event) or _of_a_deck(event):
        return event["player"], *told
    match event:
        case {"kind": "challenged", "target": target}:
            return event["player"], "challenged", "challenges", f"{target} to a duel"
        case {"kind": "duel-began", "duel": duel, "target": target}:
            return event["player"], "began", "begins", f"duel {duel} against {target}"
        case {"kind": "duel-ended"}:
            return _of_an_ending(event)
        case {"kind": "duel-won", "duel": duel, "rating": rating, "card": card}:
            # The check would list every card as a chance of its own.
            prize = [f"duel {duel}", f"a rating of {rating}"]
            prize += ["a card" if is_foretold else cards([card])] if card else []
            return event["player"], "won", "wins", series(prize)
        case {"kind": "win-uncounted", "duel": duel, "why": why}:
            return event["player"], "won", "wins", f"duel {duel}, but no sublevel or card ({why})"
        case {"kind": "ledger-trusted", "ledger": ledger, "key": None}:
            return event["player"], "stopped", "stops", f"trusting the ledger {quoted(ledger)}"
        case {"kind": "ledger-trusted", "ledger": ledger, "key": key}:
            return event["player"], "trusted", "trusts", f"the ledger {quoted(ledger)}, by {key}"
    return None


def _of_a_turn(event: Event) -> tuple[str, str, str] | None:
    match event:
        case {"kind": "pieces-placed", "cards": placed, "duel": duel}:
            return "placed", "places", f"{cards(placed) or 'nothing'} in duel {duel}"
        case {"kind": "attacks-declared", "attacks": attacks, "target": target}:
            return "made", "makes", f"{counted(attacks, 'attack')} on {target}'s side"
        case {"kind": "blockers-assigned", "blockers": blockers, "standing": standing}:
            how_many = counted(blockers, "attack") if blockers else "nothing"
            return "blocked", "blocks", f"{how_many}{' by standing order' * standing}"
        case {"kind": "battle-fought"}:
            return "fought", "fights", f"a battle, {_toll(event) or 'to no avail'}"
        case {"kind": "turn-started", "turn": turn} if toll := _toll(event):
            return "began", "begins", f"turn {turn}, {toll}"
        case {"kind": "turn-lapsed", "duel": duel}:
            return "had", "has", f"no turn left to end, as duel {duel} was over"
        case {"kind": "pieces-moved", "pieces": pieces}:
            return "moved", "moves", counted(pieces, "piece")
        case {"kind": "turn-ended", "turn": turn, "duel": duel}:
            return "ended", "ends", f"turn {turn} of duel {duel}, {_toll(event)}".removesuffix(", ")
    return None


def _toll(event: Event) -> str:
    login = event["player"]
    slew, lost = (
        cards(each["template"] for each in event["slain"] if (each["owner"] == login) == is_own)
        for is_own in (False, True)
    )
    results = [f"slaying {slew}"] * bool(slew) + [f"losing {lost}"] * bool(lost)
    for who, life in sorted(event["life"].items(), key=lambda item: item[0] == login):
        if life["now"] != life["was"]:
            results.append(
                f"{'ending' if who == login else f'leaving {who}'} at {life['now']} life"
            )
    return series(results)


def _of_a_deck(event: Event) -> tuple[str, str, str] | None:
    match event:
        case {"kind": "tournament-entered", "starter": starter}:
            deck = f"the {starter} deck" if starter else "a deck of their own"
            return "entered", "enters", f"the Sourcery tournament with {deck}"
        case {"kind": "card-swapped", "add": add, "remove": remove}:
            return "swapped", "swaps", f"{cards([add])} into the deck for {cards([remove])}"
        case {"kind": "deck-uploaded", "settings": settings}:
            return "uploaded", "uploads", f"a deck with {counted(settings, 'setting')}"
        case {"kind": "deck-migrated", "ledger": ledger, "rating": rating}:
            brought = f"a deck and a rating of {rating} from the ledger {quoted(ledger)}"
            return "brought", "brings", brought
        case {"kind": "standing-decreed", "was": was, "rating": rating, "cards": granted}:
            got = [f"a rating of {rating}"] if rating != was or not granted else []
            return "got", "gets", series([*got, *filter(None, [cards(granted)])])
    return None


def _of_an_ending(event: Event) -> tuple[str, str, str, str]:
    duel, how = f"duel {event['duel']}", event["ending"]
    if not event["winners"]:
        return duel, "was", "is", f"drawn {_DRAWN[how]}" if how in _DRAWN else "called off"
    (loser,) = set(event["players"]) - set(event["winners"])
    verbs = {
        "life": ("fell", "falls", ""),
        "resigned": ("resigned", "resigns", ""),
        "claimed": ("ran", "runs", "out of time"),
    }
    return loser, *verbs[how]
