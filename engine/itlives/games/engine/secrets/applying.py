"""Checking what the Scribe says against the rulebook, and writing it into the public world.

The Scribe may lie, and the lie is found only at the end. Until then it must not break the replay.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from itlives.games.engine import things
from itlives.games.engine.context import GameContext
from itlives.games.engine.secrets.announcements import Announcement, Message
from itlives.games.engine.secrets.progress import secrets_of, update
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY, PlaceName, ThingId
from itlives.ledger.outcome import Outcome
from itlives.rules.names import Absent
from itlives.rules.rulebook.articles import Attribute, Value
from itlives.rules.words import quoted


def faults(state: GameState, message: Message) -> Iterator[str]:
    """Yield each part of a message that the rules could never give."""
    rulebook, people = state.rulebook, (NOBODY, *state.accounts)
    for line in message.lines:
        if line.player not in people:
            yield f"the player {quoted(line.player)}"
    for name, values in message.values.items():
        attribute = rulebook.attributes.get(name)
        is_stored = attribute and not (attribute.equals or attribute.lasting)
        if not attribute or not is_stored or attribute.of == "account":
            yield f"the Attribute {quoted(name)}"
        elif not all(_can_hold(state, attribute, *pair) for pair in values.items()):
            yield f"that value of {quoted(name)}"
    for id_, place in message.places.items():
        if place and not _is_place(state, place):
            yield f"that place for {quoted(id_)}"
    for holder, owner in message.owners.items():
        if owner not in people:
            yield f"that owner for {quoted(holder)}"
    if isinstance(message, Announcement):
        if any(place and rulebook.is_secret_place(place) for place in message.places.values()):
            yield "a secret place"
        if message.ending not in (None, *rulebook.endings):
            yield f"the ending {quoted(str(message.ending))}"
        if message.begin not in (None, *rulebook.phases):
            yield f"the phase {quoted(str(message.begin))}"


def _can_hold(state: GameState, attribute: Attribute, holder: str, value: Value) -> bool:
    holders = {"game": (NOBODY,), "player": state.accounts, "place": state.rulebook.neighbours}
    if attribute.of in holders and holder not in holders[attribute.of]:
        return False
    if value == "":
        return True
    if isinstance(value, int):
        return attribute.is_ == "number" and attribute.clamp(value) == value
    match attribute.is_:
        case "player":
            return value in state.accounts
        case "place":
            return _is_place(state, value)
        case "word":
            return value in attribute.among or not attribute.among
    return attribute.is_ == "thing"


def _is_place(state: GameState, place: str) -> bool:
    name, is_own, login = place.partition(" ")
    return bool(name) and state.rulebook.is_place(place) and (not is_own or login in state.accounts)


def apply(state: GameState, message: Message, outcome: Outcome) -> None:
    """Make a message's changes. They trigger no rule, because the Scribe has played those."""
    context = state.context_of(NOBODY, outcome)
    for id_, place in message.places.items():
        _move(context, ThingId(id_), place)
    for name, owner in message.owners.items():
        holder = PlaceName(name) if name in state.rulebook.neighbours else ThingId(name)
        with suppress(Absent):  # An open Move has destroyed the thing since.
            context.set_owner(holder, owner)
    for name, values in message.values.items():
        attribute = state.rulebook.attributes[name]
        kind = "changed" if attribute.seen_by == "everyone" else "set"
        for key, value in values.items():
            with suppress(Absent):
                typed = typed_holder(state, attribute, key)
                if (was := context.stored_value(typed, name)) != value:
                    context.store(typed, name, was, value, kind)


def typed_holder(state: GameState, attribute: Attribute, key: str) -> Any:
    """Return the holder whose value of this Attribute the world stores under `key`."""
    types = {"thing": ThingId, "place": PlaceName}
    return types.get(state.rulebook.holder_of(attribute), str)(key)


def _move(context: GameContext, id_: ThingId, place: str | None) -> None:
    state = context.state
    world, unseen = state.world, dict(secrets_of(state).unseen)
    if place is None and id_ in world.things:
        things.record(context, "thing-moved", id_, NOBODY, "went out of sight")
        unseen[str(id_)] = world.things.pop(id_)
    elif place is not None and id_ in unseen:
        world.things[str(id_)] = unseen.pop(id_)._replace(place="", owner=NOBODY)
    update(state, unseen=unseen)
    if place and id_ in world.things:
        things.move(context, id_, PlaceName(place), "got")
    elif id_ in world.things:
        world.things[id_] = world.things[id_]._replace(place="")
