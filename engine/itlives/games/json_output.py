"""The JSON documents that the commands print and the site publishes."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from itlives.games.sentences import sentence
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger


def state_json(ledger: Ledger) -> str:
    return json.dumps(state(ledger), indent=2) + "\n"


def log_json(entries: Iterable[Entry]) -> str:
    return "".join(log_pieces(entries, sentence))


def log_pieces(entries: Iterable[Entry], get_sentence: Callable[[Entry], str]) -> Iterator[str]:
    """Yield the log's JSON in pieces. One entry on each line is quick to write and to search."""
    encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
    yield "["
    for index, entry in enumerate(entries):
        yield f"{',' if index else ''}\n{encode(_entry_to_dict(entry, get_sentence(entry)))}"
    yield "\n]\n"


def state(ledger: Ledger) -> dict[str, Any]:
    """Return the data of `state --json`.

    It holds only the results of played Moves, and does not depend on commits, refusals or notices.
    """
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
        "autopilot_everyone": ledger.autopilot_everyone,
        "forge_ids": dict(ledger.forge_ids),
        "bots": {login: bot._asdict() for login, bot in ledger.bots.items()},
        "keys": {login: keyring._asdict() for login, keyring in ledger.keys.items()},
        "accounts": {
            login: {**account.balances, "titles": list(account.titles)}
            for login, account in ledger.accounts.items()
        },
        "treasury": ledger.accounts.treasury,
        "prizes": dict(ledger.accounts.prizes),
        "slab": [
            {key: getattr(change, key) for key in ("id", "title", "text", "author", "game")}
            | {"edits": list(change.edits), "repeals": change.repeals, "votes": dict(change.votes)}
            | {"due": ledger.deadline(change)}
            for change in ledger.slab.pending()
        ],
        **{name.replace("-", "_"): game.view() for name, game in ledger.games.items()},
    }


def log(entries: Iterable[Entry]) -> list[dict[str, Any]]:
    """Return the data of `log --json`."""
    return [_entry_to_dict(entry, sentence(entry)) for entry in entries]


def _entry_to_dict(entry: Entry, sentence_text: str) -> dict[str, Any]:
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
        "sentence": sentence_text,
        "signed": entry.signed,
        "entropy": entry.entropy,
        "beacon": entry.beacon,
        "recast": entry.recast,
        "dice": [
            {"sides": die.sides, "value": die.value, "purpose": die.purpose} for die in entry.dice
        ],
        "events": list(entry.events),
    }
