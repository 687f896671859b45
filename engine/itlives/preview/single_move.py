"""Judges and plays a queued Move outside the replay, usually on a copy of the ledger."""

from dataclasses import replace

from itlives.ledger import dice
from itlives.ledger.judging import carry_out, judge
from itlives.ledger.move import Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize


def plan(ledger: Ledger, queued: QueuedMove) -> Plan:
    """Return the Move's plan, or raise `Refusal`. The Move's log entry is not changed."""
    return judge(ledger, queued.draft, replace(queued.entry))


def find_refusal(ledger: Ledger, queued: QueuedMove) -> Refusal | None:
    """Return why the Move would be refused, or None if it is legal."""
    try:
        plan(ledger, queued)
    except Refusal as refusal:
        return refusal
    return None


def play(ledger: Ledger, queued: QueuedMove, outcome: Outcome) -> None:
    """Judge the Move and play it on `ledger`, with the dice of `outcome`."""
    carry_out(ledger, queued.entry, plan(ledger, queued), outcome)


def sample_dice(queued: QueuedMove, sample: int) -> Outcome:
    """Return made-up dice. The same `sample` gives the same dice, so a check can be repeated."""
    return Outcome(dice.source(f"sample {sample}", queued.entry.path, queued.entry.index))


def dice_for(queued: QueuedMove, sample: int) -> Outcome:
    """Return the Move's real dice if they are already known, and sample dice if not.

    Open dice are known in advance, and so are the dice of a `roll` in the same landing.
    """
    if queued.entropy is None:
        return sample_dice(queued, sample)
    return Outcome(dice.source(queued.entropy, queued.entry.path, queued.entry.index))


def with_guard(queued: QueuedMove, guard: str | None) -> QueuedMove:
    """Return the same Move with `guard` as its `only-if`, or with no `only-if` if that is None."""
    keys, corrections = (
        {key: value for key, value in mapping.items() if normalize(key) != "only-if"}
        for mapping in (queued.draft.keys, queued.draft.corrections)
    )
    if guard:
        keys["only-if"] = guard
    return replace(queued, draft=replace(queued.draft, keys=keys, corrections=corrections))
