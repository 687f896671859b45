"""Making, moving and destroying things."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import product

from itlives.games.engine.context import GameContext
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY, PlaceName, Thing, ThingId
from itlives.rules import work
from itlives.rules.rulebook.articles import Value


def can_make(state: GameState, name: str) -> bool:
    template = state.rulebook.thing_templates.get(name)
    if template is None or template.retired or ("template", name) in state.rulebook.marked:
        return False
    if not template.limit:
        return True
    work.spend(len(state.world.things))
    return sum(thing.template == name for thing in state.world.things.values()) < template.limit


def make(state: GameState, thing: Thing, values: Mapping[str, Value]) -> ThingId:
    world = state.world
    world.things_made += 1
    id_ = f"t{world.things_made}"
    world.things[id_] = thing
    for name, value in values.items():
        world.values.setdefault(name, {})[id_] = value
    return ThingId(id_)


def stock(state: GameState, names: Iterable[str]) -> None:
    """Make any missing things that these templates say the game starts with."""
    present = Counter((thing.template, thing.variant) for thing in state.world.things.values())
    totals = Counter(thing.template for thing in state.world.things.values())
    for name in names:
        template = state.rulebook.thing_templates[name]
        if template.retired or not template.stock or ("template", name) in state.rulebook.marked:
            continue
        variants = list(product(*template.variants.values()))
        room = (template.limit or template.stock) - totals[name]
        for variant, values in enumerate(variants):
            missing = min(room, template.stock // len(variants) - present[name, variant])
            for _ in range(missing):
                work.spend(work.EVENT)
                figures = dict(zip(template.variants, values, strict=True))
                make(state, Thing(name, template.in_ or "", NOBODY, variant), figures)
            room -= max(0, missing)


def remove(state: GameState, ids: Iterable[str]) -> None:
    """Remove things and their Attributes, with no event."""
    rulebook, world = state.rulebook, state.world
    attributes = rulebook.general_attributes.items()
    held = [name for name, attribute in attributes if rulebook.holder_of(attribute) == "thing"]
    for id_ in list(ids):
        del world.things[id_]
        for name in held:
            world.values.get(name, {}).pop(id_, None)


def move(context: GameContext, id_: ThingId, place: PlaceName, verb: str) -> None:
    """Put a thing in a place.

    A player gets a thing that enters their own place, and loses a thing that leaves it.
    """
    thing, owner = context.thing(id_), place.partition(" ")[2]
    if thing.place == place:
        return
    if not owner and " " not in thing.place:
        owner = thing.owner
    context.state.world.things[id_] = thing._replace(place=str(place), owner=owner)
    what, where = context.with_the(id_), context.with_the(place)
    if " " in place and thing.place.partition(" ")[2] != owner:
        record(context, "thing-moved", id_, owner, f"{verb} {what}")
    elif mover := owner if " " in place else context.login:
        record(context, "thing-moved", id_, mover, f"moved {what} to {where}")
    else:
        record(context, "thing-moved", id_, NOBODY, f"went to {where}")


def record(context: GameContext, kind: str, id_: ThingId, login: str, told: str) -> None:
    """Record what a player did to a thing. With no player, the thing is the subject."""
    thing = context.thing(id_)
    if not context.state.rulebook.thing_templates[thing.template].hidden:
        facts = {"thing": str(id_), "template": thing.template, "place": thing.place}
        context.record_unless_quiet(
            kind, login or context.with_the(id_), told, player=login, **facts
        )
