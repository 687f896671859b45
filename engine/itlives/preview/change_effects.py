"""What a Change does, for the check of a Move that proposes it, votes on it or applies it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from itlives.games import editions
from itlives.games.base.previewer import MoveWarning
from itlives.games.sentences import sentence
from itlives.ledger.entry import Entry
from itlives.ledger.moves.changes import judge_again
from itlives.ledger.outcome import Outcome
from itlives.ledger.queue import QueuedMove
from itlives.ledger.slab import Change
from itlives.ledger.state import Ledger
from itlives.rules import fields
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.summary import describe_mismatch, summarize


def find_change(after: Ledger, queued: QueuedMove) -> Change | None:
    """Return the Change that a legal Move is about, given the ledger after that Move."""
    entry = queued.entry
    if entry.game or entry.move not in ("propose", "vote", "apply"):
        return None
    if entry.move == "propose":
        return next(reversed(after.slab.values()))
    return after.slab.get(fields.word(queued.draft.normalized_keys()["change"]).rstrip("."))


def describe(ledger: Ledger, change: Change) -> list[str]:
    """Return a sentence for each article that the Change would revise today."""
    revisions = change.revisions
    if not change.decision:
        with suppress(Refusal):
            revisions = judge_again(ledger, change).revisions
    return summarize(revisions) if change.edits or change.repeals else []


def find_warnings(ledger: Ledger, change: Change) -> Iterator[MoveWarning]:
    if mismatch := describe_mismatch(change.text, change.edits):
        yield MoveWarning("text-differs", f"{change.id}: {mismatch}")
    is_open = change.edits and not change.decision
    if is_open and ledger.edition is not editions.newest():
        with suppress(Refusal):
            yield from _old_edition_warnings(ledger, change)


def _old_edition_warnings(ledger: Ledger, change: Change) -> Iterator[MoveWarning]:
    """Warn where the newest edition would refuse a Change as pointless, or do more for it."""
    upgraded = ledger.copy()
    game = upgraded.games[change.game]
    game.upgrade(editions.newest().for_game(type(game))).plan.play(Outcome())
    try:
        later = _applying(upgraded, change)
    except Refusal as refusal:
        if refusal.code == "no-effect":
            text = f"{change.id} will not do what it says. {refusal.first_sentence}"
            yield MoveWarning("no-effect", text)
        return
    now = _applying(ledger.copy(), change)
    if missing := [event for event in later.events if event not in now.events]:
        example = sentence(replace(later, events=missing[:1]))
        text = f"In this edition, {change.id} leaves today's players as they are."
        yield MoveWarning(
            "no-effect", f'{text} After "itlives upgrade" it would do more: {example}'
        )


def _applying(ledger: Ledger, change: Change) -> Entry:
    outcome = Outcome(lambda *_: 1)
    ledger.games[change.game].amend(change).plan.play(outcome)
    return replace(change.proposal, status="played", events=outcome.events)
