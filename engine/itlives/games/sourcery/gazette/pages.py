"""Which pages Sourcery has, and what their templates are given."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from itlives.core.coverage import Coverage, Page, player_address
from itlives.core.ledger import Ledger
from itlives.games.sourcery import field, resources, terms
from itlives.games.sourcery.duel.state import Duel
from itlives.games.sourcery.gazette import gallery, headlines, tokens
from itlives.games.sourcery.gazette.annals import Annals
from itlives.games.sourcery.gazette.replay import Replay
from itlives.games.sourcery.pieces import programs, wording
from itlives.games.sourcery.tournament.deck_file import deck_file
from itlives.games.sourcery.tournament.hall import Hall
from itlives.language.public_keys import fingerprint


class Desk:
    """All that the game's templates may consult."""

    field = field
    gallery = gallery
    programs = programs
    resources = resources
    terms = terms
    tokens = tokens
    wording = wording
    deck_file = staticmethod(deck_file)
    fingerprint = staticmethod(fingerprint)

    def __init__(self, hall: Hall, ledger: Ledger) -> None:
        self.hall, self.duels = hall, hall.duels
        own = [entry for entry in ledger.entries if entry.game == hall.name]
        self.has_opened = any(it.move == "open-tournament" and it.events for it in own)
        # A new Nday, or the roll for one, begins duels too.
        entries = ledger.entries if self.duels else own
        self.annals = Annals(entries)
        self.stories = list(headlines.stories(entries))
        self.histories = gallery.histories(hall.name, ledger.slab.history)
        self.ranks = {each.login: rank for rank, each in enumerate(hall.ladder, 1)}
        self.careers = defaultdict[str, list[Duel]](list)
        for duel in self.duels:
            for login in duel.players:
                self.careers[login].append(duel)

    def replay(self, duel: Duel) -> Replay:
        return Replay(duel, self.annals.entries[duel.number])

    @staticmethod
    def duel_address(number: int) -> str:
        return f"sourcery/duels/{number}/"

    @staticmethod
    def deck_address(login: str) -> str:
        return player_address(login, under="sourcery/decks")


def cover(hall: Hall, ledger: Ledger, dusks: Sequence[None]) -> Coverage:
    desk = Desk(hall, ledger)
    return Coverage(list(_pages(desk)), desk.stories, desk)


def _pages(desk: Desk) -> Iterator[Page]:
    def page(address: str, title: str, name: str, searched: bool, **context: object) -> Page:
        in_menu = name == "front"
        return Page(address, title, f"sourcery/{name}.html", context, in_menu, searched)

    yield page("sourcery/", "Sourcery", "front", False)
    # Every page loads the whole search index, so a ledger that has never played is spared these.
    yield page("sourcery/rulebook/", "The rules of Sourcery", "rulebook", desk.has_opened)
    yield page("sourcery/cards/", "The cards of Sourcery", "gallery", desk.has_opened)
    if desk.duels:
        yield page("sourcery/duels/", "Sourcery's duels", "archive", False)
    for duel in desk.duels:
        title = f"Sourcery, duel {duel.number}"
        yield page(desk.duel_address(duel.number), title, "duel", False, duel=duel)
    for login, entrant in desk.hall.entrants.items():
        yield page(desk.deck_address(login), f"{login}'s deck", "deck", False, entrant=entrant)
