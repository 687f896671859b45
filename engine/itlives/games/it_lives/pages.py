"""The pages of It Lives!, as data for the templates in `site_templates/it-lives/`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.core.presenter import Page, player_address
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.glossary import Glossary
from itlives.games.it_lives.view import table_view
from itlives.language import effects

_ROLES = ("player", "target", "giver")


def pages(game: ItLives, ledger: Ledger) -> Iterator[Page]:
    table, state = game.table, table_view(game.table)
    common = {"table": table, "rulebook": table.rulebook, "state": state}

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
        glossary=partial(Glossary, table.rulebook),
        describe=effects.describe,
    )
    for each, entries in zip(table.rounds, by_round, strict=True):
        number = each.number
        yield page(
            f"rounds/{number}/", f"Round {number}", "round", False, round=each, entries=entries
        )
    for login, entries in _by_player(ledger).items():
        yield page(player_address(login), login, "player", False, login=login, entries=entries)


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
                facts = event | event.get("keys", {})
                concerned.update(map(facts.get, _ROLES), facts.get("winners", ()))
        for login in stories.keys() & concerned:
            stories[login].append(entry)
    return stories
