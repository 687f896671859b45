"""Sealing and opening a letter. Only a player's own device does either."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Mapping
from typing import TYPE_CHECKING

from itlives.games.diplomacy.letters.keys import private_key
from itlives.games.diplomacy.letters.moves import Recipient
from itlives.games.diplomacy.letters.state import Letter
from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.seal_orders import seal_text
from itlives.ledger.order_sheet import LENGTH, pad
from itlives.ledger.secrets.notes import key_id
from itlives.rules.refusal import Refusal
from itlives.rules.words import pluralize, printable

if TYPE_CHECKING:
    from itlives.games.diplomacy.game import Diplomacy


def encode(text: str) -> bytes:
    """Return the text at the one size that all letters have, or refuse it."""
    encoded = text.replace("\r\n", "\n").strip().encode(errors="replace")
    if not encoded:
        raise Refusal("bad-value", "The letter is empty. Write something first.")
    if len(encoded) > LENGTH:
        excess = len(encoded.decode()) - len(encoded[:LENGTH].decode(errors="ignore"))
        reason = f"The letter is {pluralize(excess, 'character')} too long."
        raise Refusal("bad-value", f"{reason} Shorten it, or send it in two parts.")
    return pad(encoded)


def seal(
    game: Diplomacy, writer: str, own_key: str, reader: Recipient, text: str
) -> dict[str, str]:
    """Return the Move that carries this text. `own_key` is the writer's public key."""
    padded, binding = encode(text), _binding(game, game.contest_number, writer, reader.login)
    for login, key in ((reader.login, reader.key), (writer, own_key)):
        if not sealing.current_cipher().is_usable(key):
            reason = f'Nothing can be sealed to {login}\'s key. They must send "new-key".'
            raise Refusal("bad-value", reason)
    return {
        "game": game.name,
        "move": "letter",
        "to": reader.power,
        "contest": str(game.contest_number),
        "reader": reader.login,
        "reader-key": key_id(reader.key),
        "own-key": key_id(own_key),
        "sealed": seal_text(padded, reader.key, binding),
        "sealed-copy": seal_text(padded, own_key, binding),
    }


def open_letter(game: Diplomacy, letter: Letter, keys: Mapping[str, str]) -> tuple[str, str]:
    """Return the text and "", or else "" and why it can't be read. `keys` are by their ids."""
    if letter.key_id not in keys:
        return "", "This device lacks the key that opens this letter."
    binding = _binding(game, letter.contest, letter.writer, letter.reader)
    key = private_key(game, keys[letter.key_id])
    text = sealing.current_cipher().open(b64decode(letter.seal), key, binding)
    if text is None:
        return "", "This letter does not open. It is damaged, or its sender did not seal it."
    return printable(text.decode(errors="replace").strip()), ""


def _binding(game: Diplomacy, contest: int, writer: str, reader: str) -> str:
    """A login has only one power in a game, so this names both powers too."""
    return sealing.binding(game.ledger_id, game.name, contest, "letter", writer, reader)
