"""Write a ledger out as plain JSON data, and resume from it.

A checkpoint holds the state and the log's recent entries. Older entries are saved separately, in
segments, so that resuming does not have to read them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

from pydantic import TypeAdapter

from itlives.ledger.accounts import Account, Accounts
from itlives.ledger.crypto.drand import DrandChain
from itlives.ledger.dice import Die
from itlives.ledger.edition import Edition
from itlives.ledger.entry import Entry
from itlives.ledger.landing import Draft, Signature
from itlives.ledger.log import SEGMENT_SIZE, Log
from itlives.ledger.queue import Queue, QueuedMove
from itlives.ledger.slab import Change, Record, Slab
from itlives.ledger.state import Ledger
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.revisions import Revision

Json = Any
"""Data that `json.dumps` accepts."""

_SAVED_SPECIALLY = ("edition", "accounts", "games", "chain", "slab", "queue", "entries")
_PLAIN_FIELDS = {
    field.name: field.type for field in fields(Ledger) if field.name not in _SAVED_SPECIALLY
}

# An entry is saved as a list and not as a mapping, because a long game has very many.
_entry_values = attrgetter(
    *(field.name for field in fields(Entry) if field.name not in ("dice", "events"))
)
_die_values = attrgetter("sides", "value", "purpose")


def save(ledger: Ledger) -> tuple[Json, list[list[Entry]]]:
    """Return the checkpoint, and the log's new segments, which the caller stores or drops."""
    log, chain = ledger.entries, ledger.chain
    first_waiting = ledger.queue[0].entry.number - 1 if ledger.queue else len(log)
    # A waiting Move's entry will still change, so it can't go into a segment.
    finished_count = len(log.recent) - (len(log) - first_waiting)
    segments_end = finished_count - finished_count % SEGMENT_SIZE
    segments = [
        log.recent[start : start + SEGMENT_SIZE] for start in range(0, segments_end, SEGMENT_SIZE)
    ]
    checkpoint = {
        name: _to_json(kind, getattr(ledger, name)) for name, kind in _PLAIN_FIELDS.items()
    }
    checkpoint |= {
        "edition": ledger.edition.number,
        "opening_balances": dict(ledger.accounts.opening),
        "treasury": [ledger.accounts.treasury, dict(ledger.accounts.prizes)],
        "accounts": _to_json(dict[str, Account], dict(ledger.accounts)),
        "games": {name: game.save() for name, game in ledger.games.items()},
        "chain": chain and [chain.hash, chain.key, chain.genesis, chain.period],
        "slab": _save_slab(ledger.slab),
        "queue": [_save_queued(queued) for queued in ledger.queue],
        "recent_entries": save_entries(log.recent[segments_end:]),
        "senders": sorted(log.senders, key=lambda login: login or ""),
    }
    return checkpoint, segments


def restore(
    checkpoint: Json,
    segments: Sequence[Callable[[], Sequence[Entry]]],
    editions: Mapping[int, Edition],
) -> Ledger:
    """Rebuild the ledger that `save` was given.

    `segments` has a function for each segment of the log, which returns its entries. Each is called
    at most once, and only when something reads that part of the log.
    """
    plain = {name: _from_json(kind, checkpoint[name]) for name, kind in _PLAIN_FIELDS.items()}
    edition = editions[checkpoint["edition"]]
    accounts = Accounts(checkpoint["opening_balances"])
    accounts.update(_from_json(dict[str, Account], checkpoint["accounts"]))
    accounts.treasury, accounts.prizes = checkpoint["treasury"]
    new_games = edition.new_games(accounts, plain["id"])
    games = {
        name: new_games.get(name) or edition.new_added_game(name, accounts)
        for name in checkpoint["games"]
    }
    for name, game in games.items():
        game.nday, game.ledger_id = plain["nday"], plain["id"]
        game.restore(checkpoint["games"][name])
    recent = restore_entries(checkpoint["recent_entries"])
    log = Log(recent, [cache(load) for load in segments], checkpoint["senders"])
    return Ledger(
        **plain,
        edition=edition,
        accounts=accounts,
        games=games,
        chain=checkpoint["chain"] and DrandChain(*checkpoint["chain"]),
        slab=_restore_slab(checkpoint["slab"]),
        queue=Queue(_restore_queued(saved, log) for saved in checkpoint["queue"]),
        entries=log,
    )


