"""Finding who meets a Winning Condition after a Move, without looking at every player.

Nobody met one before the Move. So only those whom its events name can do so now, unless something
has changed that everyone sees.
"""

from collections.abc import Collection, Iterable, Mapping

from itlives.core.outcome import Outcome
from itlives.games.it_lives.book.vocabulary import TOTALS, figure_names
from itlives.games.it_lives.sight import Onlooker, Sight, Totals
from itlives.games.it_lives.table import LastLook, Round, Table

_IDLE = {
    "moved",
    "rolled",
    "cast",
    "picked",
    "told",
    "initiative-won",
    "named",
    "listed",
    "unlisted",
}
"""The kinds of event that alter nothing that a condition can see."""

_OF_ATTRIBUTES = {"changed", "paid"}
_OF_SPARES = {"part-found", "part-granted", "handed"}


def concerned(table: Table, outcome: Outcome) -> set[str | None]:
    """Those whom the events that matter name. None stands for the table at large.

    Whatever alters a player is told by an event that names them.
    """
    look = table.last_look
    found: set[str | None] = set()
    for event in outcome.events:
        kind = event["kind"]
        if look and (
            kind in _IDLE
            or (kind in _OF_ATTRIBUTES and event["attribute"] not in look.seen)
            or (kind in _OF_SPARES and "spares" not in look.seen)
        ):
            continue
        found |= {event.get("player"), event.get("target"), event.get("giver")}
    return found


def winners(table: Table, current: Round, named: Collection[str | None]) -> list[str]:
    players, last = table.players, table.last_look
    is_same = last is not None and last.backdrop[0] is table.rulebook
    seen = last.seen if last and is_same else _seen(table, current)
    backdrop = (
        table.rulebook,
        "ndays" in seen and table.nday,
        "weather" in seen and table.weather,
        "rivals" in seen and len(players),
        *table.attributes.values(),
    )
    if last is None or last.backdrop != backdrop:
        last, named = LastLook(seen, backdrop, {}, {}), players
    if current.over_players:
        values = {
            name: _updated(table, name, last.values.get(name, {}), named)
            for _, name in current.over_players
        }
        totals: Totals = {
            (function, name): TOTALS[function](values[name].values() or [0])
            for function, name in current.over_players
        }
        if totals != last.totals:
            named = players
        last = LastLook(seen, backdrop, values, totals)
    table.last_look = last

    found = []
    for login in named:
        if login and login in players and not players[login].going:
            sight = Onlooker(table, login, last.totals)
            for condition in current.win:
                if condition.holds(sight):
                    found.append(login)
                    break
    return sorted(found)


def _seen(table: Table, current: Round) -> frozenset[str]:
    """The names that the conditions rest on, themselves or through a figure's bonuses."""
    names = {name for condition in current.win for path in condition.paths for name in path}
    names |= {name for _, name in current.over_players}
    if not names.isdisjoint(figure_names(table.rulebook)):
        names |= {"weather", *table.anatomy.names_in_bonuses}
    return frozenset(names | {"spares"} if names & {"holding", "takings"} else names)


def _updated(
    table: Table, name: str, values: Mapping[str, object], logins: Iterable[str | None]
) -> dict[str, object]:
    """A copy, since copies of the table share the last look."""
    values = dict(values)
    for login in filter(None, logins):
        if login in table.players:
            values[login] = Sight(table, login).look((name,))
        else:
            values.pop(login, None)
    return values
