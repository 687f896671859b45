"""Lists the panels that a player sees above the forms."""

from collections.abc import Iterator

from itlives.games.base.pages import Panel, pages_of
from itlives.ledger.state import Ledger


def list_panels(published: Ledger, now: Ledger, login: str) -> Iterator[Panel]:
    """Yield the panels. The first game's come last, next to its Moves. A panel may be empty."""
    for game in reversed(published.games.values()):
        if not game.is_closed:
            yield Panel(f"offers-{game.name}", "world.html", "offers", (game, login, 2))
            yield from pages_of(game).panels(published, now, login)
