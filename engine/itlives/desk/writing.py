"""Writing a Move file."""

import re
import secrets
from collections.abc import Mapping
from datetime import UTC, datetime

import yaml

from itlives import editions
from itlives.language.words import slug

# A word, a number or a date. Most Moves have nothing else, and PyYAML takes long over them.
_BARE = re.compile(
    r"(?!(?:yes|no|on|off|true|false|null)$)[a-z][\w-]*|0|[1-9]\d{0,17}|\d{4}-\d\d-\d\d",
    re.ASCII | re.IGNORECASE,
)
# Without quotes, a reader may take these for a comment, a closing full stop or typography.
_NEEDS_QUOTES = re.compile(r"[#`]|\.\Z|[^ -~]")


def new_move_file(keys: Mapping[str, object]) -> tuple[str, bytes]:
    """A path under `moves/` that can't collide and sorts after earlier ones, and the Move."""
    now = datetime.now(UTC)
    name = f"{now:%H%M%S}{now.microsecond // 1000:03}-{slug(str(keys['move']))}"
    return f"moves/{now:%Y/%m/%d}/{name}-{secrets.token_hex(6)}.yml", move_text(keys)


def move_text(keys: Mapping[str, object]) -> bytes:
    """A file that every edition reads back as exactly these keys."""
    if all(isinstance(each, str) and _BARE.fullmatch(each) for each in (*keys, *keys.values())):
        return "".join(f"{key}: {value}\n" for key, value in keys.items()).encode()
    readable, escaped = (
        yaml.dump(
            dict(keys), Dumper=_Dumper, sort_keys=False, width=2**30, allow_unicode=unicode
        ).encode()
        for unicode in (True, False)
    )
    # Readers undo a phone's typography, so some characters survive only as escapes.
    is_safe = readable == escaped or all(
        each.read("", readable).drafts[0].keys == each.read("", escaped).drafts[0].keys
        for each in editions.known().values()
    )
    return readable if is_safe else escaped


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # A Move file may have none.


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = '"' if _NEEDS_QUOTES.search(text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)
