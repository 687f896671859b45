"""Plays one Move on a copy of the ledger, and describes what happened in short sentences."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from itlives.games.base.previewer import MoveWarning, previewer_of
from itlives.games.sentences import name_roster
from itlives.ledger.outcome import Event, Outcome, subject_of
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.preview import post_warnings, single_move
from itlives.rules.edits import Label
from itlives.rules.words import join_words, one_line

AMOUNT_EVENTS = ("changed", "paid")
"""The kinds of event that change a player's Attribute or balance."""


class Consequence(NamedTuple):
    """One thing that a Move does, such as "alice gains 1 Lit Torch"."""

    text: str
    cost: str = ""
    """The amount, such as "1 Turn", if this is a payment by the Move's own player."""


class MoveResult(NamedTuple):
    """What one Move did with one set of dice."""

    after: Ledger
    consequences: tuple[Consequence, ...]
    warnings: list[MoveWarning]
    new_values: dict[tuple[str, str], int]
    """The new value of each Attribute or balance that changed, by login and name."""


def try_move(
    before: Ledger, queued: QueuedMove, outcome: Outcome, copy: Ledger | None = None
) -> MoveResult:
    """Play a legal Move with the dice of `outcome`, and leave `before` as it is.

    If the caller has a spare `copy` of `before`, the Move is played on that and no copy is made.
    """
    after, login = copy or before.copy(), queued.entry.player or ""
    single_move.play(after, queued, outcome)
    counts = Counter(_ledger_consequences(outcome, payer=login if queued.entry.game else None))
    warnings = list(post_warnings.find_warnings(before, after))
    named = before.game(queued.draft.game)
    for name, game_before in before.games.items():
        game_after = after.games[name]
        if game_before.is_unplayed and game_after.is_unplayed and game_before is not named:
            continue
        sentences = previewer_of(game_before).summary(game_after, outcome)
        counts.update(_game_consequence(one_line(sentence), login) for sentence in sentences)
        warnings += previewer_of(game_after).warnings(login, outcome)
    new_values = {
        (event["player"], event["attribute"]): event["now"]
        for event in outcome.events
        if event["kind"] in AMOUNT_EVENTS
    }
    consequences = tuple(_with_count(consequence, count) for consequence, count in counts.items())
    return MoveResult(after, consequences, warnings, new_values)


def _game_consequence(sentence: str, payer: str) -> Consequence:
    """Wrap a sentence from a game's summary. "PAYER pays AMOUNT" counts as a cost."""
    subject, _, amount = sentence.partition(" pays ")
    return Consequence(sentence, amount if subject == payer else "")


def _with_count(consequence: Consequence, count: int) -> Consequence:
    if count == 1:
        return consequence
    suffix = f" ({count} times)"
    return Consequence(consequence.text + suffix, consequence.cost and consequence.cost + suffix)


def _ledger_consequences(outcome: Outcome, payer: str | None) -> Iterator[Consequence]:
    """Describe the events that mean the same in every game."""
    for event in outcome.events:
        if event["kind"] in AMOUNT_EVENTS:
            login, gain = event["player"], event["now"] - event["was"]
            amount = f"{abs(gain):,} {event['unit']}"
            if event["kind"] == "paid" and login == payer and gain < 0:
                yield Consequence(f"{login} pays {amount}", amount)
            else:
                yield Consequence(f"{login} {'gains' if gain > 0 else 'loses'} {amount}")
        elif "subject" in event and "dice" in event and "thing" not in event:
            continue  # It may quote the die, and then every outcome would get a line of its own.
        elif "subject" in event or event["kind"] == "told":
            yield Consequence(one_line(f"{subject_of(event)} {event['told']}"))
        elif describe := _DESCRIPTIONS.get(event["kind"]):
            yield Consequence(one_line(describe(event)))


def _describe_autopilot(event: Event) -> str:
    roster = name_roster(event["roster"], event.get("everyone", False))
    return f"the autopilot is on for {roster}" if roster else "the autopilot is off"


def _describe_seating(event: Event) -> str:
    action = "take their seats" if len(event["bots"]) > 1 else "takes a seat"
    return f"{join_words(event['bots'])} {action}"


def _describe_keys(event: Event) -> str:
    if not event["keys"]:
        return f"{event['target']}'s Moves need no signature"
    (_, signing_key), *others = event["keys"].items()
    also = "".join(f", and the {role} key is {key}" for role, key in others)
    return f"{event['target']}'s Moves must be signed with the key {signing_key}{also}"


_DESCRIPTIONS: dict[str, Callable[[Event], str]] = {
    "nday-began": lambda event: f"Nday {event['nday']} begins",
    "date-set": lambda event: f"the last Nday's date becomes {event['date']}",
    "paused": lambda _: "the clock stops",
    "resumed": lambda _: "the clock runs again",
    "post-offered": lambda event: f"{event['target']} is offered the Shelley's post",
    "post-withdrawn": lambda event: f"{event['target']} can no longer accept the post",
    "upgraded": lambda event: f"the game goes to edition {event['edition']}",
    "appointed": lambda event: f"{event['target']} becomes the Shelley",
    "autopilot-set": _describe_autopilot,
    "seated": _describe_seating,
    "unseated": lambda event: f"the bot {event['target']} sends no more Moves",
    "bound": lambda event: f"{event['target']} is bound to the forge's account {event['id']}",
    "keys-set": _describe_keys,
    "proposed": lambda event: f'the Change "{event["title"]}" goes on the Slab',
    "applied": lambda event: f'the Change "{event["title"]}" enters the rulebook',
    "deleted": lambda event: f'the Change "{event["title"]}" leaves the Slab',
    "voted": lambda event: (
        f'{event["player"]}\'s vote on "{event["title"]}" is "{event["vote"]}"'
        + ", and does not count, because the account is newer than the Change or is a bot's"
        * (not event["counts"])
    ),
    "treasury-changed": lambda event: f"the treasury has {event['now']:,} (was {event['was']:,})",
    "prize-offered": lambda event: f"the prize for {event['title']} is {event['shillings']:,}",
    "rolled": lambda event: (
        f"{event['player'] or 'Fate'} {'passes' if event['passed'] else 'fails'} "
        f"a Roll on {event['on']}"
    ),
    "marked": lambda event: f"{Label(event['of'], event['title'])} is marked",
    "unmarked": lambda event: f"{Label(event['of'], event['title'])} loses its mark",
}
