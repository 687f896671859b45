"""Sealing a player's orders. `sealing.py` opens them."""

import base64
from collections.abc import Callable, Mapping

from itlives.ledger.crypto import sealing
from itlives.ledger.order_sheet import Envelope, Orders, Sheet, encode_orders
from itlives.ledger.secrets.envelope import encode_move
from itlives.ledger.state import Ledger


def seal(
    sheet: Sheet, orders: Orders, random_bytes: Callable[[int], bytes] | None = None
) -> dict[str, str]:
    """Return the keys of a Move that carries these orders, or raise a `Refusal`.

    A simulation passes seeded `random_bytes` so that it can be repeated. Such a seal is not secret.
    """
    sheet.check(orders)
    sealed = seal_text(encode_orders(orders), sheet.key, sheet.binding, random_bytes)
    return {**sheet.clear, "sealed": sealed}


def seal_move(
    envelope: Envelope,
    keys: Mapping[str, object],
    random_bytes: Callable[[int], bytes] | None = None,
) -> dict[str, str]:
    """Like `seal`, for a Move's name and its own keys."""
    sealed = seal_text(encode_move(keys), envelope.key, envelope.binding, random_bytes)
    return {**envelope.clear, "sealed": sealed}


def seal_text(
    text: bytes, key: str, binding: str, random_bytes: Callable[[int], bytes] | None = None
) -> str:
    """Return a seal in base64, for any text that `order_sheet.pad` has brought to its size."""
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

    public_key, info = bytes.fromhex(key), bytes.fromhex(binding)
    if random_bytes:
        sealed = _seal_repeatably(text, public_key, info, random_bytes)
    else:
        sealed = sealing.suite().encrypt(text, X25519PublicKey.from_public_bytes(public_key), info)
    return base64.b64encode(sealed).decode()


def secret_for(ledger: Ledger, material: bytes) -> sealing.Secret:
    """Return a Scribe's secret for this ledger.

    A game that replaces another gets different keys from the same `material`, even with the same
    id.
    """
    return sealing.Secret(material, f"{len(ledger.replaced)}:{ledger.id}")


def _seal_repeatably(
    text: bytes, key: bytes, info: bytes, random_bytes: Callable[[int], bytes]
) -> bytes:
    """Seal with pyhpke, because `cryptography` does not let the caller choose the sender's key."""
    from pyhpke import AEADId, CipherSuite, KDFId, KEMId

    suite = CipherSuite.new(KEMId.DHKEM_X25519_HKDF_SHA256, KDFId.HKDF_SHA256, AEADId.AES128_GCM)
    sender_keys = suite.kem.derive_key_pair(random_bytes(32))
    encapsulated_key, sender = suite.create_sender_context(
        suite.kem.deserialize_public_key(key), info, eks=sender_keys
    )
    return encapsulated_key + sender.seal(text)
