"""What Diplomacy adds to each of its games in `state --json`."""

from typing import Any

from itlives.games.diplomacy.adjudicator.map import write_site
from itlives.games.diplomacy.adjudicator.orders import Result
from itlives.games.diplomacy.adjudicator.position import Position
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.diplomacy.letters.state import letter_state
from itlives.games.diplomacy.progress import Report


def position_json(game: Diplomacy) -> dict[str, Any]:
    """Return the keys that a finished game keeps."""
    if (position := game.position) is None:
        return {"year": None, "powers": {}}
    powers = {
        power: {
            "player": login,
            "caretaker": login in game.caretakers,
            "centres": position.centres_of(power),
            **units_json(position, power),
        }
        for power, login in game.seats.items()
    }
    return {"year": game.year, "powers": powers}


def running_json(game: Diplomacy) -> dict[str, Any]:
    return {
        **position_json(game),
        "stage": game.stage,
        "rankings": {login: list(powers) for login, powers in game.rankings.items()},
        "letter_keys": {login: keys[-1] for login, keys in letter_state(game).keys.items()},
        "results": [_report_json(report) for report in game.latest_reports if report.results],
    }


def units_json(position: Position, power: str) -> dict[str, Any]:
    """Return a power's units, and where each of its dislodged ones can retreat to."""
    dislodged = {
        str(unit): list(map(write_site, retreats))
        for unit, retreats in position.dislodged.values()
        if unit.power == power
    }
    return {"units": list(map(str, position.units_of(power))), "dislodged": dislodged}


def result_json(result: Result) -> dict[str, Any]:
    return {"order": str(result.order), "succeeded": result.succeeded, "why": result.why}


def _report_json(report: Report) -> dict[str, Any]:
    orders: dict[str, list[dict[str, Any]]] = {}
    for result in report.results:
        orders.setdefault(result.power, []).append(result_json(result))
    return {"title": report.title, "stage": report.kind, "orders": orders}
