"""The list of the site's pages.

To add a page that belongs to no game, copy a `Page` in `list_pages` and its template in
`site_templates/`. A game lists its own pages in `games/NAME/pages/`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from itlives.games.base.pages import CompactForm, Page, pages_of
from itlives.games.base.site_addresses import PRACTICE, UNPLAYED, nday_address
from itlives.games.engine.game import RulebookGame
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame
from itlives.site.audit_page import audit_page
from itlives.site.play_page import play_pages
from itlives.site.players.history import PlayerHistory
from itlives.site.players.pages import older_pages
from itlives.site.slab_page import slab_pages

ALL_GAMES = "games/"


def list_pages(
    ledger: Ledger, game_pages: Iterable[Page], histories: Iterable[PlayerHistory]
) -> list[Page]:
    """Return every page of the site."""
    front_page, *other_game_pages = game_pages
    return [
        front_page,
        *play_pages(ledger),
        Page(PRACTICE, "Practice (not the real game)", "practice/index.html", searched=False),
        *other_game_pages,
        Page(ALL_GAMES, "All games", "games.html", {"unopened": _unopened_games(ledger)}),
        *slab_pages(ledger),
        *_gazette_pages(ledger),
        *older_pages(ledger, histories),
        audit_page(ledger),
        Page(UNPLAYED, "Unplayed", "unplayed.html"),
    ]


def is_played(ledger: Ledger, game: Subgame) -> bool:
    """Return whether a game is an added one that is open, or a built-in one that has begun."""
    if game.name in ledger.added_games:
        return not game.is_closed
    has_begun = isinstance(game, RulebookGame) and game.state.contest_number > 0
    return has_begun or pages_of(game).is_in_use()


def _unopened_games(ledger: Ledger) -> list[Subgame]:
    _, *others = (it for it in ledger.games.values() if it.name != ledger.edition.ledger_name)
    return [game for game in others if not game.is_closed and not is_played(ledger, game)]


def _gazette_pages(ledger: Ledger) -> Iterator[Page]:
    settled = defaultdict[int | None, list[Entry]](list)
    delayed = defaultdict[int | None, list[Entry]](list)  # By the Nday on which they landed.
    for entry in ledger.entries:
        settled[entry.nday].append(entry)
        if entry.landed != entry.nday:
            delayed[entry.landed].append(entry)
    # A search loads the whole index, so the index must not grow with the history.
    yield Page("ndays/", "Gazette", "ndays.html", {"by_nday": settled}, searched=False)
    for nday in range(ledger.nday + 1):
        context = {"nday": nday, "entries": settled[nday], "delayed": delayed[nday]}
        compact_form = CompactForm(nday, nday, "Every Nday", entries=settled[nday])
        yield Page(
            nday_address(nday),
            f"Nday {nday}",
            "nday.html",
            context,
            searched=False,
            compact_form=compact_form,
        )
