"""A player's key for letters, and the Moves that publish its public half.

A device keeps the same kind of key as for secret notes. The private key is derived from that.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from itlives.games.diplomacy.letters.state import letter_state
from itlives.games.diplomacy.progress import record_event
from itlives.ledger.crypto import sealing
from itlives.ledger.move import Move, MoveType, Plan, with_keys_of
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets.notes import KEY_TEXT, derive, key_id
from itlives.rules import fields, limits
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy

KEY = "letter-key"
HOW_TO_GET_ONE = 'Make one on the Play page, or with "itlives move new-key game=diplomacy".'


def private_key(game: Diplomacy, key: str) -> str:
    return derive(key, sealing.binding(game.ledger_id, game.name, "letters"))


def public_key(game: Diplomacy, key: str) -> str:
    return sealing.public_key(private_key(game, key))


def keys_by_id(game: Diplomacy, held: Iterable[str]) -> dict[str, str]:
    """Index a device's keys by the id of their public keys, which is how a letter names one."""
    return {key_id(public_key(game, key)): key for key in held if KEY_TEXT.fullmatch(key)}


def own_keys(game: Diplomacy, login: str, held: Iterable[str]) -> list[str | None]:
    """Return the player's keys in this game, newest first, with None for one that is not held."""
    return _match(game, letter_state(game).keys.get(login, ()), held)


def earlier_keys(game: Diplomacy, login: str, held: Sequence[str]) -> dict[int, list[str | None]]:
    """Like `own_keys`, for each earlier game in which the player has letters."""
    earlier = letter_state(game).earlier.get(login, ())
    return {it.contest: _match(game, it.keys, held) for it in earlier}


def _match(game: Diplomacy, published: Sequence[str], held: Iterable[str]) -> list[str | None]:
    known = keys_by_id(game, held) if published else {}
    return [known.get(key_id(public)) for public in reversed(published)]


def describe_key(game: Diplomacy, login: str, key: str) -> str | None:
    """Say what a key that was carried to this device opens, or return None if it opens nothing."""
    if key in (own := own_keys(game, login, [key])):
        if key == own[0]:
            return "That is your key for letters. This device has it now."
        return "That key has been replaced, and opens only your older letters."
    for contest, own in earlier_keys(game, login, [key]).items():
        if key in own:
            return f"That key opens your letters of game {contest}. This device has it now."
    return None


def _read_key(value: object) -> str:
    """Check only the shape, so that a replay needs no cipher. `seal` checks that it is usable."""
    key = fields.text(value)
    fields.hex_digits(64).convert(key.removeprefix(sealing.current_cipher().key_prefix))
    return key


class PublishKey(Move):
    tool_keys = (KEY,)

    letter_key: Annotated[
        str, fields.FromText(_read_key, {"type": "string", "pattern": "^[0-9a-f]{64}$"})
    ] = Field("", description="your public key for letters, which the tools fill in")


def new_key_move() -> MoveType:
    return MoveType(
        "new-key",
        "",
        PublishKey,
        _new_key,
        command="move new-key game=diplomacy",
        publish_key=_publish_always,
    )


def with_key(move_type: MoveType) -> MoveType:
    """Return a Move by which a player gets a seat, able to carry their key too."""
    model, judge = with_keys_of(PublishKey, move_type.model), partial(_take_seat, move_type.judge)
    return replace(move_type, model=model, judge=judge, publish_key=_publish_if_missing)


def _publish_always(game: Diplomacy, _login: str, key: str) -> dict[str, str]:
    return {KEY: public_key(game, key)}


def _publish_if_missing(game: Diplomacy, login: str, key: str) -> dict[str, str]:
    """Entering again from another device must not replace the key on the first."""
    has_one = login in game.world.players and login in letter_state(game).keys
    return {} if has_one else _publish_always(game, login, key)


def _take_seat(judge: Callable[[Any, Move], Plan], game: Diplomacy, move: PublishKey) -> Plan:
    plan = judge(game, move)
    return plan.then(Plan(partial(_store, game, move))) if move.letter_key else plan


def _new_key(game: Diplomacy, move: PublishKey) -> Plan:
    login = move.player
    if login not in game.world.players:
        reason = f'{login} is not in the game. Send "enter-game" or "take-over", which carry a key.'
        raise Refusal("not-in-game", reason, "player")
    if not move.letter_key:
        raise Refusal("not-sealed", f"This Move must carry a key. {HOW_TO_GET_ONE}", "move")
    if move.letter_key in letter_state(game).keys.get(login, ()):
        reason = "This key has landed already, so there is no need to send it again."
        raise Refusal("stale-key", reason, KEY)
    is_first = login not in letter_state(game).keys

    def play(outcome: Outcome) -> None:
        _store(game, move, outcome)
        if is_first:
            told = "published a key for letters"
            record_event(game, outcome, "key-published", login, told, player=login)

    return Plan(play)


def _store(game: Diplomacy, move: PublishKey, outcome: Outcome) -> None:
    state, login = letter_state(game), move.player
    if login not in game.world.players or move.letter_key == state.key_of(login):
        return
    keys = (*state.keys.get(login, ()), move.letter_key)[-limits.PLAYER_KEYS :]
    game.letters = state._replace(keys={**state.keys, login: keys})
    if keys[1:]:
        told = "replaced their key for letters"
        record_event(game, outcome, "key-replaced", login, told, player=login)
