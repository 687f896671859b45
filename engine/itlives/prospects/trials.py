"""Playing one Move on a copy of the ledger, and saying what came of it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from itlives.core import dice
from itlives.core.ledger import Ledger
from itlives.core.move import Plan
from itlives.core.offers import Caution
from itlives.core.outcome import Event, Outcome
from itlives.core.queue import Ticket
from itlives.games import game_of
from itlives.language.edits import Label
from itlives.language.words import fold, one_line, series
from itlives.prospects import posts
from itlives.replay.judging import carry_out, judge

GAINS = ("changed", "paid")


class Consequence(NamedTuple):
    text: str
    cost: str = ""
    """The amount, if it is something that the Move's own player pays."""


class Trial(NamedTuple):
    after: Ledger
    consequences: tuple[Consequence, ...]
    cautions: list[Caution]
    levels: dict[tuple[str, str], int]
    """Where it leaves each number that it changed, by player and name."""


def plan(ledger: Ledger, ticket: Ticket) -> Plan:
    return judge(ledger, ticket.draft, replace(ticket.entry))


def play(ledger: Ledger, ticket: Ticket, outcome: Outcome) -> None:
    carry_out(ledger, ticket.entry, plan(ledger, ticket), outcome)


def sampled(ticket: Ticket, number: int) -> Outcome:
    """Made-up dice, the same each time so that a verdict can be repeated."""
    return Outcome(dice.source(f"sample {number}", ticket.entry.path, ticket.entry.index))


def dice_for(ticket: Ticket, number: int) -> Outcome:
    """Open dice are known beforehand, and so are those of a `roll` in the same landing."""
    if ticket.entropy is None:
        return sampled(ticket, number)
    return Outcome(dice.source(ticket.entropy, ticket.entry.path, ticket.entry.index))


def with_guard(ticket: Ticket, guard: str | None) -> Ticket:
    """The same Move with another `only-if`, or with none."""
    keys, corrections = (
        {key: value for key, value in each.items() if fold(key) != "only-if"}
        for each in (ticket.draft.keys, ticket.draft.corrections)
    )
    if guard:
        keys["only-if"] = guard
    return replace(ticket, draft=replace(ticket.draft, keys=keys, corrections=corrections))


def try_out(before: Ledger, ticket: Ticket, outcome: Outcome, copy: Ledger | None = None) -> Trial:
    """For a legal Move. It is played on `copy`, if the caller has a copy of `before` to spare."""
    after, login = copy or before.copy(), ticket.entry.player or ""
    play(after, ticket, outcome)
    found = Counter(_of_the_ledger(outcome, login if ticket.entry.game else None))
    cautions = list(posts.cautions(before, after))
    for name, was in before.games.items():
        game, now = game_of(was), after.games[name]
        found.update(_foretold(one_line(text), login) for text in game.foretell(was, now, outcome))
        cautions += game.cautions(now, login, outcome)
    levels = {
        (event["player"], event["attribute"]): event["now"]
        for event in outcome.events
        if event["kind"] in GAINS
    }
    return Trial(after, tuple(map(_repeated, found, found.values())), cautions, levels)


def _foretold(text: str, payer: str) -> Consequence:
    """A game's own resources are a cost too."""
    lead, _, amount = text.partition(" pays ")
    return Consequence(text, amount if lead == payer else "")


def _repeated(consequence: Consequence, times: int) -> Consequence:
    if times == 1:
        return consequence
    return Consequence(*(words and f"{words} ({times} times)" for words in consequence))


def _of_the_ledger(outcome: Outcome, payer: str | None) -> Iterator[Consequence]:
    for event in outcome.events:
        if event["kind"] in GAINS:
            login, gain = event["player"], event["now"] - event["was"]
            amount = f"{abs(gain):,} {event['unit']}"
            if event["kind"] == "paid" and login == payer and gain < 0:
                yield Consequence(f"{login} pays {amount}", amount)
            else:
                yield Consequence(f"{login} {'gains' if gain > 0 else 'loses'} {amount}")
        elif teller := _TELLERS.get(event["kind"]):
            yield Consequence(one_line(teller(event)))


def _change(fate: str) -> Callable[[Event], str]:
    return lambda event: f'the Change "{event["title"]}" {fate}'


def _autopilot(event: Event) -> str:
    roster = series(event["roster"])
    return f"the autopilot is on for {roster}" if roster else "the autopilot is off"


def _seated(event: Event) -> str:
    return f"{series(event['bots'])} {'take their seats' if event['bots'][1:] else 'takes a seat'}"


def _keys(event: Event) -> str:
    if not event["keys"]:
        return f"{event['target']}'s Moves need no signature"
    (_, key), *others = event["keys"].items()
    also = "".join(f", and the {role} key is {each}" for role, each in others)
    return f"{event['target']}'s Moves must be signed with the key {key}{also}"


_TELLERS: dict[str, Callable[[Event], str]] = {
    "nday-began": lambda event: f"Nday {event['nday']} begins",
    "date-set": lambda event: f"the last Nday's date becomes {event['date']}",
    "paused": lambda _: "the clock stops",
    "resumed": lambda _: "the clock runs again",
    "post-offered": lambda event: f"{event['target']} is offered the Shelley's post",
    "offer-withdrawn": lambda event: f"{event['target']} can no longer accept the post",
    "upgraded": lambda event: f"the game goes to edition {event['edition']}",
    "appointed": lambda event: f"{event['target']} becomes the Shelley",
    "autopilot-set": _autopilot,
    "seated": _seated,
    "unseated": lambda event: f"the bot {event['target']} sends no more Moves",
    "bound": lambda event: f"{event['target']} is bound to the forge's account {event['id']}",
    "keys-set": _keys,
    "proposed": _change("goes on the Slab"),
    "applied": _change("enters the rulebook"),
    "deleted": _change("leaves the Slab"),
    "marked": lambda event: f"{Label(event['of'], event['title'])} is marked",
    "unmarked": lambda event: f"{Label(event['of'], event['title'])} loses its mark",
}
