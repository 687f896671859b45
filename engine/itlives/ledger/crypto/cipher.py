"""The cryptography behind seals: HPKE with X25519, HKDF-SHA256 and AES-128-GCM.

The Scribe's notes use AES-128-GCM by itself.

A browser has no `cryptography`, so it passes a subclass to `sealing.using`.
"""

import hmac
from collections.abc import Callable
from typing import TYPE_CHECKING

from itlives.ledger.order_sheet import LENGTH

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
    from cryptography.hazmat.primitives.hpke import Suite

RandomBytes = Callable[[int], bytes]


class CipherUnavailableError(Exception):
    """A browser can't do the cipher's work. The message tells the player why."""


class Cipher:
    """Makes keys, and makes and opens seals. Keys and bindings are in hex."""

    key_prefix = ""
    """What a public key has before its digits."""
    seal_size = 32 + LENGTH + 16
    """The bytes in a seal: the sender's key, the orders and the tag."""

    def derive_private_key(self, material: bytes, binding: str) -> str:
        """Return the first block of HKDF-SHA256 (RFC 5869), with no salt."""
        extracted = hmac.digest(bytes(32), material, "sha256")
        return hmac.digest(extracted, bytes.fromhex(binding) + b"\x01", "sha256").hex()

    def public_key(self, private_key: str) -> str:
        return _load_private_key(private_key).public_key().public_bytes_raw().hex()

    def is_usable(self, public_key: str) -> bool:
        """Return whether anything can be sealed to this key."""
        try:
            _load_private_key("00" * 32).exchange(_load_public_key(public_key))
        except ValueError:
            return False
        return True

    def seal(
        self, text: bytes, public_key: str, binding: str, random_bytes: RandomBytes | None = None
    ) -> bytes:
        """Return a seal. One that is made from seeded `random_bytes` is not secret."""
        if random_bytes:
            return _seal_repeatably(text, public_key, binding, random_bytes)
        return _suite().encrypt(text, _load_public_key(public_key), bytes.fromhex(binding))

    def open(self, seal: bytes, private_key: str, binding: str) -> bytes | None:
        """Return the text in a seal, or None if it was made for another key or binding."""
        from cryptography.exceptions import InvalidTag

        try:
            return _suite().decrypt(seal, _load_private_key(private_key), bytes.fromhex(binding))
        except InvalidTag:
            return None

    def encrypt(self, text: bytes, key: str, nonce: bytes, binding: str) -> bytes:
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        return AESGCM(bytes.fromhex(key)).encrypt(nonce, text, bytes.fromhex(binding))

    def decrypt(self, data: bytes, key: str, nonce: bytes, binding: str) -> bytes | None:
        """Return the text, or None if it was encrypted with another key or binding."""
        from cryptography.exceptions import InvalidTag
        from cryptography.hazmat.primitives.ciphers.aead import AESGCM

        try:
            return AESGCM(bytes.fromhex(key)).decrypt(nonce, data, bytes.fromhex(binding))
        except InvalidTag:
            return None


def _suite() -> "Suite":
    from cryptography.hazmat.primitives import hpke

    return hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.AES_128_GCM)


def _load_private_key(key: str) -> "X25519PrivateKey":
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

    return X25519PrivateKey.from_private_bytes(bytes.fromhex(key))


def _load_public_key(key: str) -> "X25519PublicKey":
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

    return X25519PublicKey.from_public_bytes(bytes.fromhex(key))


def _seal_repeatably(text: bytes, key: str, binding: str, random_bytes: RandomBytes) -> bytes:
    """Seal with pyhpke, because `cryptography` does not let the caller choose the sender's key."""
    from pyhpke import AEADId, CipherSuite, KDFId, KEMId

    suite = CipherSuite.new(KEMId.DHKEM_X25519_HKDF_SHA256, KDFId.HKDF_SHA256, AEADId.AES128_GCM)
    sender_keys = suite.kem.derive_key_pair(random_bytes(32))
    encapsulated_key, sender = suite.create_sender_context(
        suite.kem.deserialize_public_key(bytes.fromhex(key)),
        bytes.fromhex(binding),
        eks=sender_keys,
    )
    return encapsulated_key + sender.seal(text)
