"""Which pages It Lives! has, and what their templates are given."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from itlives.core.coverage import TURNING_POINT, Coverage, Page, player_address
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.slab import Record
from itlives.games.it_lives.book import wording
from itlives.games.it_lives.book.articles import FIXED
from itlives.games.it_lives.book.glossary import Glossary
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.gazette import annals, cards, dossier, headlines, portraits, trade
from itlives.games.it_lives.gazette.goals import Goals
from itlives.games.it_lives.gazette.tableaux import Tableau
from itlives.games.it_lives.table import Table
from itlives.language.edits import Label

_ROLES = ("player", "target", "giver")
_LISTS = ("winners", "named")
_SEARCHED_ROUNDS = 5  # Every page loads the whole search index.


class Desk:
    """All that the game's templates may consult."""

    Goals = Goals
    cards = cards
    dossier = dossier
    portraits = portraits

    def __init__(self, table: Table, ledger: Ledger, dusks: Sequence[Tableau]) -> None:
        self.table, self.rulebook, self.glossary = table, table.rulebook, Glossary(table.rulebook)
        self.dusks, self.now = dusks, dusks[-1]
        self.standings = {each.login: each for each in self.now.standings}
        self.stories = list(headlines.stories(ledger.entries, dusks, table.rounds))
        self.annals, self.since = annals.annals(table, dusks, ledger.entries, self.stories)
        self.fights = {
            entry.number
            for entry in ledger.entries
            if entry.dice and any(event["kind"] == "blow-struck" for event in entry.events)
        }
        self.lives = _by_player(ledger)
        self.hall = annals.hall(self.annals)
        self.sales = trade.sales(ledger.entries)
        self.prices = trade.by_template(self.sales)
        self.ended_on = defaultdict[int | None, list[annals.Annal]](list)
        for annal in self.annals:
            self.ended_on[annal.round.ended].append(annal)


def cover(game: ItLives, ledger: Ledger, dusks: Sequence[Tableau]) -> Coverage:
    desk = Desk(game.table, ledger, dusks)
    return Coverage(list(_pages(desk, ledger, _by_article(game, ledger))), desk.stories, desk)


def _pages(desk: Desk, ledger: Ledger, histories: dict[Label, list[Record]]) -> Iterator[Page]:
    rulebook = desk.rulebook
    articles = {
        kind: [wording.article(rulebook, Label(kind, name)) for name in section]
        for kind, section in rulebook.written.items()
    }

    def page(address: str, title: str, template: str, in_menu: bool = True, **own: Any) -> Page:
        context = {"desk": desk, "rulebook": rulebook, **own}
        return Page(address, title, f"it-lives/{template}.html", context, in_menu)

    yield page("", "Home", "front")
    yield page("players/", "Creatures", "creatures")
    listings, others = trade.stalls(desk.table)
    yield page("market/", "Market", "market", listings=listings, others=others)
    yield page("parts/", "Parts", "catalogue", shelves=trade.catalogue(desk.table, ledger.entries))
    yield page("rounds/", "Rounds", "rounds")
    yield page(
        "rulebook/",
        "Rulebook",
        "rulebook",
        articles=articles,
        histories=histories,
        fixed=FIXED,
        ignoring=wording.IGNORING,
    )
    yield page("rulebook/history/", "History of the rules", "history", False, histories=histories)
    for number, annal in enumerate(desk.annals, 1):
        told = page(f"rounds/{number}/", f"Round {number}", "round", False, annal=annal)
        yield replace(told, searched=number > len(desk.annals) - _SEARCHED_ROUNDS)
    big = {s.entry.number: s for s in desk.stories if s.weight >= TURNING_POINT and not s.summary}
    for login, entries in desk.lives.items():
        turns = [big[entry.number] for entry in entries if entry.number in big]
        own = {"login": login, "entries": entries, "turning_points": turns}
        yield page(player_address(login), login, "player", False, **own)


def _by_article(game: ItLives, ledger: Ledger) -> dict[Label, list[Record]]:
    histories: dict[Label, list[Record]] = {}
    for record in ledger.slab.history:
        if record.game == game.name:
            histories.setdefault(record.revision.article.label, []).append(record)
    return histories


def _by_player(ledger: Ledger) -> dict[str, list[Entry]]:
    """For each account, the Moves that its owner sent or that happened to them."""
    stories: dict[str, list[Entry]] = {login: [] for login in ledger.accounts}
    for entry in (each for each in ledger.entries if each.move != "roll"):
        concerned = {entry.player}
        for event in entry.events:
            if (entry.move, event["kind"]) != ("new-day", "changed"):  # That is everyone's news.
                concerned.update(map(event.get, _ROLES), *(event.get(key, ()) for key in _LISTS))
        for login in stories.keys() & concerned:
            stories[login].append(entry)
    return stories
