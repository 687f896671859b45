"""Lists the panels that a player sees above the forms."""

from collections.abc import Iterator, Sequence

from itlives.games.base.pages import Panel, pages_of
from itlives.games.base.scribe import games_with_secrets, scribe_duties_of
from itlives.games.engine.game import RulebookGame
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame

_SCRIPTS = "assets/scripts/duties/"
_SECRETS_SCRIPT = "assets/scripts/secrets/panel.js"


def list_panels(
    published: Ledger,
    now: Ledger,
    login: str,
    others: Sequence[Ledger] = (),
    only_game: str | None = None,
    landed: Sequence[Ledger] = (),
) -> Iterator[Panel]:
    """Yield the panels. The first game's come last, next to its Moves. A panel may be empty.

    A contest with secrets comes first, because its deadlines are short.

    `others` are the states that other dice than those of `now` lead to. `landed` are the same
    without the Moves in the outbox. Only practice has an `only_game`.
    """
    entered = games_entered(published, now, login)

    def of_game(game: Subgame) -> Iterator[Panel]:
        pages = pages_of(game)
        args = (game, login, 2, pages.offers_in_panels)
        yield Panel(f"offers-{game.name}", "world.html", "offers", args)
        possible = landed if landed and pages.panels_read_outbox else [now, *others]
        yield from pages.panels(published, pages.state_for_panels(possible, login), login)
        if only_game:
            yield from pages.practice_panels(login)

    for name in entered:
        if only_game in (None, name):
            game = published.games.get(name) or now.games[name]
            args = (game, login, scribe_duties_of(game).describe_next_step())
            yield Panel(f"secrets-{name}", "play/secrets.html", "panel", args, _SECRETS_SCRIPT)
            yield from of_game(game)
    if only_game is None:
        yield from _duty_panels(published, login)
    states = (published, now, *others)
    for game in reversed(published.games.values()):
        if not only_game and all(it.games.get(game.name, game).is_unplayed for it in states):
            continue
        if not game.is_closed and only_game in (None, game.name) and game.name not in entered:
            yield from of_game(game)


def games_entered(published: Ledger, now: Ledger, login: str) -> list[str]:
    """Return the games with secrets in whose running contest the player is, or is about to be."""
    games = (*games_with_secrets(published), *games_with_secrets(now))
    names = (it.name for it in games if isinstance(it, RulebookGame) and login in it.state.logins())
    return list(dict.fromkeys(names))


def _duty_panels(published: Ledger, login: str) -> Iterator[Panel]:
    if login == published.shelley:
        yield Panel("shelley", "play/shelley.html", "panel", (), f"{_SCRIPTS}shelley.js")
    for game in published.games.values():
        duties = scribe_duties_of(game)
        if (contest := duties.contest()) and contest.scribe == login and not contest.automatic:
            args, script = (game, duties.describe_next_step()), f"{_SCRIPTS}scribe.js"
            yield Panel(f"scribe-{game.name}", "play/scribe.html", "panel", args, script)
