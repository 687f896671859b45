"""Deciding what leaves the Scribe's private copy: to everyone, to one player, and at the end.

Nothing leaves it in any other way. `before` is the game as the phase closed, with only the public
values, and `after` is the whole game once the Scribe has played the phase.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from itlives.games.engine.secrets.announcements import Announcement, Line, NoteText
from itlives.games.engine.secrets.applying import typed_holder
from itlives.games.engine.secrets.state import ClosedPhase
from itlives.games.engine.state import GameState
from itlives.games.engine.world import NOBODY
from itlives.ledger.outcome import Event, subject_of
from itlives.rules.rulebook.articles import Value
from itlives.rules.words import one_line

_Values = dict[str, dict[str, Value]]


def announcement(
    before: GameState, after: GameState, closed: ClosedPhase, events: Sequence[Event]
) -> Announcement:
    """Return what `tell` and `show` have said, and how the public world has changed."""
    rulebook, world = after.rulebook, after.world
    seen, was_seen = (
        {id_: it for id_, it in things.items() if not rulebook.is_secret_place(it.place)}
        for things in (world.things, closed.things)
    )
    values = _changed_values(before, after, seen, include_other_holders=True)
    for event in _of_kind(events, "shown"):
        values.setdefault(event["attribute"], {})[event["holder"]] = event["value"]
    places: dict[str, str | None] = {id_: None for id_ in was_seen if id_ not in seen}
    owners = {name: who for name, who in world.owners.items() if who != closed.owners.get(name, "")}
    for id_, thing in seen.items():
        if (old := was_seen.get(id_)) is None or old.place != thing.place:
            places[id_] = thing.place
        if thing != old and (thing.owner or (old and old.owner)):
            owners[id_] = thing.owner
    lines = [_told_line(event) for event in _of_kind(events, "told")]
    left = [login for login in closed.players if login not in world.players]
    return Announcement.model_construct(
        lines=lines, values=values, places=places, owners=owners, left=left
    )


def note(before: GameState, after: GameState, login: str, events: Sequence[Event]) -> NoteText:
    """Return what `note` has said to a player, and their own secret values and things."""
    rulebook, scope = after.rulebook, after.scope_of(NOBODY)
    own = [name for name, seen_by in rulebook.secrets.items() if seen_by == "owner"]
    own_places = {f"{name} {login}": name for name in own}
    things = after.world.things.items()
    places = {id_: own_places[it.place] for id_, it in things if it.place in own_places}
    values = _changed_values(before, after, places, include_other_holders=False)
    for name in own:
        if name in rulebook.attributes:
            values[name] = {login: scope.stored_value(login, name)}
    lines = [
        Line.model_construct(text=_valid_text(event["told"]), facts=event["facts"])
        for event in _of_kind(events, "noted")
        if event["player"] == login
    ]
    is_void = any(event["player"] == login for event in _of_kind(events, "order-voided"))
    return NoteText.model_construct(lines=lines, values=values, places=dict(places), void=is_void)


def story_lines(state: GameState, events: Sequence[Event]) -> Iterator[dict[str, Any]]:
    """Yield all that happened in a phase, for when the secret is out."""
    for event in events:
        if not event.get("told"):
            continue
        login, text = event.get("player", NOBODY), event["told"]
        if event["kind"] == "noted":
            kind = "note"
        else:
            text = f"{subject_of(event)} {text}"
            is_open_value = (
                "attribute" in event and event["attribute"] not in state.rulebook.secrets
            )
            kind = "open" if event["kind"] == "told" or is_open_value else "secret"
        facts = {"event": event.get("event"), "facts": event.get("facts", {})}
        yield {"player": login, "text": one_line(text), "kind": kind, **facts}


def _of_kind(events: Sequence[Event], kind: str) -> Iterator[Event]:
    return (event for event in events if event["kind"] == kind)


def _told_line(event: Event) -> Line:
    login, subject = event["player"], subject_of(event)
    return Line.model_construct(
        text=_valid_text(event["told"]),
        player=login,
        subject="" if subject == login else _valid_text(subject),
        event=event.get("event"),
        facts=event.get("facts", {}),
    )


def _valid_text(text: str) -> str:
    return text.encode(errors="replace").decode()


def _changed_values(
    before: GameState, after: GameState, things: Collection[str], include_other_holders: bool
) -> _Values:
    """Return the changed values that are not secret. A thing counts only if it is in `things`."""
    rulebook, scope, changed = after.rulebook, before.scope_of(NOBODY), _Values()
    for name, held in after.world.values.items():
        attribute = rulebook.attributes[name]
        is_of_things = rulebook.holder_of(attribute) == "thing"
        for key, value in held.items() if name not in rulebook.secrets else ():
            is_seen = key in things if is_of_things else include_other_holders
            if is_seen and value != scope.stored_value(typed_holder(after, attribute, key), name):
                changed.setdefault(name, {})[key] = value
    return changed
