"""Ending a contest: finding its winners, rewarding them, and clearing the game for the next."""

from collections.abc import Sequence

from itlives.games.engine import things, triggers
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY
from itlives.ledger.outcome import Outcome
from itlives.rules import effects


def find(state: GameState) -> tuple[str, list[str]] | None:
    """Return the ending that has come about and its winners, or None if the contest goes on."""
    if state.world.ending:
        name, named = state.world.ending
        return name, list(named) or _winners(state, name)
    if state.rulebook.has_secrets and not state.knows_secrets:
        return None
    for name, ending in state.rulebook.tested_endings.items():
        if ending.when is None or ending.when.holds(state.scope_of(NOBODY)):
            winners = _winners(state, name)
            if winners or ending.when:
                return name, winners
    return None


def reward(state: GameState, name: str, winners: Sequence[str], outcome: Outcome) -> None:
    """Give the winners the effects of the ending `name`, and any prize from the treasury.

    The caller triggers "win". Nothing here casts dice.
    """
    ending = state.rulebook.endings.get(name)
    if ending and ("ending", name) not in state.rulebook.marked:
        for login in winners:
            effects.play(
                ending.effects, state.context_of(login, outcome, {"winners": len(winners)})
            )
    state.accounts.pay_prize(state.name, winners, outcome)


def reward_and_trigger(
    state: GameState, name: str, winners: Sequence[str], outcome: Outcome
) -> None:
    reward(state, name, winners, outcome)
    for login in winners:
        triggers.trigger("win", state, login, outcome)


def clear(state: GameState, outcome: Outcome) -> None:
    """Remove all that does not outlast a contest, and make the next one's starting things."""
    rulebook, world = state.rulebook, state.world
    if world.sealing:
        from itlives.games.engine.sealed import progress

        progress.discard(state, "the contest ended", outcome)
    world.players, world.owners, world.offers, world.stakes = {}, {}, {}, {}
    world.began = world.due = world.ending = None
    world.phase = world.active = ""
    if not rulebook.language.is_extended:
        return
    passing = [name for name, each in rulebook.thing_templates.items() if not each.lasting]
    things.remove(state, (id_ for id_, thing in world.things.items() if thing.template in passing))
    for name, attribute in rulebook.general_attributes.items():
        if rulebook.holder_of(attribute) not in ("account", "thing") and not attribute.lasting:
            world.values.pop(name, None)
    things.stock(state, passing)


def _winners(state: GameState, name: str) -> list[str]:
    condition = state.rulebook.endings[name].winners
    if condition is None:
        return []
    return [login for login in state.logins() if condition.holds(state.scope_of(login))]
