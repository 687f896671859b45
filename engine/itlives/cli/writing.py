"""Writing a Move file."""

import secrets
from collections.abc import Mapping
from datetime import UTC, datetime

import yaml


def new_move_file(keys: Mapping[str, str | int]) -> tuple[str, str]:
    """A path under `moves/` that can't collide, and the Move's text."""
    path = f"moves/{datetime.now(UTC):%Y/%m/%d/%H%M%S}-{keys['move']}-{secrets.token_hex(6)}.yml"
    # What is not ASCII is escaped, so that none of it is taken for a phone's typography.
    return path, yaml.safe_dump(dict(keys), sort_keys=False, width=10_000)
