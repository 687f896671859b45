"""The facts about a ledger that an auditor looks for. The audit page and `verify` share them."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any, NamedTuple

from itlives.ledger.crypto.drand import QUICKNET
from itlives.ledger.entry import Entry
from itlives.ledger.landing import Notice
from itlives.ledger.moves import signing
from itlives.ledger.state import Ledger

_WHO_COULD_CHEAT = {
    "open": "Anyone can look ahead, since the dice follow from a public seed.",
    "shelley": "Only the Shelley could cheat, by casting a roll again before she publishes it.",
    "drand": "Nobody can pick a die, as long as each landing's time is true.",
    "other": "The chain is not drand's quicknet, so whoever holds its key can foresee every die.",
}


class Removal(NamedTuple):
    """A Move in the Shelley's name whose file was later deleted or overwritten."""

    entry: Entry
    notice: Notice


class Summary(NamedTuple):
    """Counts of what a replay verified, and the Moves that deserve a closer look."""

    dice: int
    rolls: int
    beacons: int
    signed: int
    decrees: list[Entry]
    recasts: list[Entry]
    key_changes: list[Entry]
    turned_away: list[Entry]
    """The Moves that were refused for their signature, and the refused rolls."""
    removed: list[Removal]


def summarize(ledger: Ledger) -> Summary:
    played = [entry for entry in ledger.entries if entry.status == "played"]
    events = [(entry, event) for entry in played if not entry.game for event in entry.events]
    return Summary(
        dice=sum(len(entry.dice) for entry in played),
        rolls=sum(entry.move == "roll" for entry in played),
        beacons=len(
            {beacon["round"] for _, event in events for beacon in event.get("beacons", ())}
        ),
        signed=sum(entry.signed is not None for entry in ledger.entries),
        decrees=[entry for entry in played if entry.move == "decree"],
        recasts=[entry for entry in played if entry.move == "recast"],
        key_changes=[entry for entry, event in events if event["kind"] == "keys-set"],
        turned_away=[
            entry
            for entry in ledger.entries
            if entry.status == "refused"
            if entry.code in signing.REFUSALS or entry.move in ("roll", "recast")
        ],
        removed=list(_find_removed_moves(ledger)),
    )


def _find_removed_moves(ledger: Ledger) -> Iterator[Removal]:
    """Yield the Shelley's Moves whose files are gone. A branch can hide a forged Move that way."""
    removals = _removal_notices(ledger)
    if not removals:
        return
    shelley = ledger.founding.player
    all_shelleys = {shelley}
    for entry in ledger.entries:
        # A roll skips the queue, so it can play before an appointment that landed earlier.
        is_shelleys = entry.player in (
            all_shelleys if entry.move in ("roll", "recast") else {shelley}
        )
        for event in entry.events:
            if event["kind"] == "appointed":
                shelley = event["target"]
                all_shelleys.add(shelley)
        if entry.path in removals and (is_shelleys or entry.player == shelley):
            yield Removal(entry, removals[entry.path])


def _removal_notices(ledger: Ledger) -> Mapping[str, Notice]:
    """Return the notice of each file's first deletion or edit, by the file's original path."""
    original_paths: dict[str, str] = {}
    removals: dict[str, Notice] = {}
    for notice in ledger.notices:
        if notice.origin:
            original_paths[notice.path] = original_paths.pop(notice.origin, notice.origin)
        elif notice.kind in ("deleted", "edited"):
            removals.setdefault(original_paths.get(notice.path, notice.path), notice)
    return removals


def dice_source(ledger: Ledger) -> str:
    """Return the `dice` key of the `found` Move, or `other` for a chain that is not quicknet."""
    return "other" if ledger.chain not in (None, QUICKNET) else ledger.dice


def who_could_cheat(ledger: Ledger) -> str:
    return _WHO_COULD_CHEAT[dice_source(ledger)]


def audit_json(ledger: Ledger, commit: str) -> dict[str, Any]:
    """Return audit.json: what a site was built from, and the Moves that must be taken on trust."""
    summary = summarize(ledger)
    return {
        "commit": commit,
        "id": ledger.id,
        "replaced": list(ledger.replaced),
        "digest": ledger.digest,
        "dice": ledger.dice,
        "chain": ledger.chain and ledger.chain.hash,
        "counts": {
            "moves": len(ledger.entries),
            **{key: getattr(summary, key) for key in ("rolls", "beacons", "signed")},
        },
        **{
            key: [entry.number for entry in getattr(summary, key)]
            for key in ("decrees", "recasts", "key_changes", "turned_away")
        },
        "removed": [removal.entry.number for removal in summary.removed],
        "notices": [asdict(notice) for notice in ledger.notices],
    }
