"""The base class of a game's parts, and the function that loads one."""

from functools import cache
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

from itlives.ledger.subgame import Subgame

GameT = TypeVar("GameT", bound=Subgame)


class GamePart(Generic[GameT]):
    """A view of one state of a game. It answers questions, and never changes the game."""

    def __init__(self, game: GameT) -> None:
        self.game = game


@cache
def load(name: str) -> Any:
    """Import the object that a `Subgame` or an edition names as `module:Name`."""
    return resolve_name(name)


class ImportedOnUse:
    """A class attribute whose value is imported when it is first read."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, _game: object, _owner: type) -> Any:
        return load(self._name)
