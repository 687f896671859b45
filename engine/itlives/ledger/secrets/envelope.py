"""Any Move as a sealed order: a JSON object of texts, with the Move's name and its own keys."""

import json
from collections.abc import Mapping

from itlives.ledger.order_sheet import LENGTH, pad
from itlives.rules.refusal import Refusal
from itlives.rules.words import is_utf8


def encode_move(keys: Mapping[str, object]) -> bytes:
    """Return the padded text to seal, or raise a `Refusal`."""
    text = json.dumps(keys, ensure_ascii=False, separators=(",", ":")).encode()
    if len(text) > LENGTH:
        raise Refusal("bad-orders", f"A seal holds only {LENGTH:,} bytes. Write fewer words.")
    return pad(text)


def decode_move(text: bytes) -> dict[str, str]:
    """Read what `encode_move` wrote, or raise a `Refusal`."""
    try:
        keys = json.loads(text.decode())
    except (ValueError, RecursionError):
        keys = None
    if isinstance(keys, dict) and "move" in keys:
        texts = (*keys, *keys.values())
        if all(isinstance(each, str) and is_utf8(each) for each in texts):
            return keys
    reason = "The seal's contents can't be read as a Move. Let the tools write them."
    raise Refusal("bad-orders", reason)
