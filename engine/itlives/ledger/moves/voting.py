"""The Move `vote`, and deciding Changes by binding votes at dawn."""

from typing import Annotated

from pydantic import Field

from itlives.ledger.entry import Entry
from itlives.ledger.move import Move, MoveWithEntry, Plan
from itlives.ledger.moves import changes, clock
from itlives.ledger.outcome import Outcome
from itlives.ledger.slab import Change
from itlives.ledger.state import Ledger
from itlives.rules.fields import Word, one_of
from itlives.rules.refusal import Refusal

VOTES = ("for", "against", "abstain")


class Vote(Move):
    change: Word = Field(title="a pending Change", description="a pending Change's id, such as c1")
    vote: Annotated[str, one_of(*VOTES)] = Field(description="for, against or abstain")


class NewDayWithVotes(clock.NewDay, MoveWithEntry):
    """Edition 2's `new-day`. A Change that the votes decide records its entry."""


def vote(ledger: Ledger, move: Vote) -> Plan:
    slab = ledger.slab
    change = slab.find_pending(move.change)
    if move.player not in ledger.accounts:
        reason = f'{move.player} has no account yet. Any other Move opens one, such as "join".'
        raise Refusal("no-account", reason, "player")

    def play(outcome: Outcome) -> None:
        slab.vote(change.id, move.player, move.vote)
        counts = move.player in slab.counted_votes(slab[change.id], ledger.accounts)
        facts = {"change": change.id, "title": change.title, "vote": move.vote, "counts": counts}
        outcome.record("voted", player=move.player, **facts)

    return Plan(play)


def new_day(ledger: Ledger, move: NewDayWithVotes) -> Plan:
    """Begin the next Nday, and then decide each Change that binding votes have made due."""

    def decide_all(outcome: Outcome) -> None:
        legislature = ledger.legislature
        assert legislature
        for change in ledger.slab.pending():  # One Change may alter the rule for the next.
            if (deadline := legislature.deadline(change)) is not None and deadline <= ledger.nday:
                ledger.after_move(outcome)  # Whoever has won or lost so far comes first.
                _plan_decision(ledger, change, move.entry).play(outcome)

    return clock.new_day(ledger, move).then(Plan(decide_all, needs_dice=True))


def _plan_decision(ledger: Ledger, change: Change, entry: Entry) -> Plan:
    assert ledger.legislature
    in_favour, against, abstaining, obstacle = ledger.legislature.tally(change)
    facts = {"player": None, "tally": {"for": in_favour, "against": against, "abstain": abstaining}}
    if obstacle is None:
        try:
            changes.check_unambiguous(change)
            return changes.plan_applying(ledger, change, entry, **facts)
        except Refusal:
            obstacle = "it no longer fits the rules"
    return changes.plan_deleting(ledger, change, entry, **facts, why=obstacle)
