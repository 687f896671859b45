"""The panel for letters on a Play page, and the files from which it reads them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from itlives.games.base.pages import Panel, player_address
from itlives.games.diplomacy.letters.state import mailbox, post_of

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy

_SCRIPT = "assets/diplomacy/letters/panel.js"


def panels(published: Diplomacy, now: Diplomacy, login: str) -> Iterator[Panel]:
    """A player who has left, or whose game is over, can read on until the next game opens."""
    if login in now.world.players or login in post_of(published).totals:
        yield Panel("diplomacy-letters", "diplomacy/letters.html", "panel", (), _SCRIPT)


def mailbox_address(game: Diplomacy, login: str) -> str:
    return f"{player_address(login, f'{game.address}letters')}sealed.json"


def files(game: Diplomacy) -> Iterator[tuple[str, bytes]]:
    """Yield each player's seals of the latest game. They are in the repository for all to see."""
    post = post_of(game)
    for login in post.totals:
        letters = [letter._asdict() for letter in mailbox(game, login, post.contest)]
        yield mailbox_address(game, login), json.dumps(letters, separators=(",", ":")).encode()
