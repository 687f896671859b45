"""Lists the panels that a player sees above the forms."""

from collections.abc import Iterator, Sequence

from itlives.games.base.pages import Panel, pages_of
from itlives.ledger.state import Ledger


def list_panels(
    published: Ledger,
    now: Ledger,
    login: str,
    others: Sequence[Ledger] = (),
    only_game: str | None = None,
) -> Iterator[Panel]:
    """Yield the panels. The first game's come last, next to its Moves. A panel may be empty.

    `others` are the states that other dice than those of `now` lead to.
    """
    for game in reversed(published.games.values()):
        if not game.is_closed and only_game in (None, game.name):
            yield Panel(f"offers-{game.name}", "world.html", "offers", (game, login, 2))
            pages = pages_of(game)
            yield from pages.panels(published, pages.state_for_panels([now, *others], login), login)
