"""Marking an article as Needing Implementation, and refusing the Moves that a mark blocks."""

from dataclasses import replace
from typing import TypeVar

from itlives.rules.edits import Label
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.rulebook import UNMARKABLE_KINDS, Rulebook
from itlives.rules.words import list_choices, normalize, quoted, suggest

R = TypeVar("R", bound=Rulebook)


def with_mark(old: R, name: str, marked: bool) -> tuple[R, Label]:
    """Return the rulebook with the named article marked or unmarked, and that article."""
    label = _find_article(old, name)
    if not old.can_be_marked(label):
        reason = f"The engine can't do without {label}, so it can't be marked. Name another."
        raise Refusal("fixed-rule", reason, "rule")
    if marked and label in old.marked:
        reason = f'The Shelley has marked {label} already. "unmark" removes the mark.'
        raise Refusal("already-marked", reason, "rule")
    if not marked and label not in old.marked:
        choices = list_choices(mark.name for mark in old.marks)
        raise Refusal("not-marked", f"There is no mark on {label}. {choices}", "rule")
    return replace(old, marked=old.marked ^ {label}), label


def refusal(rulebook: Rulebook, move_name: str) -> Refusal:
    """Return the refusal for a Move that is marked, or that is under a marked rule."""
    label = rulebook.blocking_mark(move_name)
    subject = (
        f"This Move is under {label}, which" if label and label.kind == "rule" else "This Move"
    )
    reason = f'{subject} is marked as Needing Implementation. Ask the Shelley to "unmark" it.'
    return Refusal("marked", reason, "move")


def _find_article(rulebook: Rulebook, name: str) -> Label:
    """Find an article by its kind and name, or else by its name, or else by its title."""
    labels = [label for label in rulebook.labels() if label.kind not in UNMARKABLE_KINDS]
    for name_of in (" ".join, lambda label: label.name, rulebook.title):
        matches = [label for label in labels if normalize(name_of(label)) == normalize(name)]
        if len(matches) > 1:
            choices = list_choices(map(" ".join, matches))
            reason = f"Several articles are called {quoted(name)}. {choices}"
            raise Refusal("unknown-rule", reason, "rule")
        if matches:
            return matches[0]
    if normalize(name) in rulebook.ledger_moves:
        reason = f"{quoted(name)} is a Move of the ledger, not of this game. Name another."
        raise Refusal("fixed-rule", reason, "rule")
    fix = suggest(name, dict.fromkeys(label.name for label in reversed(labels)))
    reason = f"Nothing that can be marked is called {quoted(name)}."
    if normalize(name) in rulebook.attributes:
        reason = f"{quoted(name)} is an Attribute, which can't be marked."
    raise Refusal("unknown-rule", f"{reason} {fix}", "rule")
