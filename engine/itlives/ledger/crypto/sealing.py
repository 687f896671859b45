"""Opening seals, and making their keys, with the `Cipher` that is in use.

Making a seal needs randomness, which the replay must not use, so that is in `seal_orders.py`.
"""

import base64
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Annotated, Any

from itlives.ledger.crypto.cipher import Cipher
from itlives.rules import fields, limits
from itlives.rules.refusal import Refusal

SECRET_TEXT = re.compile("[0-9a-fA-F]{64}")
"""A Scribe's secret as it is written. It is not a password, because anyone could try guesses."""

_REAL = Cipher()
_cipher = ContextVar("cipher", default=_REAL)
_read_digits = fields.hex_digits(64).convert


@contextmanager
def using(cipher: Cipher) -> Iterator[None]:
    """Use another cipher inside a `with` block."""
    token = _cipher.set(cipher)
    try:
        yield
    finally:
        _cipher.reset(token)


def current_cipher() -> Cipher:
    return _cipher.get()


def binding(ledger_id: str, *labels: object) -> str:
    """Return the HPKE `info`, in hex, that ties a seal or a key to a ledger and to `labels`.

    The id comes last, because it is the only part that may contain a colon.
    """
    return ":".join(map(str, ("itlives", *labels, ledger_id))).encode(errors="replace").hex()


def public_key(private_key: str) -> str:
    """Return the public key for a private key. Both are in hex."""
    return current_cipher().public_key(private_key)


def open_seal(seal: bytes, private_key: str, binding: str) -> bytes:
    """Return the padded text in a seal, or raise a `Refusal`."""
    if (text := _open_with(current_cipher(), seal, private_key, binding)) is None:
        reason = "The seal does not open, perhaps because it is for another player or phase."
        raise Refusal("bad-orders", reason)
    return text


@lru_cache(maxsize=512)  # Calculating a Move's odds opens the same seals for every dice outcome.
def _open_with(cipher: Cipher, seal: bytes, private_key: str, binding: str) -> bytes | None:
    return cipher.open(seal, private_key, binding)


class Secret:
    """The only thing that a Scribe has to keep. Each phase's keys are derived from it.

    Publishing one phase's private key reveals nothing about the secret or about other phases.
    """

    def __init__(self, material: bytes, ledger_id: str) -> None:
        self._material, self._ledger_id = material, ledger_id
        self.cache: dict[str, Any] = {}
        """What each game has worked out with this secret, to save repeating that work."""

    def private_key(self, game: str, phase: int) -> str:
        return self._derive(game, phase)

    def public_key(self, game: str, phase: int) -> str:
        return public_key(self.private_key(game, phase))

    def contest_secret(self, game: str, contest: int) -> str:
        """Return the secret of one contest with secrets. It is a private key too."""
        return self._derive(game, "secret", contest)

    def bot_key(self, game: str, contest: int, login: str) -> str:
        """Return the key of a bot that this Scribe's workflows play, so that none is stored."""
        return self._derive(game, "bot", contest, login)[:32]

    def _derive(self, *labels: object) -> str:
        return current_cipher().derive_private_key(
            self._material, binding(self._ledger_id, *labels)
        )


def _read_seal(value: object) -> bytes:
    return read_base64(value, current_cipher().seal_size, "seal")


def read_base64(value: object, size: int, noun: str) -> bytes:
    """Read exactly `size` bytes. An editor may have broken the text into lines."""
    text = "".join(fields.scalar(value, max(limits.TEXT, 2 * size)).split())
    exactly_that_many_bytes = f"[A-Za-z0-9+/]{{{-(-size * 4 // 3)}}}={{{-size % 3}}}"
    if not re.fullmatch(exactly_that_many_bytes, text):
        reason = f'This is not a whole {noun}. Have the Play page or "itlives move" write it again.'
        raise Refusal("bad-value", reason)
    return base64.b64decode(text)


def _read_public_key(value: object) -> str:
    key, cipher = fields.text(value), current_cipher()
    _read_digits(key.removeprefix(cipher.key_prefix))
    if not cipher.is_usable(key):
        reason = 'Nothing can be sealed to this key. Let "itlives scribe" make one.'
        raise Refusal("bad-value", reason)
    return key


Seal = Annotated[bytes, fields.FromText(_read_seal)]
PublicKey = Annotated[
    str, fields.FromText(_read_public_key, {"type": "string", "pattern": "^[0-9a-f]{64}$"})
]
