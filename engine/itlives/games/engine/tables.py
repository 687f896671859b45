"""The state that a rulebook describes, as tables for a terminal or a page."""

from collections.abc import Iterator
from typing import Any

from itlives.games.base.narrator import Table
from itlives.games.engine.scope import GameScope
from itlives.games.engine.state import GameState
from itlives.games.engine.state_json import names_held_by
from itlives.games.engine.world import NOBODY, PlaceName, ThingId
from itlives.rules.edits import Label
from itlives.rules.names import Absent
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.words import join_words, pluralize, upper_first

_MAX_THINGS_LISTED = 20
"""A shared place with more things than this shows only their number."""


def status(state: GameState) -> list[str]:
    """Return short sentences on the phase, the game's own Attributes and what it holds."""
    attributes = state.rulebook.attributes
    figures = (f"{attributes[name].title}: {value}." for name, value in game_figures(state).items())
    return list(filter(None, (phase_status(state), *figures, purse_status(state))))


def phase_status(state: GameState) -> str:
    world = state.world
    if world.sealing and world.sealing.secrets:
        from itlives.games.engine.secrets.waiting import describe_wait

        return describe_wait(state)
    if not world.phase:
        return ""
    if world.phase in state.rulebook.sealed_phases:
        from itlives.games.engine.sealed import progress

        return progress.describe_wait(state)
    return describe_open_phase(state)


def describe_open_phase(state: GameState) -> str:
    world = state.world
    turn = f", and it is {world.active}'s turn" if world.active else ""
    deadline = f", until Nday {world.due:,} begins" if world.due else ""
    return f"The phase is {state.rulebook.phases[world.phase].title}{turn}{deadline}."


def purse_status(state: GameState) -> str:
    held = [pluralize(count, BALANCES[name]) for name, count in state.world.purse.items() if count]
    return f"The game holds {join_words(held)}." if held else ""


def game_figures(state: GameState) -> dict[str, str]:
    """Return the game's own Attributes in words, by name, without the empty ones."""
    scope = state.scope_of(NOBODY)
    values = {name: _cell(scope, NOBODY, name, "") for name in shown(state, "game")}
    return {name: value for name, value in values.items() if value}


def amounts(state: GameState, login: str, holder: str = "player") -> Iterator[str]:
    """Yield the Attributes of one player or account in words, such as "3 Tickets"."""
    scope = state.scope_of(NOBODY)
    for name in shown(state, holder):
        attribute, value = state.rulebook.attributes[name], _cell(scope, login, name)
        is_amount = attribute.is_ == "number" and value not in ("none", "secret")
        unit = attribute.unit(int(value == "1"))
        yield f"{value} {unit}" if is_amount else f"{attribute.title}: {value}"


def own_secrets(state: GameState, login: str) -> Iterator[tuple[str, str]]:
    """Yield the title and the words of what only its owner sees, from a state that includes it."""
    rulebook, scope = state.rulebook, state.scope_of(NOBODY)
    for name in shown(state, "player"):
        if rulebook.secrets.get(name) == "owner" and (words := _cell(scope, login, name, "")):
            yield rulebook.attributes[name].title, words
    for name, place in rulebook.places.items():
        if place.seen_by == "owner":
            yield place.title, ", ".join(_contents(state).get(f"{name} {login}", ["nothing"]))


def marks(state: GameState) -> list[str]:
    rulebook = state.rulebook
    labels = [str(Label(label.kind, rulebook.title(label))) for label in rulebook.marks]
    return [f"Marked as Needing Implementation: {join_words(labels)}."] if labels else []


def world_tables(state: GameState) -> Iterator[Table]:
    """Yield the tables that have something to show."""
    yield from holdings(state)
    if state.world.offers:
        yield _offers(state)


def holdings(state: GameState) -> Iterator[Table]:
    """Yield the tables of who and what has which things and Attributes."""
    tables = (_players(state), _accounts(state), _places(state), *_things(state))
    return (table for table in tables if table.rows)


def shown(state: GameState, holder: str) -> list[str]:
    """Return the names of the Attributes that one kind of holder has, without hidden ones."""
    attributes = state.rulebook.attributes
    return [name for name in names_held_by(state, holder) if not attributes[name].hidden]


def _cell(scope: GameScope, holder: Any, name: str, empty: str = "none") -> str:
    if empty and name in scope.state.rulebook.secrets:
        empty = "secret"
    try:
        value = scope.attribute_value(holder, name)
    except Absent:
        return empty
    return f"{value:,}" if isinstance(value, int) else scope.describe(value) if value else empty


