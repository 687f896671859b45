"""What a player's Play page shows of Diplomacy, above the forms."""

from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from itlives.games.base.pages import Panel, form_panel_id
from itlives.games.diplomacy.game import Diplomacy
from itlives.games.diplomacy.move_keys import key_for
from itlives.games.diplomacy.progress import Report
from itlives.games.diplomacy.verbs import GiveOrders
from itlives.games.engine.sealed import progress as sealed

_TEMPLATE = "diplomacy/panel.html"
_SCRIPT = "assets/diplomacy/panel/panel.js"
_STYLES = Panel("diplomacy-styles", "diplomacy/map.html", "styles")


def panels(published: Diplomacy, now: Diplomacy, login: str) -> Iterator[Panel]:
    """A newcomer whose "take-over" is in the outbox can give orders in the same file."""
    power = published.power_of(login) or now.power_of(login)
    if published.position and power:
        move, key = orders_move(published)
        name = form_panel_id(published.name, move) if move else "diplomacy-power"
        yield _STYLES
        yield Panel(name, _TEMPLATE, "playing", (published, login, power, move, key), _SCRIPT)
    elif login in published.world.players and not published.position:
        yield Panel("diplomacy-gathering", _TEMPLATE, "gathering", (published, login))


def orders_move(game: Diplomacy) -> tuple[str, str] | tuple[None, None]:
    """Return the sealed Move that takes this phase's orders, and its key.

    A Change may have made it into one that only its ordinary form can fill in.
    """
    if game.stage and game.world.phase in game.rulebook.sealed_phases:
        for move in game.rulebook.phases[game.world.phase].moves:
            if key := key_for(game, move, GiveOrders):
                return move, key
    return None, None


def phase_of(game: Diplomacy, power: str = "") -> dict[str, Any]:
    """Return an id for this power's current phase. It stays the same if the phase restarts."""
    units = game.position and list(game.position.units.values())
    facts = repr((game.contest_number, game.year, game.world.phase, power, units))
    return {"id": sha256(facts.encode()).hexdigest()[:16], "turn": game.world.turns}


def adjudicated(game: Diplomacy) -> list[Report]:
    """Return the last movement phase, and any retreats and builds since."""
    return [report for report in game.latest_reports if report.results]


def describe_wait(game: Diplomacy) -> str:
    return sealed.describe_wait(game) if sealed.sealing_of(game).phase else ""
