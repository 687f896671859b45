"""Finding who meets a Winning Condition after a Move, without looking at every player.

Nobody met one before the Move. So only those whom its events name can do so now, unless something
has changed that everyone sees.
"""

from collections.abc import Collection, Iterable, Mapping

from itlives.core.outcome import Outcome
from itlives.games.it_lives.sight import OVER_PLAYERS, Onlooker, Sight, Totals
from itlives.games.it_lives.table import LastLook, Round, Table


def concerned(outcome: Outcome) -> set[str | None]:
    """Whatever alters a player is told by an event that names them, under one of these keys."""
    found = set[str | None]()
    for event in outcome.events:
        found.add(event.get("player"))
        found.add(event.get("target"))
        found.add(event.get("giver"))
    return found


def winners(table: Table, current: Round, named: Collection[str | None]) -> list[str]:
    players, last = table.players, table.last_look
    rivals = len(players) if current.counts_rivals or table.anatomy.counts_rivals else None
    backdrop = (table.rulebook, table.nday, table.weather, rivals, *table.attributes.values())
    if last is None or last.backdrop != backdrop:
        last, named = LastLook(backdrop, {}, {}), players
    if current.over_players:
        values = {
            name: _updated(table, name, last.values.get(name, {}), named)
            for _, name in current.over_players
        }
        totals: Totals = {
            (function, name): OVER_PLAYERS[function](values[name].values() or [0])
            for function, name in current.over_players
        }
        if totals != last.totals:
            named = players
        last = LastLook(backdrop, values, totals)
    table.last_look = last

    found = []
    for login in named:
        if login and login in players:
            sight = Onlooker(table, login, last.totals)
            for condition in current.win:
                if condition.holds(sight):
                    found.append(login)
                    break
    return sorted(found)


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
