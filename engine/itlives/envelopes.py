"""Sealing orders. `core/sealing.py` opens them."""

import base64
from random import Random

from itlives.core import sealing
from itlives.core.ledger import Ledger
from itlives.core.sheet import Orders, Sheet, padded


def sealed(sheet: Sheet, orders: Orders, chance: Random | None = None) -> dict[str, str]:
    """The keys of their Move, or a `Refusal`. With a `chance`, the seal keeps nothing secret."""
    from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PublicKey

    sheet.check(orders)
    text, key, info = padded(orders), bytes.fromhex(sheet.key), bytes.fromhex(sheet.binding)
    if chance:
        seal = _repeatably(text, key, info, chance)
    else:
        seal = sealing.suite().encrypt(text, X25519PublicKey.from_public_bytes(key), info)
    return {**sheet.clear, "sealed": base64.b64encode(seal).decode()}


def secret_for(ledger: Ledger, material: bytes) -> sealing.Secret:
    """A game that replaces another gets new keys, even under the same id."""
    return sealing.Secret(material, f"{len(ledger.replaced)}:{ledger.id}")


def _repeatably(text: bytes, key: bytes, info: bytes, chance: Random) -> bytes:
    """A simulation's seed decides every byte, and `cryptography` takes no sender's key."""
    from pyhpke import AEADId, CipherSuite, KDFId, KEMId

    suite = CipherSuite.new(KEMId.DHKEM_X25519_HKDF_SHA256, KDFId.HKDF_SHA256, AEADId.AES128_GCM)
    own = suite.kem.derive_key_pair(chance.randbytes(32))
    head, sender = suite.create_sender_context(suite.kem.deserialize_public_key(key), info, eks=own)
    return head + sender.seal(text)
