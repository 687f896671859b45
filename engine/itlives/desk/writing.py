"""Writing a Move file."""

import re
import secrets
from collections.abc import Mapping
from datetime import UTC, datetime

import yaml

from itlives.language.words import slug
from itlives.reading.move_file import read_move_file

# A word, a number or a date. Most Moves have nothing else, and PyYAML takes long over them.
_BARE = re.compile(
    r"(?!(?:yes|no|on|off|true|false|null)$)[a-z][\w-]*|0|[1-9]\d{0,17}|\d{4}-\d\d-\d\d",
    re.ASCII | re.IGNORECASE,
)


def new_move_file(keys: Mapping[str, object]) -> tuple[str, bytes]:
    """A path under `moves/` that can't collide and sorts after earlier ones, and the Move."""
    now = datetime.now(UTC)
    name = f"{now:%H%M%S}{now.microsecond // 1000:03}-{slug(str(keys['move']))}"
    return f"moves/{now:%Y/%m/%d}/{name}-{secrets.token_hex(6)}.yml", move_text(keys)


def move_text(keys: Mapping[str, object]) -> bytes:
    """What is not ASCII is escaped where it would be taken for a phone's typography."""
    if all(isinstance(each, str) and _BARE.fullmatch(each) for each in (*keys, *keys.values())):
        return "".join(f"{key}: {value}\n" for key, value in keys.items()).encode()
    plain, escaped = (
        yaml.safe_dump(dict(keys), sort_keys=False, width=10_000, allow_unicode=readable).encode()
        for readable in (True, False)
    )
    read, meant = (read_move_file("", text).drafts[0].keys for text in (plain, escaped))
    return plain if read == meant else escaped
