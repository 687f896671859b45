"""Opening seals, and the keys for them: HPKE with X25519, HKDF-SHA256 and AES-128-GCM.

Making a seal takes randomness, and is in `envelopes.py`. `cryptography` is slow to import, and most
games have no seal.
"""

import base64
import re
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator

from itlives.core.sheet import LENGTH, Orders, unpadded
from itlives.language import fields
from itlives.language.refusal import Refusal

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
    from cryptography.hazmat.primitives.hpke import Suite

_BYTES = 32 + LENGTH + 16  # The sender's key, the orders and the tag.
_SHAPE = re.compile(f"[A-Za-z0-9+/]{{{-(-_BYTES * 4 // 3)}}}={{{-_BYTES % 3}}}")


def suite() -> "Suite":
    from cryptography.hazmat.primitives import hpke

    return hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_128_GCM)


def binding(ledger_id: str, *place: object) -> str:
    """The id comes last, since it alone may hold a colon."""
    return ":".join(map(str, ("itlives", *place, ledger_id))).encode(errors="replace").hex()


def public_key(private_key: str) -> str:
    return _private(private_key).public_key().public_bytes_raw().hex()


@lru_cache(maxsize=512)  # Working out a Move's odds plays it again and again.
def opened(seal: bytes, private_key: str, binding: str) -> Orders:
    from cryptography.exceptions import InvalidTag

    try:
        return unpadded(suite().decrypt(seal, _private(private_key), bytes.fromhex(binding)))
    except InvalidTag:
        reason = "The seal does not open, as when it is made for another player or phase."
        raise Refusal("bad-orders", reason) from None


class Secret:
    """The one thing that a Scribe keeps. No phase's key tells anything of it, or of another."""

    def __init__(self, material: bytes, ledger: str) -> None:
        self._material, self._ledger = material, ledger

    def private_key(self, game: str, phase: int) -> str:
        from cryptography.hazmat.primitives.hashes import SHA256
        from cryptography.hazmat.primitives.kdf.hkdf import HKDF

        info = bytes.fromhex(binding(self._ledger, game, phase))
        return HKDF(SHA256(), 32, salt=None, info=info).derive(self._material).hex()

    def public_key(self, game: str, phase: int) -> str:
        return public_key(self.private_key(game, phase))


def _private(key: str) -> "X25519PrivateKey":
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

    return X25519PrivateKey.from_private_bytes(bytes.fromhex(key))


def _seal(value: object) -> bytes:
    """An editor may have broken it into lines."""
    text = "".join(fields.text(value).split())
    if not _SHAPE.fullmatch(text):
        reason = 'This is not a whole seal. Have the Play page or "itlives move" write it again.'
        raise Refusal("bad-value", reason)
    return base64.b64decode(text)


def _usable(key: str) -> str:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

    try:
        _private("00" * 32).exchange(X25519PublicKey.from_public_bytes(bytes.fromhex(key)))
    except ValueError:
        reason = 'Nothing can be sealed to this key. Let "itlives scribe" make one.'
        raise Refusal("bad-value", reason) from None
    return key


Seal = Annotated[bytes, fields.FromText(_seal)]
PublicKey = Annotated[fields.Digest, AfterValidator(_usable)]
