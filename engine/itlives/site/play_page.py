"""The Play pages, where a player writes a Move: one for newcomers, and one for each account."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from itlives.games.base.pages import Composer, Page, pages_of
from itlives.games.base.scribe import scribe_duties_of
from itlives.games.base.site_addresses import PLAY, play_address
from itlives.ledger.state import Ledger
from itlives.preview.budget import Budget
from itlives.preview.menu import build_menu
from itlives.rules import fields, limits

_FILE_ID = re.compile("(?<=-)[0-9a-f]{12}")
"""The random part of the name of a Move file that a Play page wrote."""


def play_pages(ledger: Ledger) -> Iterator[Page]:
    logins = sorted({*ledger.accounts, *_officials(ledger)})
    settled_files, budget = _settled_file_ids(ledger), Budget.for_ledger(ledger)

    def context_for(login: str) -> dict[str, object]:
        return {
            "login": login,
            "logins": logins,
            # The template calls these, so that only one player's menu is in memory at a time.
            "build_menu": lambda: build_menu(ledger, login, budget),
            "list_composers": lambda: _list_composers(ledger, login),
            "max_moves": limits.MOVES_IN_A_FILE,
            "max_bytes": limits.FILE_BYTES,
            "settled_files": sorted(settled_files[login] | settled_files[None]),
        }

    # A newcomer is offered the Moves of a login that nobody has.
    names = (f"newcomer{number or ''}" for number in count())
    context = context_for(next(name for name in names if name not in logins))
    context |= {"login_pattern": fields.LOGIN.pattern, "max_login_length": limits.NAME}
    yield Page(PLAY, "Play", "play/index.html", context, in_menu=True, searched=False)
    for login in logins:
        address, title = play_address(login), f"Play as {login}"
        yield Page(address, title, "play/player.html", context_for(login), searched=False)


def _list_composers(ledger: Ledger, login: str) -> list[Composer]:
    composers = (pages_of(game).composer(login) for game in ledger.games.values())
    return [composer for composer in composers if composer]


def _officials(ledger: Ledger) -> Iterator[str]:
    """Yield the Shelley, her heir and the Scribes, who may have duties but no account yet."""
    yield from filter(None, (ledger.shelley, ledger.heir))
    for game in ledger.games.values():
        yield from scribe_duties_of(game).scribes()


def _settled_file_ids(ledger: Ledger) -> dict[str | None, set[str]]:
    """Return the ids of the files in which no Move is waiting, by sender.

    The page's script uses them to see which sent files have arrived. A refused Move may have a
    sender with no account, and is then listed under None.
    """
    ids = defaultdict[str | None, set[str]](set)
    waiting = {queued.entry.path for queued in ledger.queue}
    for entry in ledger.entries:
        if entry.path not in waiting:
            sender = entry.player if entry.player in ledger.accounts else None
            ids[sender].update(_FILE_ID.findall(entry.path))
    return ids
