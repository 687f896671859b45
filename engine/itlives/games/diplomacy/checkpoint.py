"""Saving Diplomacy's own state as plain JSON data, and restoring it."""

from typing import Any

from itlives.games.diplomacy.adjudicator.map import Map, Power, Province, Unit
from itlives.games.diplomacy.adjudicator.orders import Order, Result
from itlives.games.diplomacy.adjudicator.position import Dislodged, Position, by_province
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.diplomacy.letters.state import LetterState
from itlives.games.diplomacy.progress import Report
from itlives.games.engine.checkpoint import as_tuples

_PLAIN = ("year", "stalled_years", "seats", "power_by_login")


def save(game: Diplomacy) -> dict[str, Any]:
    """Positions share their maps, so each is saved once. The rulebook's own is number 0."""
    maps = [game.rulebook.map]

    def save_position(position: Position) -> list[Any]:
        if position.map not in maps:
            maps.append(position.map)
        units, dislodged = list(position.units.values()), list(position.dislodged.values())
        return [maps.index(position.map), units, position.owners, dislodged, position.standoffs]

    return {
        **{name: getattr(game, name) for name in (*_PLAIN, "caretakers", "rankings", "orders")},
        "letters": game.letters,
        "position": game.position and save_position(game.position),
        "reports": [
            {**it._asdict(), "before": save_position(it.before), "after": save_position(it.after)}
            for it in game.latest_reports
        ],
        "maps": [[each.provinces, each.powers] for each in maps[1:]],
    }


def restore(game: Diplomacy, saved: dict[str, Any]) -> None:
    maps = [game.rulebook.map, *(_restore_map(*each) for each in saved["maps"])]

    def restore_position(
        number: int, units: Any, owners: Any, dislodged: Any, standoffs: Any
    ) -> Position:
        losers = (Dislodged(Unit(*unit), tuple(sites)) for unit, sites in dislodged)
        standing, lost = (
            by_province(map(Unit._make, units)),
            {it.unit.province: it for it in losers},
        )
        return Position(maps[number], standing, owners, lost, tuple(standoffs))

    for name in _PLAIN:
        setattr(game, name, saved[name])
    game.letters = saved["letters"] and LetterState.restore(saved["letters"])
    game.caretakers = tuple(saved["caretakers"])
    game.rankings = {login: tuple(powers) for login, powers in saved["rankings"].items()}
    game.orders = {power: tuple(map(Order._make, it)) for power, it in saved["orders"].items()}
    game.position = saved["position"] and restore_position(*saved["position"])
    game.reports = tuple(
        Report(**it)._replace(
            before=restore_position(*it["before"]),
            after=restore_position(*it["after"]),
            results=tuple(Result(who, Order(*order), *rest) for who, order, *rest in it["results"]),
        )
        for it in saved["reports"]
    )


def _restore_map(provinces: dict[str, Any], powers: dict[str, Any]) -> Map:
    return Map(
        {name: Province(*as_tuples(each)) for name, each in provinces.items()},
        {name: Power(*as_tuples(each)) for name, each in powers.items()},
    )
