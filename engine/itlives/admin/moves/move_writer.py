"""Choosing the path of a new Move file, and writing its YAML."""

import re
import secrets
from collections.abc import Collection, Mapping
from datetime import UTC, datetime

import yaml

from itlives.games import editions
from itlives.history.paths import natural_order
from itlives.ledger.errors import CommandError
from itlives.rules.words import slug

# A word, a number or a date, which needs no quotes.
_PLAIN_VALUE = re.compile(
    r"(?!(?:yes|no|on|off|true|false|null)$)[a-z][\w-]*|0|[1-9]\d{0,17}|\d{4}-\d\d-\d\d",
    re.ASCII | re.IGNORECASE,
)
# Without quotes, a reader may take these for a comment, a closing full stop or typography.
_NEEDS_QUOTES = re.compile(r"[#`]|\.\Z|[^ -~]")


def new_move_file(keys: Mapping[str, object], after: Collection[str] = ()) -> tuple[str, bytes]:
    """Return a unique path and the content for a new Move file.

    If the file lands together with the paths in `after`, it plays after them.
    """
    now = datetime.now(UTC)
    timestamp = f"{now:%Y/%m/%d/%H%M%S}{now.microsecond // 1000:03}"
    name = f"{timestamp}-{slug(str(keys['move']))}-{secrets.token_hex(6)}.yml"
    last = max(after, key=natural_order, default="")
    # A name that was chosen by hand usually sorts after a date, and hardly ever after "zz-later".
    for path in (f"moves/{name}", f"moves/zz-later/{name}"):
        if natural_order(path) > natural_order(last):
            return path, move_text(keys)
    raise CommandError(
        f"Files that land together play in the order of their paths, so {last} would play after "
        "this Move. Give that file a name that begins with 0, or let it land first."
    )


def move_text(keys: Mapping[str, object]) -> bytes:
    """Return YAML that every edition reads back as exactly these keys.

    Most Moves hold only plain words, and are written without PyYAML. It would add 0.26 ms to each
    Move of `itlives simulate`, where playing a Move takes 0.33 ms.
    """
    if all(
        isinstance(text, str) and _PLAIN_VALUE.fullmatch(text) for text in (*keys, *keys.values())
    ):
        return "".join(f"{key}: {value}\n" for key, value in keys.items()).encode()
    readable, escaped = (
        yaml.dump(
            dict(keys), Dumper=_Dumper, sort_keys=False, width=2**30, allow_unicode=unicode
        ).encode()
        for unicode in (True, False)
    )
    # The reader undoes a phone's autocorrection, so some characters survive only as escapes.
    is_safe = readable == escaped or all(
        edition.read("", readable).drafts[0].keys == edition.read("", escaped).drafts[0].keys
        for edition in editions.known().values()
    )
    return readable if is_safe else escaped


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # A Move file may not have YAML aliases.


def _represent_text(dumper: _Dumper, text: str) -> yaml.ScalarNode:
    style = '"' if _NEEDS_QUOTES.search(text) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)
