"""Sealing a player's orders. `sealing.py` opens them."""

import base64
from collections.abc import Mapping

from itlives.ledger.crypto import sealing
from itlives.ledger.crypto.cipher import RandomBytes
from itlives.ledger.order_sheet import Envelope, Orders, Sheet, encode_orders, pad
from itlives.ledger.secrets.envelope import encode_move
from itlives.ledger.secrets.notes import key_id
from itlives.ledger.state import Ledger


def seal(sheet: Sheet, orders: Orders, random_bytes: RandomBytes | None = None) -> dict[str, str]:
    """Return the keys of a Move that carries these orders, or raise a `Refusal`.

    A simulation passes seeded `random_bytes` so that it can be repeated. Such a seal is not secret.
    """
    sheet.check(orders)
    sealed = seal_text(encode_orders(orders), sheet.key, sheet.binding, random_bytes)
    return {**sheet.clear, "sealed": sealed}


def seal_move(
    envelope: Envelope,
    keys: Mapping[str, object],
    random_bytes: RandomBytes | None = None,
) -> dict[str, str]:
    """Like `seal`, for a Move's name and its own keys."""
    sealed = seal_text(encode_move(keys), envelope.key, envelope.binding, random_bytes)
    return {**envelope.clear, "sealed": sealed}


def seal_key(
    envelope: Envelope, key: str, random_bytes: RandomBytes | None = None
) -> dict[str, str]:
    """Return the keys by which a Move carries a player's new key, of 32 hex digits."""
    sealed = seal_text(pad(key.encode()), envelope.key, envelope.binding, random_bytes)
    return {**envelope.clear, "key-id": key_id(key), "sealed-key": sealed}


def seal_text(text: bytes, key: str, binding: str, random_bytes: RandomBytes | None = None) -> str:
    """Return a seal in base64, for any text that `order_sheet.pad` has brought to its size."""
    sealed = sealing.current_cipher().seal(text, key, binding, random_bytes)
    return base64.b64encode(sealed).decode()


def secret_for(ledger: Ledger, material: bytes) -> sealing.Secret:
    """Return a Scribe's secret for this ledger.

    A game that replaces another gets different keys from the same `material`, even with the same
    id.
    """
    return sealing.Secret(material, f"{len(ledger.replaced)}:{ledger.id}")
