"""Making the state fit a rulebook that has just come into force."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from itlives.games.engine import things
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY
from itlives.rules.rulebook.articles import Attribute, Value
from itlives.rules.rulebook.rulebook import Rulebook


def fit_world(state: GameState, old: Rulebook) -> None:
    """Remove what the rules no longer have, and make the starting things of new templates."""
    rulebook, world = state.rulebook, state.world
    templates = rulebook.thing_templates
    # The cost of each rule was worked out from these limits, so the state must keep to them.
    things.remove(state, _things_without_room(state))
    world.players = dict(islice(world.players.items(), rulebook.about.players))
    for id_, thing in world.things.items():
        if not rulebook.is_place(thing.place):
            world.things[id_] = thing._replace(place="")
    world.owners = {name: who for name, who in world.owners.items() if name in rulebook.neighbours}
    _fit_values(state, old)
    if world.phase not in rulebook.phases or not rulebook.phases[world.phase].turns:
        world.active = NOBODY
    if world.phase not in rulebook.phases:
        world.phase = ""
    if world.ending and world.ending[0] not in rulebook.endings:
        world.ending = None

    def is_unchanged(kind: str, name: str) -> bool:
        return old.written[kind].get(name) == rulebook.written[kind].get(name)

    # Drop the offers of a Move that has changed: nobody offered its new terms.
    world.offers = {id_: it for id_, it in world.offers.items() if is_unchanged("move", it.move)}
    unmarked = {name for kind, name in old.marked - rulebook.marked if kind == "template"}
    things.stock(
        state,
        (name for name in templates if name in unmarked or not is_unchanged("template", name)),
    )


def _things_without_room(state: GameState) -> Iterator[str]:
    """Yield the things whose template is gone, and the newest of any that has too many."""
    counts = Counter[str]()
    for id_, thing in state.world.things.items():
        template = state.rulebook.thing_templates.get(thing.template)
        counts[thing.template] += 1
        if template is None or 0 < template.limit < counts[thing.template]:
            yield id_


def _fit_values(state: GameState, old: Rulebook) -> None:
    rulebook, values = state.rulebook, {}
    for name, attribute in rulebook.general_attributes.items():
        before = old.attributes.get(name)
        if attribute.equals or not before or before.is_ != attribute.is_:
            continue
        if _holder(old, before) != _holder(rulebook, attribute):
            continue
        held = state.world.values.get(name, {})
        if before.start != attribute.start and _holder(rulebook, attribute) == "player":
            # A new default is for newcomers only.
            holders = state.accounts if attribute.of == "account" else state.logins()
            held = dict.fromkeys(holders, before.start) | held
        fitted = ((holder, _fitted(rulebook, attribute, value)) for holder, value in held.items())
        values[name] = {holder: value for holder, value in fitted if value is not None}
    state.world.values = {name: held for name, held in values.items() if held}


def _holder(rulebook: Rulebook, attribute: Attribute) -> str:
    return rulebook.holder_of(attribute).replace("account", "player")


def _fitted(rulebook: Rulebook, attribute: Attribute, value: Value) -> Value | None:
    """Return a value within the Attribute's new range, or None if it can no longer hold it."""
    if isinstance(value, int):
        return attribute.clamp(value)
    if attribute.among and value not in (*attribute.among, ""):
        return None
    return None if attribute.is_ == "place" and not rulebook.is_place(value) else value
