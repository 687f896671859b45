"""The Moves that change the rules: `propose`, `apply`, `delete`, `mark` and `unmark`."""

from typing import Any

from pydantic import Field

from itlives.ledger.move import MoveWithEntry, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Amendment, Change, Record
from itlives.ledger.state import Ledger
from itlives.rules import commas, limits
from itlives.rules.fields import OneOrMore, Text, Word
from itlives.rules.refusal import Refusal


class Propose(MoveWithEntry):
    title: Text = Field(description="a few words that name the Change")
    text: Text = Field(description="the Change, in your own words")
    edits: OneOrMore[Any] = Field((), description="the edits to the rulebook that carry it out")


class Decide(MoveWithEntry):
    """The keys of `apply` and `delete`."""

    change: Word = Field(title="a pending Change", description="a pending Change's id, such as c1")


class Mark(MoveWithEntry):
    """The keys of `mark` and `unmark`."""

    rule: Text = Field(
        title="a rule, Move, template or Weather",
        description="the name or title of a rule, Move, template or Weather",
    )


def propose(ledger: Ledger, move: Propose) -> Plan:
    """Put a Change on the Slab, if it would be valid under the current rules."""
    game, slab = ledger.game(move.game), ledger.slab
    limit = ledger.edition.pending_changes
    if limit is not None and slab.count_pending(move.player) >= limit:
        raise too_many_pending(move.player, limit)
    if len(move.edits) > limits.EDITS:
        reason = f"A Change has at most {limits.EDITS} edits. Split it."
        raise Refusal("too-long", reason, "edits")
    as_written = (move.player, move.title, move.text, move.edits)
    change = Change(slab.next_id(), game.name, *as_written, move.entry, move.draft)
    change.revisions = game.amend(change).revisions

    def play(outcome: Outcome) -> None:
        slab.add(change)
        outcome.record("proposed", player=move.player, change=change.id, title=change.title)

    return Plan(play)


def too_many_pending(login: str, limit: int) -> Refusal:
    """Return the refusal for a player who already has `limit` Changes pending."""
    reason = (
        f"A player may have at most {limit} Changes pending, and this would give {login} more. "
        "Wait until the Shelley has applied or deleted one."
    )
    return Refusal("too-many-changes", reason, "move")


def judge_again(ledger: Ledger, change: Change) -> Amendment:
    """Return what a pending Change would do to the current rules, or raise a `Refusal`."""
    try:
        return ledger.games[change.game].amend(change)
    except Refusal as refusal:
        place = f"{change.proposal.path}, line {change.draft.line_of(refusal)}"
        if refusal.code == "round-running":
            reason = f"{change.id} can't be applied yet. {place}: {refusal.cause}"
            raise Refusal("round-running", reason, "change") from None
        reason = f"{change.id} no longer fits the rules, and must be proposed again. {place}"
        raise Refusal("outdated-change", f"{reason}: {refusal.cause}", "change") from None


def apply(ledger: Ledger, move: Decide) -> Plan:
    change = ledger.slab.find_pending(move.change)
    plan, revisions = judge_again(ledger, change)

    def play(outcome: Outcome) -> None:
        applied = ledger.slab.decide(change, "applied", move.entry, revisions)
        _record_decision(applied, move, outcome)
        ledger.slab.history += [
            Record(change.game, revision, move.entry, applied) for revision in revisions
        ]
        plan.play(outcome)

    return Plan(play, plan.needs_dice)


def apply_if_unambiguous(ledger: Ledger, move: Decide) -> Plan:
    """Edition 2's `apply`. It refuses a number such as `1,000`, which edition 1 let in."""
    change = ledger.slab.find_pending(move.change)
    if number := commas.find_ambiguous_number(list(change.edits), ("edits",)):
        reason = f"{change.id} must be proposed again. {commas.refusal(number).reason}"
        raise Refusal("ambiguous", reason, "change")
    return apply(ledger, move)


def delete(ledger: Ledger, move: Decide) -> Plan:
    change = ledger.slab.find_pending(move.change)

    def play(outcome: Outcome) -> None:
        deleted = ledger.slab.decide(change, "deleted", move.entry, change.revisions)
        _record_decision(deleted, move, outcome)

    return Plan(play)


def mark(ledger: Ledger, move: Mark, marked: bool) -> Plan:
    """Set or remove the mark Needing Implementation on one article."""
    game = ledger.game(move.game)
    plan, (revision,) = game.mark(move.rule, marked)
    article = revision.article

    def play(outcome: Outcome) -> None:
        ledger.slab.history.append(Record(game.name, revision, move.entry, None))
        kind, name = article.label
        outcome.record(revision.action, player=move.player, of=kind, rule=name, title=article.title)
        plan.play(outcome)

    return Plan(play, plan.needs_dice)


def _record_decision(change: Change, move: Decide, outcome: Outcome) -> None:
    outcome.record(change.status, player=move.player, change=change.id, title=change.title)
