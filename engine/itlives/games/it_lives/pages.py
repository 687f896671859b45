"""The pages of It Lives!, as data for the templates in `site_templates/it-lives/`."""

from collections.abc import Iterator, Sequence
from typing import Any

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.presenter import Page, player_address
from itlives.core.slab import Record
from itlives.games.it_lives.book import wording
from itlives.games.it_lives.book.articles import FIXED
from itlives.games.it_lives.book.glossary import Glossary
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.view import table_view
from itlives.language.edits import Label

_ROLES = ("player", "target", "giver")
_LISTS = ("winners", "named")


def pages(game: ItLives, ledger: Ledger) -> Iterator[Page]:
    table, state = game.table, table_view(game.table)
    rulebook, histories = table.rulebook, _by_article(game, ledger)
    common = {"table": table, "rulebook": rulebook, "state": state, "glossary": Glossary(rulebook)}
    articles = {
        kind: [wording.article(rulebook, Label(kind, name)) for name in section]
        for kind, section in rulebook.written.items()
    }

    def page(address: str, title: str, template: str, in_menu: bool = True, **own: Any) -> Page:
        return Page(address, title, f"it-lives/{template}.html", common | own, in_menu)

    *by_round, since = _by_round(ledger.entries, len(table.rounds))
    yield page("", "Home", "front")
    yield page("players/", "Creatures", "creatures")
    yield page("market/", "Market", "market")
    yield page("rounds/", "Rounds", "rounds", entries=since)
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
    for each, entries in zip(table.rounds, by_round, strict=True):
        number = each.number
        yield page(
            f"rounds/{number}/", f"Round {number}", "round", False, round=each, entries=entries
        )
    for login, entries in _by_player(ledger).items():
        yield page(player_address(login), login, "player", False, login=login, entries=entries)


def _by_article(game: ItLives, ledger: Ledger) -> dict[Label, list[Record]]:
    histories: dict[Label, list[Record]] = {}
    for record in ledger.slab.history:
        if record.game == game.name:
            histories.setdefault(record.revision.article.label, []).append(record)
    return histories


def _by_round(entries: Sequence[Entry], rounds: int) -> list[list[Entry]]:
    """Each Round's Moves, with those that led up to it; and last, the Moves since."""
    groups: list[list[Entry]] = [[] for _ in range(rounds + 1)]
    ended = 0
    for entry in entries:
        groups[ended].append(entry)
        ended += any(event["kind"] == "round-ended" for event in entry.events)
    return groups


def _by_player(ledger: Ledger) -> dict[str, list[Entry]]:
    """For each account, the Moves that its owner sent or that happened to them."""
    stories: dict[str, list[Entry]] = {login: [] for login in ledger.accounts}
    for entry in ledger.entries:
        concerned = {entry.player}
        for event in entry.events:
            if (entry.move, event["kind"]) != ("new-day", "changed"):  # That is everyone's news.
                concerned.update(map(event.get, _ROLES), *(event.get(key, ()) for key in _LISTS))
        for login in stories.keys() & concerned:
            stories[login].append(entry)
    return stories
