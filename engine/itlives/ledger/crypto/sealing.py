"""Opening seals, and making their keys: HPKE with X25519, HKDF-SHA256 and AES-128-GCM.

Making a seal needs randomness, which the replay must not use, so that is in `seal_orders.py`.
"""

import base64
import re
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from itlives.ledger.order_sheet import LENGTH
from itlives.rules import fields
from itlives.rules.refusal import Refusal

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
    from cryptography.hazmat.primitives.hpke import Suite

_SEAL_BYTES = 32 + LENGTH + 16  # The sender's key, the orders and the tag.
_SEAL_PATTERN = re.compile(f"[A-Za-z0-9+/]{{{-(-_SEAL_BYTES * 4 // 3)}}}={{{-_SEAL_BYTES % 3}}}")
"""Matches exactly `_SEAL_BYTES` bytes in base64."""


def suite() -> "Suite":
    from cryptography.hazmat.primitives import hpke

    return hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_128_GCM)


def binding(ledger_id: str, *labels: object) -> str:
    """Return the HPKE `info`, in hex, that ties a seal or a key to a ledger and to `labels`.

    The id comes last, because it is the only part that may contain a colon.
    """
    return ":".join(map(str, ("itlives", *labels, ledger_id))).encode(errors="replace").hex()


def public_key(private_key: str) -> str:
    """Return the public key for a private key. Both are in hex."""
    return _load_private_key(private_key).public_key().public_bytes_raw().hex()


@lru_cache(maxsize=512)  # Calculating a Move's odds opens the same seals for every dice outcome.
def open_seal(seal: bytes, private_key: str, binding: str) -> bytes:
    """Return the padded text in a seal, or raise a `Refusal`."""
    from cryptography.exceptions import InvalidTag

    try:
        return suite().decrypt(seal, _load_private_key(private_key), bytes.fromhex(binding))
    except InvalidTag:
        reason = "The seal does not open, perhaps because it is for another player or phase."
        raise Refusal("bad-orders", reason) from None


class Secret:
    """The only thing that a Scribe has to keep. Each phase's keys are derived from it.

    Publishing one phase's private key reveals nothing about the secret or about other phases.
    """

    def __init__(self, material: bytes, ledger_id: str) -> None:
        self._material, self._ledger_id = material, ledger_id

    def private_key(self, game: str, phase: int) -> str:
        from cryptography.hazmat.primitives.hashes import SHA256
        from cryptography.hazmat.primitives.kdf.hkdf import HKDF

        info = bytes.fromhex(binding(self._ledger_id, game, phase))
        return HKDF(SHA256(), 32, salt=None, info=info).derive(self._material).hex()

    def public_key(self, game: str, phase: int) -> str:
        return public_key(self.private_key(game, phase))


def _load_private_key(key: str) -> "X25519PrivateKey":
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

    return X25519PrivateKey.from_private_bytes(bytes.fromhex(key))


def _read_seal(value: object) -> bytes:
    """Read a seal in base64. An editor may have broken it into lines."""
    text = "".join(fields.text(value).split())
    if not _SEAL_PATTERN.fullmatch(text):
        reason = 'This is not a whole seal. Have the Play page or "itlives move" write it again.'
        raise Refusal("bad-value", reason)
    return base64.b64decode(text)


def _check_usable(key: str) -> str:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

    try:
        _load_private_key("00" * 32).exchange(X25519PublicKey.from_public_bytes(bytes.fromhex(key)))
    except ValueError:
        reason = 'Nothing can be sealed to this key. Let "itlives scribe" make one.'
        raise Refusal("bad-value", reason) from None
    return key


Seal = Annotated[bytes, fields.FromText(_read_seal)]
PublicKey = Annotated[fields.Digest, AfterValidator(_check_usable)]
