"""The games whose code a page leaves alone until someone plays them.

A page downloads such a game's code when it is first imported (`browser/downloads.py`). So a loop
over all games must skip the unplayed ones before it asks for their Moves, pages or previewer.
"""

from itlives.games.engine.game import RulebookGame
from itlives.games.engine.world import World
from itlives.ledger.state import Ledger
from itlives.ledger.subgame import Subgame

OPENING_MOVES = {"chess": ("challenge",), "diplomacy": ("enter-game",)}
"""For each of these games, the Moves that are open while it is unplayed. A game's name must also be
the name of its folders."""

_NEW_WORLD = World()


def is_unplayed(game: Subgame) -> bool:
    """Return whether it is one of these games, and no Move or Change has altered it."""
    return (
        game.name in OPENING_MOVES
        and isinstance(game, RulebookGame)
        and game.is_idle
        and game.state.world == _NEW_WORLD
        and game.save_own() is None
    )


def without_unplayed(ledger: Ledger) -> list[Subgame]:
    return [game for game in ledger.games.values() if not is_unplayed(game)]
