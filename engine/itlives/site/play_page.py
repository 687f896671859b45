"""The Play pages, where a player writes a Move: one for newcomers, and one for each account."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count

from itlives.browser.forms import build_form
from itlives.browser.panels import games_entered, list_panels
from itlives.games.base.pages import Page
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.base.site_addresses import PLAY, play_address
from itlives.games.engine.game import RulebookGame
from itlives.ledger.state import Ledger
from itlives.preview.menu import list_offers
from itlives.rules import fields, limits

_FILE_ID = re.compile("(?<=-)[0-9a-f]{12}")
"""The random part of the name of a Move file that a Play page wrote."""

_NEWCOMERS_FORMS, _PLAYERS_FORMS = f"{PLAY}newcomer-forms.json", f"{PLAY}player-forms.json"


def play_pages(ledger: Ledger) -> Iterator[Page]:
    logins = sorted({*ledger.accounts, *_officials(ledger)})
    landed_files, newcomer = _landed_file_ids(ledger), _unused_login(ledger)
    progress = {
        name: {"turn": game.state.world.turns, "contest": len(game.state.world.contests) + 1}
        for name, game in ledger.games.items()
        if isinstance(game, RulebookGame) and game.state.rulebook.sealed_phases
    }

    def context_for(login: str, forms: str) -> dict[str, object]:
        # All other players have the same Moves to write, so they share one menu.
        menu_login = login if login in (ledger.shelley, ledger.heir) else newcomer
        return {
            "login": login,
            "logins": logins,
            "menu_login": menu_login,
            "list_offers": list_offers,
            "list_panels": list_panels,
            "forms_address": forms,
            "progress": progress,
            "landed_files": sorted(landed_files[login] | landed_files[None]),
        }

    context = context_for(newcomer, _NEWCOMERS_FORMS)
    context |= {"login_pattern": fields.LOGIN.pattern, "max_login_length": limits.NAME}
    yield Page(PLAY, "Play", "play/index.html", context, searched=False)
    for login in logins:
        address, context = play_address(login), context_for(login, _PLAYERS_FORMS)
        context["has_secrets"] = bool(games_entered(ledger, ledger, login))
        yield Page(address, f"Play as {login}", "play/player.html", context, searched=False)


def plain_form_files(
    ledger: Ledger, render_macro: Callable[..., str]
) -> dict[str, Callable[[], bytes]]:
    """Return a function for each file of plain forms, which serve until the engine is ready.

    They judge nothing. There are two files, because the links in them are relative to the page.
    """

    @cache
    def forms() -> dict[str, object]:
        nobody = _unused_login(ledger)
        return {
            f"{offer.game or ''} {offer.move_type.name}": build_form(ledger, nobody, offer)
            for login in filter(None, (ledger.shelley, ledger.heir))
            for offer in list_offers(ledger, login)
        }

    def file(root: str) -> bytes:
        template = (root, "play/forms.html", "move_form", ledger)
        html = {kind: render_macro(*template, form) for kind, form in forms().items()}
        return json.dumps(html).encode()

    return {_NEWCOMERS_FORMS: partial(file, "../"), _PLAYERS_FORMS: partial(file, "../../")}


def _unused_login(ledger: Ledger) -> str:
    taken = {*ledger.accounts, *_officials(ledger)}
    names = (f"newcomer{number or ''}" for number in count())
    return next(name for name in names if name not in taken)


def _officials(ledger: Ledger) -> Iterator[str]:
    """Yield the Shelley, her heir and the Scribes, who may have duties but no account yet."""
    yield from filter(None, (ledger.shelley, ledger.heir))
    for game in ledger.games.values():
        yield from scribe_duties_of(game).scribes()


def _landed_file_ids(ledger: Ledger) -> dict[str | None, set[str]]:
    """Return the ids of the files that have landed, by sender.

    The page's script uses them to see which sent files have arrived. A Move that is refused or
    waiting may have a sender with no account, and is then listed under None.
    """
    ids = defaultdict[str | None, set[str]](set)
    for entry in ledger.entries:
        sender = entry.player if entry.player in ledger.accounts else None
        ids[sender].update(_FILE_ID.findall(entry.path))
    return ids
