"""Moving a game to a later edition. Whatever the players have changed or named stays theirs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from itlives.core.articles import Revision
from itlives.games.it_lives import amending
from itlives.games.it_lives.book.foresight import Foresight
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.table import Table
from itlives.language.edits import Keys, Label
from itlives.language.refusal import Refusal
from itlives.language.words import fold, quoted


class Merged(NamedTuple):
    rulebook: Rulebook
    foresight: Foresight
    revisions: list[Revision]
    kept: list[str]


def merge(table: Table, was: Rulebook, standard: Rulebook) -> Merged:
    """The table's rules, with each difference between two standard rulebooks that fits them.

    The differences are checked one at a time, so the result is valid whatever the players did.
    """
    old, kept = table.rulebook, list[str]()
    new = replace(old, verbs=standard.verbs, ledger_moves=_free_ledger_moves(old, standard))
    foresight = table.foresight
    for name in standard.ledger_moves:
        if name not in new.ledger_moves and name not in was.ledger_moves:
            fix = 'For the ledger\'s Move of that name, add the line "game: ledger".'
            kept.append(f"The players' Move {quoted(name)} keeps its name. {fix}")

    for name in sorted(standard.edition_names - old.edition_names):
        trial = replace(new, edition_names=new.edition_names | {name})
        try:
            new, foresight = trial, amending.validate(table, trial)
        except Refusal:
            kept.append(f"The name {quoted(name)} keeps the meaning that the players gave it.")

    labels = list(_differences(was, standard))
    for label in labels:
        ours, original = (each.written[label.kind].get(label.name) for each in (old, was))
        if ours != original:
            kept.append(f"The players' version of {label} stands.")
            continue
        try:
            trial = _with_article(new, standard, label)
            new, foresight = trial, amending.validate(table, trial)
        except Refusal as refusal:
            kept.append(
                f"The players' rules conflict with {label}, so it is left out. {refusal.fault}"
            )

    changed = (each for each in labels if _written(new, each) is not _written(old, each))
    revisions = [one for each in changed if (one := amending.revision(old, new, each))]
    return Merged(new, foresight, revisions, kept)


def _differences(was: Rulebook, standard: Rulebook) -> Iterator[Label]:
    return (each for each in standard.labels() if _written(standard, each) != _written(was, each))


def _written(rulebook: Rulebook, label: Label) -> Keys | None:
    return rulebook.written[label.kind].get(label.name)


def _free_ledger_moves(old: Rulebook, standard: Rulebook) -> Mapping[str, str]:
    """Those whose name and title no Move of the players' has."""
    taken = {fold(spelling) for name, move in old.moves.items() for spelling in (name, move.title)}
    moves = standard.ledger_moves.items()
    return {name: title for name, title in moves if taken.isdisjoint((name, fold(title)))}


def _with_article(rulebook: Rulebook, standard: Rulebook, label: Label) -> Rulebook:
    kind, name = label
    keys = standard.written[kind][name]
    if "rulings" in keys:
        keys = {**keys, "rulings": _renumbered(rulebook, standard, name)}
    written = {**rulebook.written, kind: {**rulebook.written[kind], name: keys}}
    new = Rulebook.read(written, rulebook.verbs, rulebook)
    if kind == "rule" and name in standard.edition_rules:
        new = replace(new, edition_rules=new.edition_rules | {name})
    return new


def _renumbered(rulebook: Rulebook, standard: Rulebook, name: str) -> list[Any]:
    """A standard rule's rulings. One whose number the players have used gets a free number."""
    others = (rule for other, rule in rulebook.rules.items() if other != name)
    taken = {ruling.number for rule in others for ruling in rule.rulings}
    free = max(taken | {each.number for rule in standard.rules.values() for each in rule.rulings})
    rulings: Any = standard.written["rule"][name]["rulings"]
    return [
        {**each, "number": str(free + place)} if int(each["number"]) in taken else each
        for place, each in enumerate(rulings, 1)
    ]
