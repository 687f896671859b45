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


class Post(NamedTuple):
    """All that judging a letter needs, in one game. It holds no seal, so it stays small."""

    contest: int
    keys: Mapping[str, tuple[str, ...]] = {}
    """Each player's latest public keys. The last is the present one."""
    totals: Mapping[str, int] = {}
    """How many letters each player has written or received."""
    turn: int = 0
    written: Mapping[str, int] = {}
    """How many letters each player has written in the phase that had this `turn`."""

    def key_of(self, login: str) -> str | None:
        return self.keys[login][-1] if login in self.keys else None

    @classmethod
    def restore(cls, saved: Any) -> Post:
        post = cls(*saved)
        return post._replace(keys={login: tuple(keys) for login, keys in post.keys.items()})


def post_of(game: Diplomacy) -> Post:
    """Return the post of the running game, or else of the last. No key outlasts its game."""
    post = game.post
    return post if post and post.contest == game.contest_number else Post(game.contest_number)


def mailbox(game: Diplomacy, login: str, contest: int) -> list[Letter]:
    return [letter for letter in game.mailboxes.get(login, ()) if letter.contest == contest]
