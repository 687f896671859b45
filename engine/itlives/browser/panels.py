"""Lists the panels that a player sees above the forms."""

from collections.abc import Iterator, Sequence

from itlives.games.base.pages import Panel, pages_of
from itlives.games.base.scribe import scribe_duties_of
from itlives.ledger.state import Ledger

_SCRIPTS = "assets/scripts/duties/"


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
    if only_game is None:
        yield from _duty_panels(published, login)
    for game in reversed(published.games.values()):
        if not game.is_closed and only_game in (None, game.name):
            yield Panel(f"offers-{game.name}", "world.html", "offers", (game, login, 2))
            pages = pages_of(game)
            yield from pages.panels(published, pages.state_for_panels([now, *others], login), login)


def _duty_panels(published: Ledger, login: str) -> Iterator[Panel]:
    if login == published.shelley:
        yield Panel("shelley", "play/shelley.html", "panel", (), f"{_SCRIPTS}shelley.js")
    for game in published.games.values():
        duties = scribe_duties_of(game)
        if (contest := duties.contest()) and contest.scribe == login and not contest.automatic:
            args, script = (game, duties.describe_next_step()), f"{_SCRIPTS}scribe.js"
            yield Panel(f"scribe-{game.name}", "play/scribe.html", "panel", args, script)
