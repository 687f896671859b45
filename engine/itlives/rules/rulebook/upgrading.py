"""Moving a rulebook to a later edition, keeping whatever the players have changed or named."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from itlives.rules.edits import Keys, Label
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.revisions import Revision
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.wording import describe_revision
from itlives.rules.words import normalize, quoted


class MergeResult(NamedTuple):
    rulebook: Rulebook
    revisions: list[Revision]
    kept: list[str]
    """A sentence for each article or name where the players' version is kept."""


def merge(
    current: Rulebook,
    old_standard: Rulebook,
    new_standard: Rulebook,
    validate: Callable[[Any], object],
) -> MergeResult:
    """Apply the differences between two editions to a game's rulebook, wherever they fit.

    The differences are validated one at a time, so the result is valid whatever the players did.
    """
    ledger_moves = _free_ledger_moves(current, new_standard)
    merged = current.unparsed(
        language=new_standard.language, settings=new_standard.settings, ledger_moves=ledger_moves
    )
    kept = []
    for name in new_standard.ledger_moves:
        if name not in ledger_moves and name not in old_standard.ledger_moves:
            fix = 'For the ledger\'s Move of that name, add the line "game: ledger".'
            kept.append(f"The players' Move {quoted(name)} keeps its name. {fix}")
    for name in sorted(new_standard.edition_names - current.edition_names):
        candidate = replace(merged, edition_names=merged.edition_names | {name})
        try:
            validate(candidate)
            merged = candidate
        except Refusal:
            kept.append(f"The name {quoted(name)} keeps the meaning that the players gave it.")
    differences = [
        label
        for label in new_standard.labels()
        if _written(new_standard, label) != _written(old_standard, label)
    ]
    for label in differences:
        if _written(current, label) != _written(old_standard, label):
            kept.append(f"The players' version of {label} stands.")
            continue
        try:
            validate(candidate := _with_article(merged, new_standard, label))
            merged = candidate
        except Refusal as refusal:
            kept.append(
                f"The players' rules conflict with {label}, so it is left out. "
                f"{refusal.first_sentence}"
            )
    adopted = (
        label for label in differences if _written(merged, label) is not _written(current, label)
    )
    revisions = filter(None, (describe_revision(current, merged, label) for label in adopted))
    return MergeResult(merged, list(revisions), kept)


def _written(rulebook: Rulebook, label: Label) -> Keys | None:
    return rulebook.written[label.kind].get(label.name)


def _free_ledger_moves(current: Rulebook, standard: Rulebook) -> Mapping[str, str]:
    """Return the new edition's ledger Moves, except any whose name or title the players use."""
    taken = {
        normalize(spelling)
        for name, move in current.moves.items()
        for spelling in (name, move.title)
    }
    moves = standard.ledger_moves.items()
    return {name: title for name, title in moves if taken.isdisjoint((name, normalize(title)))}


def _with_article(rulebook: Rulebook, standard: Rulebook, label: Label) -> Rulebook:
    """Return `rulebook` with the standard version of one article."""
    kind, name = label
    keys = standard.written[kind][name]
    if "rulings" in keys:
        keys = {**keys, "rulings": _renumber_rulings(rulebook, standard, name)}
    written = {**rulebook.written, kind: {**rulebook.written[kind], name: keys}}
    result = rulebook.revised(written)
    if kind == "rule" and name in standard.edition_rules:
        result = replace(result, edition_rules=result.edition_rules | {name})
    return result


def _renumber_rulings(rulebook: Rulebook, standard: Rulebook, rule_name: str) -> list[Any]:
    """Return a standard rule's rulings, with a new number for any whose number the players use."""
    other_rules = (rule for name, rule in rulebook.rules.items() if name != rule_name)
    taken = {ruling.number for rule in other_rules for ruling in rule.rulings}
    standard_numbers = {
        ruling.number for rule in standard.rules.values() for ruling in rule.rulings
    }
    highest = max(taken | standard_numbers)
    rulings: Any = standard.written["rule"][rule_name]["rulings"]
    return [
        {**ruling, "number": str(highest + offset)} if int(ruling["number"]) in taken else ruling
        for offset, ruling in enumerate(rulings, 1)
    ]
