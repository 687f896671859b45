"""Comparing the JSON files of a published site with a replay of the game."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from itlives.admin.audit.summary import audit_json
from itlives.admin.fetching import FetchError, fetch
from itlives.admin.output.findings import Finding
from itlives.games import json_output
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger
from itlives.rules.words import quoted

_TIMEOUT_SECONDS = 120
_MAX_BYTES = 500_000_000
_MAX_DIFFERENCES_SHOWN = 5
_ABSENT = object()


class PublishedSite:
    """A game's site. Its `location` is its address, or the folder that it was built in."""

    def __init__(self, location: str | Path) -> None:
        self._location = location
        self._audit = self._read("audit.json")
        commit = self._audit.get("commit") if isinstance(self._audit, dict) else None
        if not (isinstance(commit, str) and commit.isascii() and commit.isalnum()):
            raise CommandError(
                f"{location} has an audit.json that names no commit. Is it the game's?"
            )
        self.commit: str = commit
        """The commit that the site says it was built from."""

    def compare_with(self, ledger: Ledger) -> Iterator[Finding]:
        """Yield an error for each JSON file that differs from the ledger at the site's commit."""
        for name, published, replayed in (
            ("audit.json", self._audit, audit_json(ledger, self.commit)),
            ("state.json", self._read("state.json"), json_output.state(ledger)),
            ("log.json", self._read("log.json"), json_output.log(ledger.entries)),
        ):
            differences = _differences(published, json.loads(json.dumps(replayed)), "")
            if shown := list(islice(differences, _MAX_DIFFERENCES_SHOWN)):
                more = sum(1 for _ in differences)
                text = "; ".join([*shown, f"and {more:,} more"] if more else shown)
                yield Finding(
                    "error",
                    "site-differs",
                    f"The site's {name} differs from a replay of its commit: {text}. If it was "
                    "built by another version of the engine, verify with that one.",
                )

    def _read(self, name: str) -> Any:
        root = self._location
        source = root / name if isinstance(root, Path) else f"{root.rstrip('/')}/{name}"
        fix = "Give the address of the game's front page, or the folder that it was built in."
        try:
            if isinstance(source, Path):
                return json.loads(source.read_bytes())
            return json.loads(fetch(source, _TIMEOUT_SECONDS, _MAX_BYTES))
        except FetchError as error:
            raise CommandError(f"{source} {error}. {fix}") from None
        except (FileNotFoundError, NotADirectoryError):
            raise CommandError(f"There is no {source}. {fix}") from None
        except (ValueError, RecursionError):
            raise CommandError(f"{source} is not JSON. {fix}") from None


def _differences(published: Any, replayed: Any, path: str) -> Iterator[str]:
    """Describe each difference between two JSON values, which are at `path` in their files."""
    if isinstance(published, dict) and isinstance(replayed, dict):
        for key in {**replayed, **published}:
            pair = published.get(key, _ABSENT), replayed.get(key, _ABSENT)
            yield from _differences(*pair, f"{path}.{key[:60]}")
    elif isinstance(published, list) and isinstance(replayed, list):
        if len(published) != len(replayed):
            yield f"{path or 'it'} has {len(published):,} items, not {len(replayed):,}"
        for index, pair in enumerate(zip(published, replayed, strict=False)):
            yield from _differences(*pair, f"{path}[{index}]")
    elif published != replayed or type(published) is not type(replayed):
        yield f"{path or 'it'} is {_describe(published)}, not {_describe(replayed)}"


def _describe(value: Any) -> str:
    if value is _ABSENT:
        return "absent"
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    return quoted(value) if isinstance(value, str) else json.dumps(value)[:60]
