"""The panel for letters on a Play page, and the files from which it reads them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from itlives.games.base.pages import Panel, player_address
from itlives.games.diplomacy.letters.state import mailbox, post_of
from itlives.ledger.state import Ledger

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy

_SCRIPT = "assets/diplomacy/letters/panel.js"


def panels(published: Ledger, now: Ledger, login: str) -> Iterator[Panel]:
    """A player who has left, or whose game is over, can read on until the next game opens."""
    games = (cast("Diplomacy", ledger.games.get("diplomacy")) for ledger in (published, now))
    if any(it and (login in it.world.players or login in post_of(it).totals) for it in games):
        yield Panel("diplomacy-letters", "diplomacy/letters.html", "panel", (), _SCRIPT)


def mailbox_address(game: Diplomacy, login: str) -> str:
    return f"{player_address(login, f'{game.address}letters')}sealed.json"


def files(game: Diplomacy) -> Iterator[tuple[str, bytes]]:
    """Yield each player's seals of the latest game. They are in the repository for all to see."""
    post = post_of(game)
    for login in post.totals:
        letters = [letter._asdict() for letter in mailbox(game, login, post.contest)]
        yield mailbox_address(game, login), json.dumps(letters, separators=(",", ":")).encode()
