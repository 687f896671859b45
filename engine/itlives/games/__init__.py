"""The Subgames, a folder each."""

from importlib import import_module

from itlives.core.presenter import Game
from itlives.core.subgame import Subgame

_FOLDERS = [
    "it_lives",
    "rumble",
    "lottery",
    "sourcery",
]
"""How each game is shown and played by bots. An edition says which of them a ledger has."""

GAMES: tuple[Game, ...] = tuple(import_module(f"{__name__}.{name}").GAME for name in _FOLDERS)


def game_of(rules: Subgame) -> Game:
    return next(game for game in GAMES if isinstance(rules, game.rules))
