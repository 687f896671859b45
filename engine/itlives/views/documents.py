"""The JSON documents, which the commands print and the site publishes."""

import json
from collections.abc import Iterable
from typing import Any

from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.views.narration import sentence


def state_json(ledger: Ledger) -> str:
    return json.dumps(state(ledger), indent=2) + "\n"


def log_json(entries: Iterable[Entry]) -> str:
    """An entry a line, which is quick to write and easy to search."""
    return "[\n" + ",\n".join(map(json.dumps, log(entries))) + "\n]\n"


def state(ledger: Ledger) -> dict[str, Any]:
    """Only what played Moves have made: nothing here depends on commits, refusals or notices."""
    bots = {login: bot._asdict() for login, bot in ledger.bots.items()}
    return {
        "edition": ledger.edition,
        "id": ledger.id,
        "title": ledger.title,
        "dice": ledger.dice,
        "nday": ledger.nday,
        "date": ledger.date,
        "paused": ledger.paused,
        "shelley": ledger.shelley,
        "autopilot": list(ledger.roster),
        "forge_ids": dict(ledger.forge_ids),
        **({"bots": bots} if bots else {}),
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
    return [_entry(entry) for entry in entries]


def _entry(entry: Entry) -> dict[str, Any]:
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
        "sentence": sentence(entry),
        "entropy": entry.entropy,
        "dice": [{"sides": d.sides, "value": d.value, "purpose": d.purpose} for d in entry.dice],
        "events": list(entry.events),
    }
