"""The JSON documents, which the commands print and the site publishes."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from typing import Any

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.views.audit import tally
from itlives.views.narration import sentence


def state_json(ledger: Ledger) -> str:
    return json.dumps(state(ledger), indent=2) + "\n"


def log_json(entries: Iterable[Entry]) -> str:
    return "".join(log_pieces(entries, sentence))


def log_pieces(entries: Iterable[Entry], tell: Callable[[Entry], str]) -> Iterator[str]:
    """An entry a line, which is quick to write and easy to search."""
    encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
    yield "["
    for place, entry in enumerate(entries):
        yield f"{',' if place else ''}\n{encode(_entry(entry, tell(entry)))}"
    yield "\n]\n"


def state(ledger: Ledger) -> dict[str, Any]:
    """Only what played Moves have made: nothing here depends on commits, refusals or notices."""
    return {
        "edition": ledger.edition.number,
        "id": ledger.id,
        "title": ledger.title,
        "dice": ledger.dice,
        "nday": ledger.nday,
        "date": ledger.date,
        "paused": ledger.paused,
        "shelley": ledger.shelley,
        "heir": ledger.heir,
        "autopilot": list(ledger.roster),
        "forge_ids": dict(ledger.forge_ids),
        "bots": {login: bot._asdict() for login, bot in ledger.bots.items()},
        "keys": {login: keyring._asdict() for login, keyring in ledger.keys.items()},
        "accounts": {
            login: {**account.balances, "titles": list(account.titles)}
            for login, account in ledger.accounts.items()
        },
        "slab": [
            {key: getattr(change, key) for key in ("id", "title", "text", "author", "game")}
            | {"edits": list(change.edits)}
            for change in ledger.slab.pending()
        ],
        **{name.replace("-", "_"): game.view() for name, game in ledger.games.items()},
    }


def log(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    return [_entry(entry, sentence(entry)) for entry in entries]


def _entry(entry: Entry, told: str) -> dict[str, Any]:
    return {
        "number": entry.number,
        "path": entry.path,
        "index": entry.index,
        "line": entry.line,
        "commit": entry.commit,
        "nday": entry.nday,
        "player": entry.player,
        "game": entry.game,
        "move": entry.move,
        "say": entry.say,
        "status": entry.status,
        "code": entry.code,
        "reason": entry.reason,
        "sentence": told,
        "signed": entry.signed,
        "entropy": entry.entropy,
        "beacon": entry.beacon,
        "recast": entry.recast,
        "dice": [{"sides": d.sides, "value": d.value, "purpose": d.purpose} for d in entry.dice],
        "events": list(entry.events),
    }


def audit(ledger: Ledger, commit: str) -> dict[str, Any]:
    """What a site was built from, and the numbers of the entries that rest on someone's word."""
    found = tally(ledger)
    return {
        "commit": commit,
        "id": ledger.id,
        "replaced": list(ledger.replaced),
        "digest": ledger.digest,
        "dice": ledger.dice,
        "chain": ledger.chain and ledger.chain.hash,
        "counts": {
            "moves": len(ledger.entries),
            **{key: getattr(found, key) for key in ("rolls", "beacons", "signed")},
        },
        **{
            key: [entry.number for entry in getattr(found, key)]
            for key in ("decrees", "recasts", "key_changes", "turned_away")
        },
        "removed": [each.entry.number for each in found.removed],
        "notices": [asdict(notice) for notice in ledger.notices],
    }
