"""Writing a Move file."""

import re
import secrets
from collections.abc import Collection, Mapping
from datetime import UTC, datetime

import yaml

from itlives import editions
from itlives.errors import UnusableError
from itlives.history.paths import natural_order
from itlives.language.words import slug

# A word, a number or a date. Most Moves have nothing else, and PyYAML takes long over them.
_BARE = re.compile(
    r"(?!(?:yes|no|on|off|true|false|null)$)[a-z][\w-]*|0|[1-9]\d{0,17}|\d{4}-\d\d-\d\d",
    re.ASCII | re.IGNORECASE,
)
# Without quotes, a reader may take these for a comment, a closing full stop or typography.
_NEEDS_QUOTES = re.compile(r"[#`]|\.\Z|[^ -~]")


def new_move_file(keys: Mapping[str, object], after: Collection[str] = ()) -> tuple[str, bytes]:
    """A path that can't collide, and the Move. In one landing it plays `after` those paths."""
    now = datetime.now(UTC)
    stamp = f"{now:%Y/%m/%d/%H%M%S}{now.microsecond // 1000:03}"
    name = f"{stamp}-{slug(str(keys['move']))}-{secrets.token_hex(6)}.yml"
    last = max(after, key=natural_order, default="")
    # A name that was chosen by hand usually sorts after a date, and hardly ever after "zz-later".
    for path in (f"moves/{name}", f"moves/zz-later/{name}"):
        if natural_order(path) > natural_order(last):
            return path, move_text(keys)
    raise UnusableError(
        f"Files that land together play in the order of their paths, so {last} would play after "
        "this Move. Give that file a name that begins with 0, or let it land first."
    )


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
