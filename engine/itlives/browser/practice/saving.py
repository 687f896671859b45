"""Writes a practice game as text, for undo and for the browser's storage.

The text holds the whole position, so it does not depend on the real game that it was copied from.
"""

import base64
import json
import zlib
from dataclasses import fields

from itlives.bots.secret_seat import has_secret_contest
from itlives.browser.practice.game import Ending, Practice
from itlives.games import editions
from itlives.ledger import checkpoint
from itlives.ledger.log import SEGMENT_SIZE, Log

_EARLIER_ENTRIES = 30
_PLAIN_FIELDS = [field.name for field in fields(Practice) if field.name not in ("ledger", "rng")]


def save(practice: Practice) -> str:
    """Return the game as text. This also drops the old entries of its log."""
    kept = SEGMENT_SIZE - 1  # In a contest with secrets, the bots read what has been said.
    if not any(map(has_secret_contest, practice.ledger.games_in_use)):
        kept = min(len(practice.news) + _EARLIER_ENTRIES, kept)
    practice.ledger.entries = Log(practice.ledger.entries[-kept:])
    saved = {name: getattr(practice, name) for name in _PLAIN_FIELDS}
    saved["ledger"], _ = checkpoint.save(practice.ledger)
    return base64.b64encode(zlib.compress(json.dumps(saved).encode(), 1)).decode()


def restore(text: str) -> Practice:
    """Read what `save` wrote. Text from another version of the engine may raise anything."""
    saved = json.loads(zlib.decompress(base64.b64decode(text)))
    saved["ledger"] = checkpoint.restore(saved["ledger"], (), editions.known())
    saved["ending"] = saved["ending"] and Ending(*saved["ending"])
    return Practice(**saved)
