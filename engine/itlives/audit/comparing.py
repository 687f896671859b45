"""Comparing a published site's JSON with a replay."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from itlives.core.ledger import Ledger
from itlives.errors import UnusableError
from itlives.fetching import FetchError, fetch
from itlives.language.words import quoted
from itlives.views import documents
from itlives.views.findings import Finding

_SECONDS = 120
_LARGEST = 500_000_000  # bytes
_SHOWN = 5
_ABSENT = object()


class Site:
    def __init__(self, place: str | Path) -> None:
        """Its address, or the folder that it was built in."""
        self._place = place
        self._audit = self._read("audit.json")
        commit = self._audit.get("commit") if isinstance(self._audit, dict) else None
        if not (isinstance(commit, str) and commit.isascii() and commit.isalnum()):
            raise UnusableError(
                f"{place} has an audit.json that names no commit. Is it the game's?"
            )
        self.commit: str = commit

    def faults(self, ledger: Ledger) -> Iterator[Finding]:
        """Against the ledger at the site's own commit."""
        for name, theirs, ours in (
            ("audit.json", self._audit, documents.audit(ledger, self.commit)),
            ("state.json", self._read("state.json"), documents.state(ledger)),
            ("log.json", self._read("log.json"), documents.log(ledger.entries)),
        ):
            found = _differences(theirs, json.loads(json.dumps(ours)), "")
            if shown := list(islice(found, _SHOWN)):
                more = sum(1 for _ in found)
                text = "; ".join([*shown, f"and {more:,} more"] if more else shown)
                yield Finding(
                    "error",
                    "site-differs",
                    f"The site's {name} is not what its commit plays to: {text}. If it was built "
                    "by another version of the engine, verify with that one.",
                )

    def _read(self, name: str) -> Any:
        place = self._place
        where = place / name if isinstance(place, Path) else f"{place.rstrip('/')}/{name}"
        fix = "Give the address of the game's front page, or the folder that it was built in."
        try:
            is_file = isinstance(where, Path)
            return json.loads(
                Path(where).read_bytes() if is_file else fetch(str(where), _SECONDS, _LARGEST)
            )
        except FetchError as error:
            raise UnusableError(f"{where} {error}. {fix}") from None
        except (FileNotFoundError, NotADirectoryError):
            raise UnusableError(f"There is no {where}. {fix}") from None
        except (ValueError, RecursionError):
            raise UnusableError(f"{where} is not JSON. {fix}") from None


def _differences(theirs: Any, ours: Any, place: str) -> Iterator[str]:
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key in {**ours, **theirs}:
            pair = theirs.get(key, _ABSENT), ours.get(key, _ABSENT)
            yield from _differences(*pair, f"{place}.{key[:60]}")
    elif isinstance(theirs, list) and isinstance(ours, list):
        if len(theirs) != len(ours):
            yield f"{place or 'it'} has {len(theirs):,} items, not {len(ours):,}"
        for index, pair in enumerate(zip(theirs, ours, strict=False)):
            yield from _differences(*pair, f"{place}[{index}]")
    elif theirs != ours or type(theirs) is not type(ours):
        yield f"{place or 'it'} is {_shown(theirs)}, not {_shown(ours)}"


def _shown(value: Any) -> str:
    if value is _ABSENT:
        return "absent"
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    return quoted(value) if isinstance(value, str) else json.dumps(value)[:60]
