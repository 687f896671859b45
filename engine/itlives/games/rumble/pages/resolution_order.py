"""The order of a Resolution in words: the Powers' steps, and what the engine does between them."""

from collections.abc import Iterator
from typing import NamedTuple

from itlives.games.rumble.powers.vocabulary import STEPS
from itlives.rules.effects import Verbs
from itlives.rules.language import is_extended

_BEFORE_THE_USES = (
    "The orders are opened. A Legislative Veto silences every other Power for the Round. The "
    "Powers of a Contestant whom an earlier Round left silenced do nothing either.",
    "Defense and attacks start at the Energy that was ordered for them.",
    "Whoever used a Power that Burns loses that Energy, even if the Power is silenced.",
)
_AFTER_STEP = {
    "orders": _BEFORE_THE_USES,
    "round": ("The Scribe's adjustments to defense are added.",),
    "attacked": (
        "Each Contestant's damage is the attacks on them less their defense, and never below 0.",
    ),
    "damage": (
        "The Scribe's adjustments to damage are added.",
        "All damage is taken from Energy, at once.",
    ),
    "hurting": ("The Scribe's adjustments to Energy are added.",),
    "fall": (
        "Those with no Energy left are Defeated, together. If fewer than two stand, the Match "
        "ends here.",
    ),
    "end": ("Defeat is checked again, in the same way.",),
    "defeat": (
        "The step before is taken once for each group that fell together, and Defeat is checked "
        "after each. This goes on until nobody more falls, or fewer than two stand.",
    ),
}


class ResolutionLine(NamedTuple):
    """One line of the rulebook's list."""

    text: str
    step: str | None = None
    """If Powers act at this point, the word that their clauses give as `on`."""


def resolution_lines(verbs: Verbs) -> Iterator[ResolutionLine]:
    for name, step in STEPS.items():
        if is_extended(verbs) or not step.is_extended:
            yield ResolutionLine(step.description.format(who="the holder"), name)
        yield from map(ResolutionLine, _AFTER_STEP.get(name, ()))