def _accounts(state: GameState) -> Table:
    names, scope = shown(state, "account"), state.scope_of(NOBODY)
    logins = state.accounts if names else ()
    rows = [[login, *(_cell(scope, login, name) for name in names)] for login in logins]
    columns = ["Player", *(state.rulebook.attributes[name].title for name in names)]
    return Table("Accounts", columns, rows)


def _contents(state: GameState) -> dict[str, list[str]]:
    """Return the words for the things in each place, without the hidden ones."""
    scope, contents = state.scope_of(NOBODY), dict[str, list[str]]()
    for id_, thing in state.world.things.items():
        if thing.place and not state.rulebook.thing_templates[thing.template].hidden:
            owner = f"{thing.owner}'s " if thing.owner and " " not in thing.place else ""
            contents.setdefault(thing.place, []).append(owner + scope.describe(ThingId(id_)))
    return contents


def _players(state: GameState) -> Table:
    rulebook, logins, contents = state.rulebook, list(state.logins()), _contents(state)
    unknown = rulebook.secrets.keys() - state.world.values.keys()
    names = [name for name in shown(state, "player") if name not in unknown]
    scope = state.scope_of(NOBODY)
    hands = {name: place.title for name, place in rulebook.places.items() if place.of == "player"}
    empty = {hand: "secret" if hand in rulebook.secrets else "nothing" for hand in hands}
    rows = [
        [
            login,
            *(_cell(scope, login, name) for name in names),
            *(", ".join(contents.get(f"{hand} {login}", [empty[hand]])) for hand in hands),
        ]
        for login in logins
    ]
    columns = ["Player", *(rulebook.attributes[name].title for name in names), *hands.values()]
    is_telling = names or hands or state.world.players
    return Table("Players", columns, rows if is_telling else ())


def _places(state: GameState) -> Table:
    rulebook, world, scope = state.rulebook, state.world, state.scope_of(NOBODY)
    names, contents = shown(state, "place"), _contents(state)
    columns: dict[str, list[str]] = {"Place": [], "Owner": [], "Things": [], "Neighbours": []}
    for name, neighbours in rulebook.neighbours.items():
        things = contents.get(name, [])
        is_many = len(things) > _MAX_THINGS_LISTED
        columns["Place"].append(rulebook.places[name].title)
        columns["Owner"].append(world.owners.get(name, ""))
        listed = pluralize(len(things), "thing") if is_many else ", ".join(things)
        columns["Things"].append(listed or "secret" * (name in rulebook.secrets))
        columns["Neighbours"].append(
            ", ".join(rulebook.places[other].title for other in neighbours)
        )
    used = [(heading, cells) for heading, cells in columns.items() if any(cells)]
    for name in names:
        cells = [_cell(scope, PlaceName(place), name) for place in rulebook.neighbours]
        used.append((rulebook.attributes[name].title, cells))
    rows = list(zip(*(cells for _, cells in used), strict=True))
    return Table("Places", [heading for heading, _ in used], rows)


def _things(state: GameState) -> Iterator[Table]:
    """Yield a table for each template, of the things that have no place or a stored Attribute."""
    rulebook, world, scope = state.rulebook, state.world, state.scope_of(NOBODY)
    for name, template in rulebook.thing_templates.items():
        holders = ("thing", name, *template.tags)
        names = [
            it
            for it in shown(state, "thing")
            if rulebook.attributes[it].of in holders and it not in template.variants
        ]
        rows = [
            [scope.describe(ThingId(id_)), thing.owner or "nobody"]
            + [_cell(scope, ThingId(id_), it) for it in names]
            for id_, thing in world.things.items()
            if thing.template == name and not template.hidden
            if not thing.place or any(id_ in world.values.get(it, ()) for it in names)
        ]
        words = name.replace("-", " ")
        title = words if name in rulebook.single_things else template.plural or f"{words}s"
        columns = [upper_first(words), "Owner", *(rulebook.attributes[it].title for it in names)]
        yield Table(upper_first(title), columns, rows)


def _offers(state: GameState) -> Table:
    rows = [
        [id_, offer.player, offer.target, offer.summary, f"Nday {offer.lapses:,}"]
        for id_, offer in state.world.offers.items()
    ]
    return Table("Open offers", ["Offer", "From", "To", "Move", "Lapses"], rows)