def restore_entries(saved: Json) -> list[Entry]:
    entries = []
    for values, dice, events in saved:
        entry = Entry(*values)
        entry.dice, entry.events = [Die(*die) for die in dice] or (), events or ()
        entries.append(entry)
    return entries


def save_entries(entries: Iterable[Entry]) -> Json:
    return [
        (_entry_values(entry), [*map(_die_values, entry.dice)], entry.events) for entry in entries
    ]


def _to_json(kind: Any, value: object) -> Json:
    # Pydantic's JSON mode refuses a path that is not UTF-8, which `json.dumps` can write.
    saved = _adapter(kind).dump_python(value)
    return sorted(saved) if isinstance(saved, frozenset) else saved


def _from_json(kind: Any, saved: Json) -> Any:
    return _adapter(kind).validate_python(saved)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _save_queued(queued: QueuedMove) -> Json:
    saved = {field.name: getattr(queued, field.name) for field in fields(queued)}
    return saved | {"entry": queued.entry.number, "draft": _save_draft(queued.draft)}


def _restore_queued(saved: Json, log: Log) -> QueuedMove:
    # The queue and the log must share one entry, because it changes when the Move plays.
    parts = {"entry": log[saved["entry"] - 1], "draft": _restore_draft(saved["draft"])}
    return QueuedMove(**saved | parts)


def _save_draft(draft: Draft) -> Json:
    # A draft with an error is refused at once, so `error` is always None here.
    return {field.name: getattr(draft, field.name) for field in fields(draft) if field.init} | {
        "lines": list(draft.lines.items()),
        "signature": draft.signature and _to_json(Signature, draft.signature),
        "comments": {
            key: (refusal.code, refusal.reason, refusal.at, refusal.line)
            for key, refusal in draft.comments.items()
        },
    }


def _restore_draft(saved: Json) -> Draft:
    parts = {
        "lines": {tuple(place): line for place, line in saved["lines"]},
        "signature": saved["signature"] and _from_json(Signature, saved["signature"]),
        "comments": {
            key: Refusal(code, reason, *at, line=line)
            for key, (code, reason, at, line) in saved["comments"].items()
        },
    }
    return Draft(**saved | parts)


def _save_slab(slab: Slab) -> Json:
    return {
        "changes": [_save_change(change) for change in slab.values()],
        "history": [
            (game, _to_json(Revision, revision), save_entries([entry]), change and change.id)
            for game, revision, entry, change in slab.history
        ],
    }


def _restore_slab(saved: Json) -> Slab:
    slab = Slab(map(_restore_change, saved["changes"]))
    slab.history = [
        Record(game, _from_json(Revision, revision), restore_entries(entry)[0], slab.get(change))
        for game, revision, entry, change in saved["history"]
    ]
    return slab


def _save_change(change: Change) -> Json:
    return {field.name: getattr(change, field.name) for field in fields(change)} | {
        "proposal": save_entries([change.proposal]),
        "decision": change.decision and save_entries([change.decision]),
        "draft": _save_draft(change.draft),
        "revisions": [_to_json(Revision, revision) for revision in change.revisions],
    }


def _restore_change(saved: Json) -> Change:
    parts = {
        "proposal": restore_entries(saved["proposal"])[0],
        "decision": saved["decision"] and restore_entries(saved["decision"])[0],
        "draft": _restore_draft(saved["draft"]),
        "revisions": [_from_json(Revision, revision) for revision in saved["revisions"]],
    }
    return Change(**saved | parts)
