"""Marking an article as Needing Implementation, and refusing the Moves that a mark closes."""

from dataclasses import replace

from itlives.core.articles import Revision
from itlives.core.slab import Amendment
from itlives.games.it_lives.amending import adoption
from itlives.games.it_lives.book.articles import SLAB
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.book.wording import article
from itlives.games.it_lives.table import Table
from itlives.language.edits import Label
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, offer, quoted


def mark(table: Table, name: str, marked: bool) -> Amendment:
    old = table.rulebook
    label = _find(old, name)
    if label == SLAB:
        reason = "The Slab's own rule can't be marked, or no mark could be lifted. Name another."
        raise Refusal("fixed-rule", reason, "rule")
    if marked and label in old.marked:
        reason = f'The Shelley has marked {label} already. "unmark" lifts the mark.'
        raise Refusal("already-marked", reason, "rule")
    if not marked and label not in old.marked:
        others = offer(each.name for each in old.marks)
        raise Refusal("not-marked", f"There is no mark on {label}. {others}", "rule")
    new = replace(old, marked=old.marked ^ {label})
    revision = Revision(
        "marked" if marked else "unmarked", article(old, label), article(new, label)
    )
    return Amendment(adoption(table, new, table.foresight), [revision])


def check_open(rulebook: Rulebook, move: str) -> None:
    if label := rulebook.closing(move):
        what = "This Move" if label.kind == "move" else f"This Move is under {label}, which"
        reason = f'{what} is marked as Needing Implementation. Ask the Shelley to "unmark" it.'
        raise Refusal("marked", reason, "move")


def _find(rulebook: Rulebook, name: str) -> Label:
    """By its kind and name, by its name, or by its title."""
    labels = [label for label in rulebook.labels() if label.kind != "attribute"]
    for spelling in (" ".join, lambda label: label.name, rulebook.title):
        found = [label for label in labels if fold(spelling(label)) == fold(name)]
        if len(found) > 1:
            reason = f"Several go by {quoted(name)}. {offer(map(' '.join, found))}"
            raise Refusal("unknown-rule", reason, "rule")
        if found:
            return found[0]
    if fold(name) in rulebook.ledger_moves:
        reason = f"{quoted(name)} is a Move of the ledger's, not of this game's. Name another."
        raise Refusal("fixed-rule", reason, "rule")
    fix = advice(name, dict.fromkeys(label.name for label in reversed(labels)))
    reason = f"No rule, Move, template or Weather is called {quoted(name)}."
    if fold(name) in rulebook.attributes:
        reason = f"{quoted(name)} is an Attribute, which can't be marked."
    raise Refusal("unknown-rule", f"{reason} {fix}", "rule")
