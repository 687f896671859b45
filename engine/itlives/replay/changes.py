"""The Slab's Moves: `propose`, `apply`, `delete`, `mark` and `unmark`."""

from typing import Any

from pydantic import Field

from itlives.core.ledger import Ledger
from itlives.core.move import Entered, Plan
from itlives.core.outcome import Outcome
from itlives.core.slab import Amendment, Change, Record
from itlives.language import commas, limits
from itlives.language.fields import OneOrMore, Text, Word
from itlives.language.refusal import Refusal


class Propose(Entered):
    title: Text = Field(description="a few words that name the Change")
    text: Text = Field(description="the Change, in your own words")
    edits: OneOrMore[Any] = Field((), description="the edits to the rulebook that carry it out")


class Decide(Entered):
    change: Word = Field(title="a pending Change", description="a pending Change's id, such as c1")


class Mark(Entered):
    rule: Text = Field(
        title="a rule, Move, template or Weather",
        description="the name or title of a rule, Move, template or Weather",
    )


def propose(ledger: Ledger, move: Propose) -> Plan:
    game, slab = ledger.game(move.game), ledger.slab
    most = ledger.edition.pending_changes
    if most is not None and slab.count_pending(move.player) >= most:
        raise too_many_pending(move.player, most)
    if len(move.edits) > limits.EDITS:
        reason = f"A Change has at most {limits.EDITS} edits. Split it."
        raise Refusal("too-long", reason, "edits")
    words = (move.player, move.title, move.text, move.edits)
    change = Change(slab.next_id(), game.name, *words, move.entry, move.draft)
    change.revisions = game.amend(change).revisions

    def play(outcome: Outcome) -> None:
        slab.add(change)
        outcome.record("proposed", player=move.player, change=change.id, title=change.title)

    return Plan(play)


def too_many_pending(login: str, most: int) -> Refusal:
    reason = (
        f"A player may have at most {most} Changes pending, and this would give {login} more. "
        "Wait until the Shelley has applied or deleted one."
    )
    return Refusal("too-many-changes", reason, "move")


def judge_again(ledger: Ledger, change: Change) -> Amendment:
    """What a pending Change would do to the rules of today."""
    try:
        return ledger.games[change.game].amend(change)
    except Refusal as refusal:
        place = f"{change.proposal.path}, line {change.draft.line_of(refusal)}"
        if refusal.code == "round-running":
            reason = f"{change.id} can't be applied yet. {place}: {refusal.cause}"
            raise Refusal("round-running", reason, "change") from None
        reason = f"{change.id} no longer fits the rules, and must be proposed anew. {place}"
        raise Refusal("outdated-change", f"{reason}: {refusal.cause}", "change") from None


def apply(ledger: Ledger, move: Decide) -> Plan:
    change = ledger.slab.find_pending(move.change)
    plan, revisions = judge_again(ledger, change)

    def play(outcome: Outcome) -> None:
        applied = ledger.slab.decide(change, "applied", move.entry, revisions)
        _announce(applied, move, outcome)
        ledger.slab.history += [Record(change.game, one, move.entry, applied) for one in revisions]
        plan.play(outcome)

    return Plan(play, plan.needs_dice)


def apply_if_unambiguous(ledger: Ledger, move: Decide) -> Plan:
    """A Change that was proposed under edition 1 may hold a number that a comma splits."""
    change = ledger.slab.find_pending(move.change)
    if number := commas.doubtful_number_in(list(change.edits), ("edits",)):
        reason = f"{change.id} must be proposed anew. {commas.refusal(number).reason}"
        raise Refusal("ambiguous", reason, "change")
    return apply(ledger, move)


def delete(ledger: Ledger, move: Decide) -> Plan:
    change = ledger.slab.find_pending(move.change)

    def play(outcome: Outcome) -> None:
        deleted = ledger.slab.decide(change, "deleted", move.entry, change.revisions)
        _announce(deleted, move, outcome)

    return Plan(play)


def mark(ledger: Ledger, move: Mark, marked: bool) -> Plan:
    game = ledger.game(move.game)
    plan, (revision,) = game.mark(move.rule, marked)
    article = revision.article

    def play(outcome: Outcome) -> None:
        ledger.slab.history.append(Record(game.name, revision, move.entry, None))
        of, name = article.label
        outcome.record(revision.act, player=move.player, of=of, rule=name, title=article.title)
        plan.play(outcome)

    return Plan(play, plan.needs_dice)


def _announce(change: Change, move: Decide, outcome: Outcome) -> None:
    outcome.record(change.fate, player=move.player, change=change.id, title=change.title)
