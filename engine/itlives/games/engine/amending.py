"""Judging a Change or a repeal against the rules in force."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from itlives.ledger.slab import Change, Slab
from itlives.rules.edits import Label
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import repealing
from itlives.rules.rulebook.cost_analysis import CostAnalysis
from itlives.rules.rulebook.editing import EditedRulebook
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.wording import describe_revision

Validate = Callable[[Rulebook, Collection[Label]], CostAnalysis]
"""Takes a rulebook and its edited articles. It refuses one that the game could not play by."""


class Revised(NamedTuple):
    rulebook: Rulebook
    cost_analysis: CostAnalysis | None
    """None if no formula or effect has changed."""
    revisions: list[Revision]


def apply_edits(old: Rulebook, edited: EditedRulebook, validate: Validate) -> Revised:
    """Return the rules after some edits, or refuse them at the edit that is at fault."""
    try:
        new = old.revised(edited.written)
        cost_analysis = validate(new, edited.labels)
    except Refusal as refusal:
        raise edited.trace_to_edit(refusal) from None
    return Revised(new, cost_analysis, describe_revisions(old, new, edited.labels))


def add_prose(old: Rulebook, change: Change) -> Revised:
    """Apply a Change that has no edits: add its text as a rule, marked Needing Implementation."""
    edited, label = EditedRulebook(old, ()), Label("rule", change.id)
    edited.insert(*label, {"title": change.title, "text": change.text})
    new = old.revised(edited.written, [label])
    return Revised(new, None, describe_revisions(old, new, [label]))


def repeal(
    old: Rulebook, standard: Rulebook, slab: Slab, repealed: Change, validate: Validate
) -> Revised:
    """Return the rules without an applied Change, or refuse if a later one has built on it."""
    revisions = [revision for revision in repealed.revisions if not revision.game]
    added_games = {revision.game for revision in repealed.revisions}
    later_changes = slab.in_force_after(repealed)
    for later in later_changes:
        pairs = ((first, second) for first in revisions for second in later.revisions)
        has_overlap = later.game == repealed.game and any(
            not second.game and repealing.overlaps(first, second) for first, second in pairs
        )
        if has_overlap or later.game in added_games:
            raise _built_on(repealed, later, "It has changed what that one wrote.")
    try:
        new = old.revised(repealing.undone(old, standard, revisions))
        cost_analysis = validate(new, ())
    except Refusal as refusal:
        raise _explain_failed_repeal(repealed, later_changes, refusal) from None
    labels = [revision.article.label for revision in revisions if repealing.changed_keys(revision)]
    return Revised(new, cost_analysis, describe_revisions(old, new, labels))


def describe_revisions(old: Rulebook, new: Rulebook, labels: Sequence[Label]) -> list[Revision]:
    # An article can read differently because of another: a Move, once a provision permits it.
    affected = [
        Label("move", name)
        for name in new.written["move"]
        if old.permitted_by.get(name) != new.permitted_by.get(name)
        or old.phases_of.get(name) != new.phases_of.get(name)
    ]
    revisions = (
        describe_revision(old, new, label) for label in dict.fromkeys([*labels, *affected])
    )
    return list(filter(None, revisions))


def _explain_failed_repeal(repealed: Change, later: Sequence[Change], refusal: Refusal) -> Refusal:
    if refusal.code == "round-running":
        return Refusal(refusal.code, refusal.reason, "repeals")
    same_game = [change for change in later if change.game == repealed.game]
    broken = [
        change
        for change in same_game
        if any(revision.article.label == refusal.at[:2] for revision in change.revisions)
    ]
    what = Label(*map(str, refusal.at[:2])) if refusal.at[1:] else "the rules"
    cause = f"Without {repealed.id}, {what} would break: {refusal.first_sentence}"
    if suspects := broken or same_game:
        return _built_on(repealed, suspects[-1], cause)
    return Refusal("built-on", f"{cause} Propose edits instead.", "repeals")


def _built_on(repealed: Change, later: Change, cause: str) -> Refusal:
    reason = f"{later.id} has built on {repealed.id}. {cause} Repeal {later.id} first."
    return Refusal("built-on", reason, "repeals")
