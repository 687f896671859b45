"""Marking an article as Needing Implementation, and refusing the Moves that a mark blocks."""

from dataclasses import replace

from itlives.games.it_lives.amending import plan_adoption
from itlives.games.it_lives.rulebook.articles import SLAB
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.rulebook.wording import describe_article
from itlives.games.it_lives.state import ItLivesState
from itlives.ledger.slab import Amendment
from itlives.rules.edits import Label
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.words import list_choices, normalize, quoted, suggest


def judge(state: ItLivesState, name: str, marked: bool) -> Amendment:
    """Judge marking the named article, or unmarking it if `marked` is false."""
    old = state.rulebook
    label = _find_article(old, name)
    if label == SLAB:
        reason = "The Slab's own rule can't be marked, because unmarking needs it. Name another."
        raise Refusal("fixed-rule", reason, "rule")
    if marked and label in old.marked:
        reason = f'The Shelley has marked {label} already. "unmark" removes the mark.'
        raise Refusal("already-marked", reason, "rule")
    if not marked and label not in old.marked:
        choices = list_choices(mark.name for mark in old.marks)
        raise Refusal("not-marked", f"There is no mark on {label}. {choices}", "rule")
    new = replace(old, marked=old.marked ^ {label})
    before, after = describe_article(old, label), describe_article(new, label)
    revision = Revision("marked" if marked else "unmarked", before, after)
    return Amendment(plan_adoption(state, new, state.compiled.cost_analysis), [revision])


def check_not_marked(rulebook: Rulebook, move_name: str) -> None:
    """Refuse a Move that is marked, or that is under a marked rule."""
    if label := rulebook.blocking_mark(move_name):
        subject = "This Move" if label.kind == "move" else f"This Move is under {label}, which"
        reason = f'{subject} is marked as Needing Implementation. Ask the Shelley to "unmark" it.'
        raise Refusal("marked", reason, "move")


def _find_article(rulebook: Rulebook, name: str) -> Label:
    """Find an article by its kind and name, or else by its name, or else by its title."""
    labels = [label for label in rulebook.labels() if label.kind != "attribute"]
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
    reason = f"No rule, Move, template or Weather is called {quoted(name)}."
    if normalize(name) in rulebook.attributes:
        reason = f"{quoted(name)} is an Attribute, which can't be marked."
    raise Refusal("unknown-rule", f"{reason} {fix}", "rule")
