"""The panel for letters on a Play page, and the files from which it reads them."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from itlives.games.base.pages import Panel, player_address
from itlives.games.diplomacy.letters.state import letter_state

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy

_SCRIPT = "assets/diplomacy/letters/panel.js"


def panels(published: Diplomacy, now: Diplomacy, login: str) -> Iterator[Panel]:
    """Whoever has a letter can read it at any time, even after the game."""
    state = letter_state(published)
    if login in now.world.players or login in state.totals or login in state.earlier:
        yield Panel("diplomacy-letters", "diplomacy/letters.html", "panel", (), _SCRIPT)


def mailbox_address(game: Diplomacy, login: str, contest: int) -> str:
    return f"{player_address(login, f'{game.address}letters')}{contest}.json"


def files(game: Diplomacy) -> Iterator[tuple[str, bytes]]:
    """Yield each player's seals of each game. They are in the repository for all to see."""
    for login, letters in game.mailboxes.items():
        for contest, group in groupby(letters, lambda letter: letter.contest):
            content = json.dumps([letter._asdict() for letter in group], separators=(",", ":"))
            yield mailbox_address(game, login, contest), content.encode()
