"""The list of Sourcery's pages, and the data that their templates get."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from itlives.games.base.pages import GamePages, Page, Panel, SiteSection, player_address
from itlives.games.engine.rulebook_pages import Book
from itlives.games.sourcery import field, resources
from itlives.games.sourcery.duel.state import Duel
from itlives.games.sourcery.pages import gallery, headlines, tokens
from itlives.games.sourcery.pages.duel_panel import DuelPanel
from itlives.games.sourcery.pages.duel_replay import DuelReplay
from itlives.games.sourcery.pages.log_index import LogIndex
from itlives.games.sourcery.pieces import programs, wording
from itlives.games.sourcery.state import SourceryState, sourcery_of
from itlives.games.sourcery.tournament.deck_file import deck_file
from itlives.ledger.crypto.public_keys import fingerprint
from itlives.ledger.state import Ledger

_ORDER_OF_KINDS = (
    *("rule", "move", "phase", "ending", "attribute", "template", "place", "starter", "piece"),
)


class SourceryView:
    """Everything that Sourcery's templates can use. They know it as `view`."""

    field = field
    gallery = gallery
    programs = programs
    resources = resources
    tokens = tokens
    wording = wording
    deck_file = staticmethod(deck_file)
    fingerprint = staticmethod(fingerprint)

    def __init__(self, game: SourceryState, ledger: Ledger) -> None:
        self.game, self.duels = game, game.duels
        own_entries = [entry for entry in ledger.entries if entry.game == game.name]
        self.has_opened = game.times_opened > 0
        # Duels also begin in the ledger's own Moves: a new Nday, or the roll for one.
        entries = ledger.entries if self.duels else own_entries
        self.log_index = LogIndex(entries)
        self.stories = list(headlines.find_stories(entries, self.duels))
        self.histories = gallery.histories(game.name, ledger.slab.history)
        self.ranks = {entrant.login: rank for rank, entrant in enumerate(game.ladder, 1)}
        self.duels_by_player = defaultdict[str, list[Duel]](list)
        for duel in self.duels:
            for login in duel.players:
                self.duels_by_player[login].append(duel)

    def replay(self, duel: Duel) -> DuelReplay:
        return DuelReplay(duel, self.log_index.entries[duel.number])

    @staticmethod
    def duel_address(number: int) -> str:
        return f"sourcery/duels/{number}/"

    @staticmethod
    def deck_address(login: str) -> str:
        return player_address(login, under="sourcery/decks")


def _list_pages(view: SourceryView, book: Book) -> Iterator[Page]:
    def page(address: str, title: str, name: str, searched: bool, **context: object) -> Page:
        in_menu = name == "front"
        return Page(address, title, f"sourcery/{name}.html", context, in_menu, searched)

    yield page("sourcery/", "Sourcery", "front", False)
    # A search loads the whole index, so these two join it only once Sourcery is played.
    rules, history = book.pages("The rules of Sourcery", "sourcery/rulebook.html")
    yield from (replace(rules, searched=view.has_opened), history)
    yield page("sourcery/cards/", "The cards of Sourcery", "gallery", view.has_opened)
    if view.duels:
        yield page("sourcery/duels/", "Sourcery's duels", "archive", False)
    for duel in view.duels:
        title = f"Sourcery, duel {duel.number}"
        yield page(view.duel_address(duel.number), title, "duel", False, duel=duel)
    for login, entrant in view.game.entrants.items():
        yield page(view.deck_address(login), f"{login}'s deck", "deck", False, entrant=entrant)


class SourceryPages(GamePages[SourceryState]):
    def section(self, ledger: Ledger, snapshots: Sequence[Any]) -> SiteSection:
        view = SourceryView(self.game, ledger)
        book = Book(self.game, ledger, {"starter": "Starter decks"}, _ORDER_OF_KINDS)
        return SiteSection(list(_list_pages(view, book)), view.stories, view)

    def state_for_panels(self, possible: Sequence[Ledger], login: str) -> Ledger:
        """Prefer dice with which the player begins a new duel, so they can write its first turn."""

        def duels_begun(ledger: Ledger) -> int:
            return sum(duel.players[0] == login for duel in sourcery_of(ledger).duels_of(login))

        return max(possible, key=duels_begun)

    def panels(self, published: Ledger, now: Ledger, login: str) -> Iterator[Panel]:
        if duels := DuelPanel(published, now, login):
            is_tapped = duels.awaited or duels.ending or any(map(duels.is_ahead, duels.waiting))
            script = "assets/sourcery/composer/panel.js" if is_tapped else None
            yield Panel("sourcery-duels", "sourcery/composer.html", "panel", (duels,), script)
