"""The part of `state --json` that every rulebook can give."""

from collections.abc import Collection, Iterable
from typing import Any

from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY, PlaceName, ThingId
from itlives.ledger.contest import contest_view
from itlives.rules.names import Absent


def empty_world_json() -> dict[str, Any]:
    """Return the keys of `world_json` for a game in which the engine stores nothing."""
    mappings: dict[str, Any]
    mappings = {key: {} for key in ("attributes", "players", "accounts", "places", "purse")}
    return {**mappings, "things": [], "phase": None, "offers": [], "marked": []}


def world_json(state: GameState) -> dict[str, Any]:
    rulebook, world, scope = state.rulebook, state.world, state.scope_of(NOBODY)
    has_account_values = bool(names_held_by(state, "account"))
    return {
        "attributes": values_of(state, NOBODY, "game"),
        "players": {login: values_of(state, login, "player") for login in state.logins()},
        "accounts": {
            login: values_of(state, login, "account")
            for login in (state.accounts if has_account_values else ())
        },
        "things": [
            {
                **values_of(state, ThingId(id_), "thing"),
                "id": id_,
                "template": thing.template,
                "name": scope.describe(ThingId(id_)).removesuffix(f" ({id_})"),
                "place": thing.place.partition(" ")[0] or None,
                "owner": thing.owner or None,
            }
            for id_, thing in world.things.items()
        ],
        "places": {
            name: values_of(state, PlaceName(name), "place")
            | {"owner": world.owners.get(name) or None}
            for name in rulebook.neighbours
        },
        "phase": _phase_json(state) if world.phase else None,
        "offers": [{"id": id_, **offer._asdict()} for id_, offer in world.offers.items()],
        "purse": dict(world.purse),
        "marked": [label._asdict() for label in rulebook.marks],
        **_secrets_json(state),
    }


def _secrets_json(state: GameState) -> dict[str, Any]:
    if not (state.world.sealing and state.world.sealing.secrets):
        return {}
    from itlives.games.engine.secrets import waiting

    return {"secrets": waiting.view(state)}


def _phase_json(state: GameState) -> dict[str, Any]:
    world, sealed = state.world, None
    if world.sealing:
        from itlives.games.engine.sealed import progress

        sealed = progress.view(state)
    phase = {"name": world.phase, "due": world.due, "active": world.active or None}
    return phase | ({"sealed": sealed} if sealed else {})


def contest_json(
    state: GameState, ending: str | None = None, winners: Iterable[str] = ()
) -> dict[str, Any]:
    """Return the running contest, with the Attributes of the game and of its players."""
    assert state.world.began is not None
    attributes = state.rulebook.attributes
    by_player = {
        name: {login: _value(state, login, name) for login in state.logins()}
        for name in names_held_by(state, "player")
    }
    values = values_of(state, NOBODY, "game") | by_player
    ended = None if ending is None else state.nday
    return {
        "due": state.world.due,
        **{name: value for name, value in values.items() if not attributes[name].hidden},
        **contest_view(state.contest_number, state.world.began, ended, ending, winners),
    }


def names_held_by(state: GameState, holder: str) -> Collection[str]:
    rulebook = state.rulebook
    attributes = rulebook.general_attributes.items()
    return [name for name, attribute in attributes if rulebook.holder_of(attribute) == holder]


def values_of(state: GameState, holder: str, kind: str) -> dict[str, Any]:
    """Return the Attributes of one holder of this kind. An empty one is None."""
    values = {}
    for name in names_held_by(state, kind):
        try:
            values[name] = _value(state, holder, name)
        except Absent:  # It belongs to another kind of thing.
            continue
    return values


def _value(state: GameState, holder: str, name: str) -> Any:
    scope = state.scope_of(NOBODY)
    if scope.stored_value(holder, name) == "":
        return None
    value = scope.attribute_value(holder, name)
    return value if isinstance(value, int) else str(getattr(value, "id", value)) or None
