"""What the ledger knows about letters: the players' public keys, and the seals."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy


class Letter(NamedTuple):
    """One of the two copies of a letter. Each is sealed to the player who keeps it."""

    contest: int
    phase: str
    """Such as "Spring 1901"."""
    nday: int
    writer: str
    from_power: str
    reader: str
    to_power: str
    key_id: str
    seal: str
    """In base64."""


class EarlierGame(NamedTuple):
    """What a player needs to find and open their letters of a game before the latest."""

    contest: int
    total: int
    keys: tuple[str, ...]


class LetterState(NamedTuple):
    """The keys and counts of the latest game. It holds no seal, so it stays small."""

    contest: int
    keys: Mapping[str, tuple[str, ...]] = {}
    """Each player's latest public keys. The last is the present one."""
    totals: Mapping[str, int] = {}
    """How many letters each player has written or received."""
    turn: int = 0
    written: Mapping[str, int] = {}
    """How many letters each player has written in the phase that had this `turn`."""
    earlier: Mapping[str, tuple[EarlierGame, ...]] = {}
    """The earlier games in which each player has letters, newest first."""

    def key_of(self, login: str) -> str | None:
        return self.keys[login][-1] if login in self.keys else None

    @classmethod
    def restore(cls, saved: Any) -> LetterState:
        state = cls(*saved)
        return state._replace(
            keys={login: tuple(keys) for login, keys in state.keys.items()},
            earlier={
                login: tuple(EarlierGame(number, total, tuple(keys)) for number, total, keys in own)
                for login, own in state.earlier.items()
            },
        )


def letter_state(game: Diplomacy) -> LetterState:
    """Return the state for the running game, or else the last. Each game starts with no keys."""
    state = game.letters or LetterState(game.contest_number)
    if state.contest == game.contest_number:
        return state
    earlier = dict(state.earlier)
    for login, total in state.totals.items():
        ended = EarlierGame(state.contest, total, state.keys[login])
        earlier[login] = (ended, *earlier.get(login, ()))
    return LetterState(game.contest_number, earlier=earlier)


def mailbox(game: Diplomacy, login: str, contest: int) -> list[Letter]:
    return [letter for letter in game.mailboxes.get(login, ()) if letter.contest == contest]
