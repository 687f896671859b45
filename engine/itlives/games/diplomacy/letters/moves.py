"""Judging and playing the Move `letter`. The replay stores its seals, and never opens one."""

from __future__ import annotations

from base64 import b64encode
from functools import partial
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import Field

from itlives.games.diplomacy.letters import keys
from itlives.games.diplomacy.letters.state import Letter, letter_state
from itlives.games.diplomacy.progress import record_event
from itlives.ledger.crypto.sealing import Seal
from itlives.ledger.move import Move, MoveType, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.secrets.dealing import check_contest
from itlives.ledger.secrets.notes import key_id
from itlives.rules import fields, limits
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy

_KeyId = Annotated[str, fields.hex_digits(16)]


class SendLetter(Move):
    tool_keys = ("contest", "reader", "reader-key", "own-key", "sealed", "sealed-copy")

    to: fields.Name = Field(description="the power that you write to")
    contest: fields.Number | None = Field(None, description="the game's number")
    reader: fields.Login | None = Field(None, description="who plays that power")
    reader_key: _KeyId = Field("", description="the id of their key")
    own_key: _KeyId = Field("", description="the id of your key")
    sealed: Seal = Field(b"", description="the text, sealed to their key")
    sealed_copy: Seal = Field(b"", description="the text, sealed to your key")


class Recipient(NamedTuple):
    power: str
    login: str
    key: str


def move_types() -> list[MoveType]:
    return [MoveType("letter", "", SendLetter, _send, command="letters"), keys.new_key_move()]


def letters_left(game: Diplomacy, login: str) -> int:
    state = letter_state(game)
    return limits.LETTERS - (state.written.get(login, 0) if state.turn == game.world.turns else 0)


def check_writer(game: Diplomacy, login: str) -> str:
    """Return the player's public key, or refuse if they can write to nobody now."""
    if login not in game.world.players:
        reason = f'{login} is not in the game. Send "enter-game" or "take-over" first.'
        raise Refusal("not-in-game", reason, "player")
    if not game.power_of(login):
        raise Refusal("wrong-phase", "The powers have not been dealt. Wait until they are.", "move")
    if (key := letter_state(game).key_of(login)) is None:
        reason = f"{login} has no key for letters, so nobody could reply. {keys.HOW_TO_GET_ONE}"
        raise Refusal("not-permitted", reason, "player")
    if letters_left(game, login) <= 0:
        reason = f"{login} has sent the limit of {limits.LETTERS} letters. Wait for the next phase."
        raise Refusal("too-many-seals", reason, "player")
    return key


def find_recipient(game: Diplomacy, writer: str, text: str) -> Recipient:
    """Return who plays the power that `text` names, or refuse if they can't be written to."""
    power = _read_power(game, text)
    login, title = game.seats[power], game.map.powers[power].title
    if login == writer:
        raise Refusal("self-target", f"You play {title}. Write to another power.", "to")
    if login in game.caretakers:
        reason = f"A caretaker plays {title}, and bots read no letters."
    elif login not in game.world.players:
        reason = f"{login} has left the game, and nobody plays {title}."
    elif (key := letter_state(game).key_of(login)) is None:
        reason = f'{login}, who plays {title}, has no key for letters. Ask them to send "new-key".'
    else:
        return Recipient(power, login, key)
    raise Refusal("no-such-player", reason, "to")


def _read_power(game: Diplomacy, text: str) -> str:
    try:
        power: str = game.map.reader.power(text)
    except Refusal as refusal:
        raise refusal.under("to") from None
    return power


def _send(game: Diplomacy, move: SendLetter) -> Plan:
    if not (move.reader and move.reader_key and move.own_key and move.sealed and move.sealed_copy):
        reason = 'A letter must be sealed. Write it on the Play page, or with "itlives letters".'
        raise Refusal("not-sealed", reason, "move")
    check_writer(game, move.player)
    check_contest(move.contest, game.contest_number)
    power = _read_power(game, move.to)
    if (login := game.seats[power]) != move.reader:
        title = game.map.powers[power].title
        reason = f"This was sealed for {move.reader}, but {login} plays {title} now."
        raise Refusal("stale-key", f"{reason} It is not delivered.", "reader")
    reader = find_recipient(game, move.player, power)
    if key_id(reader.key) != move.reader_key:
        reason = f"{login} has replaced the key that this was sealed to. Write the letter again."
        raise Refusal("stale-key", reason, "reader-key")
    return Plan(partial(_deliver, game, move, reader))


def _deliver(game: Diplomacy, move: SendLetter, reader: Recipient, outcome: Outcome) -> None:
    state, writer, turn = letter_state(game), move.player, game.world.turns
    own_power = game.power_by_login[writer]
    when = state.contest, game.phase_title, game.nday
    letter = partial(Letter, *when, writer, own_power, reader.login, reader.power)
    copies = {
        reader.login: letter(move.reader_key, b64encode(move.sealed).decode()),
        writer: letter(move.own_key, b64encode(move.sealed_copy).decode()),
    }
    added = {login: (*game.mailboxes.get(login, ()), copy) for login, copy in copies.items()}
    game.mailboxes = {**game.mailboxes, **added}
    written = state.written if state.turn == turn else {}
    game.letters = state._replace(
        totals={**state.totals, **{login: state.totals.get(login, 0) + 1 for login in copies}},
        turn=turn,
        written={**written, writer: written.get(writer, 0) + 1},
    )
    titles = (game.map.powers[power].title for power in (own_power, reader.power))
    told = "sent a letter from {} to {}".format(*titles)
    facts = {"player": writer, "target": reader.login, "power": reader.power}
    record_event(game, outcome, "letter-sent", writer, told, **facts)
