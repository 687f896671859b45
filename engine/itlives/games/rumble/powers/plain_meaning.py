"""Refusing a form that would run, but would not do what it plainly says.

Only the extended language has these checks.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from itlives.games.rumble.powers.checker import Usage
from itlives.games.rumble.powers.vocabulary import EXTENDED_FIGURES, FIGURES
from itlives.rules.names import Path
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.rumble.powers.form import PowerClause, PowerForm

_HAS_NO_ENERGY = re.compile(r"(?:^|and )(?:player\.)?energy *(?:<=? *0|< *1|==? *0)(?: and|$)")


def settle_clause(clause: PowerClause, usage: Usage) -> PowerClause:
    """Return the clause, with its `of` filled in if its effects show whom it watches."""
    _check_can_act(clause, usage)
    if clause.of not in (None, "holder"):
        _check_owners_are_named(clause, usage)
    elif clause.of is None and clause.on == "damage":
        return _settle_damage(clause, usage)
    elif clause.of is None and clause.on == "attacked" and ("target", "defense") in usage.changed:
        raise _unclear("is attacked", "target")
    return clause


def check_form(form: PowerForm, usages: Sequence[Usage]) -> None:
    """Refuse a Power that does nothing, or that ignores what its holder chooses."""
    named = {name for usage in usages for path in usage.named for name in path}
    if not any(usage.verbs or _changes_a_figure(usage) for usage in usages):
        reason = 'This Power changes nothing but its own numbers. Add an effect, such as "hit".'
        raise Refusal("missing-key", reason, "clauses")
    watches_target = any(clause.of == "target" for clause in form.clauses)
    if form.target and "target" not in named and not watches_target:
        reason = (
            'No clause names the target, and a name such as "energy" is the holder\'s. Write '
            '"target.energy", or give a clause "of: target".'
        )
        raise Refusal("bad-value", reason, "target")
    if form.takes_x and named.isdisjoint(("x", "spent", "burnt")):
        reason = 'No clause reads "x", so paying more would do nothing. Use it, or give a number.'
        raise Refusal("bad-value", reason, "spend" if form.spend == "x" else "burn")


def _changes_a_figure(usage: Usage) -> bool:
    return any(path[-1] in (*FIGURES, "amount") for path in usage.changed)


def _check_can_act(clause: PowerClause, usage: Usage) -> None:
    if clause.on == "defeat" and any(path[:-1] == ("foe",) for path in usage.changed):
        reason = 'The foe is Defeated already. To act first, write "on: fall" with "of: opponents".'
        raise Refusal("bad-value", reason, "on")
    is_after_defeat = clause.on in ("start", "end", "defeat")
    if is_after_defeat and clause.while_ and _HAS_NO_ENERGY.search(clause.while_.text):
        reason = 'A holder with no Energy is Defeated before this step. Write "on: fall".'
        raise Refusal("bad-value", reason, "on")


def _check_owners_are_named(clause: PowerClause, usage: Usage) -> None:
    for name in (*FIGURES, *EXTENDED_FIGURES):
        if (name,) in usage.named:
            watched = "target" if clause.of == "target" else "hero"
            fix = f'Write "{watched}.{name}", or "player.{name}" for the holder\'s.'
            raise Refusal("bad-value", f'It is not clear whose "{name}" is meant. {fix}', "of")


def _settle_damage(clause: PowerClause, usage: Usage) -> PowerClause:
    def owners(paths: set[Path]) -> set[str]:
        return {path[0] if path[1:] else "player" for path in paths if path[-1] == "damage"}

    if owners(usage.named) == {"target"}:
        return clause.model_copy(update={"of": "target"})
    others = owners(usage.changed) - {"player"}
    passes_damage_on = "player" in owners(usage.named) and others.isdisjoint(owners(usage.read))
    if others and not passes_damage_on:
        raise _unclear("takes damage", "target" if others == {"target"} else "opponents")
    return clause


def _unclear(event: str, watched: str) -> Refusal:
    reason = (
        f'This clause would act only when the holder {event}. Add "of: holder" if you mean that, '
        f'or else "of: {watched}".'
    )
    return Refusal("missing-key", reason, "on")
