"""Playing the provisions that act on an occasion.

The order is: the rules, then the game's own provisions such as specials, and then the things.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from itlives.games.engine.compiled_rules import active_provisions
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY, ThingId
from itlives.ledger.outcome import Outcome
from itlives.rules import effects, work
from itlives.rules.rulebook.articles import Provision

if TYPE_CHECKING:
    from itlives.games.engine.context import GameContext


def trigger(occasion: str, state: GameState, login: str, outcome: Outcome, **roles: Any) -> None:
    """Play what happens to one player, and to the things that they own, on an occasion."""
    if occasion in state.rulebook.used_occasions:
        if state.is_scribes_copy:
            with state.hiding_things():  # These rules must not see a secret, whoever triggers them.
                _play_for_one(occasion, state, login, outcome, roles)
        else:
            _play_for_one(occasion, state, login, outcome, roles)


def _play_for_one(
    occasion: str, state: GameState, login: str, outcome: Outcome, roles: dict[str, Any]
) -> None:
    context = state.context_of(login, outcome, roles)
    play_provisions(state.provisions_on(occasion, login), context)
    if state.world.things:
        trigger_things(occasion, state, login, outcome, roles)


def trigger_for_all(occasion: str, state: GameState, outcome: Outcome) -> None:
    """Play an occasion's provisions: those that happen once, each player's, and each thing's.

    Every player's provisions are chosen first, so one player's effects can't remove another's.
    """
    if occasion not in state.rulebook.used_occasions:
        return
    by_login = {NOBODY: state.provisions_once_on(occasion)}
    for login in state.logins():
        by_login[login] = state.provisions_on(occasion, login)
    for login, provisions in by_login.items():
        if provisions:
            play_provisions(provisions, state.context_of(login, outcome))
    trigger_things(occasion, state, None, outcome, {})


def play_provisions(provisions: Sequence[Provision], context: GameContext) -> None:
    """Play each provision in order, if its `while` holds at that moment."""
    if len(provisions) == 1 and provisions[0].while_ is None and not provisions[0].every:
        effects.play(provisions[0].effects, context)
        return
    for provision in active_provisions(provisions, context):
        if not provision.every or context.state.nday % provision.every == 0:
            effects.play(provision.effects, context)


def trigger_things(
    occasion: str, state: GameState, owner: str | None, outcome: Outcome, roles: dict[str, Any]
) -> None:
    things = state.world.things
    if templates := state.compiled.active_rules.templates_by_occasion.get(occasion):
        work.spend(len(things))
        for id_, thing in list(things.items()):
            if thing.template in templates and owner in (None, thing.owner) and id_ in things:
                context = state.context_of(NOBODY, outcome, {**roles, "this": ThingId(id_)})
                play_provisions([templates[thing.template]], context)
