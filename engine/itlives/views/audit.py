"""What an auditor looks for in a ledger. The page and `verify` tell the same."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from itlives.core.drand import QUICKNET
from itlives.core.entry import Entry
from itlives.core.landing import Notice
from itlives.core.ledger import Ledger
from itlives.replay import signing

_CHEATS = {
    "open": "Anyone can look ahead, since the dice follow from a public seed.",
    "shelley": "Only the Shelley could cheat, by casting a roll again before she publishes it.",
    "drand": "Nobody can pick a die, as long as each landing's time is true.",
    "other": "The chain is not drand's quicknet, so whoever holds its key can foresee every die.",
}


class Removal(NamedTuple):
    """A Move in the Shelley's name whose file was later deleted or overwritten."""

    entry: Entry
    notice: Notice


class Tally(NamedTuple):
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


def tally(ledger: Ledger) -> Tally:
    played = [entry for entry in ledger.entries if entry.status == "played"]
    events = [(entry, event) for entry in played if not entry.game for event in entry.events]
    return Tally(
        dice=sum(len(entry.dice) for entry in played),
        rolls=sum(entry.move == "roll" for entry in played),
        beacons=len({each["round"] for _, event in events for each in event.get("beacons", ())}),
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
        removed=list(_removed(ledger)),
    )


def _removed(ledger: Ledger) -> Iterator[Removal]:
    """That is how a branch can hide a forged Move: its final files no longer show it."""
    gone = _gone(ledger)
    if not gone:
        return
    shelley = ledger.founding.player
    ever = {shelley}
    for entry in ledger.entries:
        # A roll passes the queue, so it can play before an appointment that landed earlier.
        is_hers = entry.player in (ever if entry.move in ("roll", "recast") else {shelley})
        for event in entry.events:
            if event["kind"] == "appointed":
                shelley = event["target"]
                ever.add(shelley)
        if entry.path in gone and (is_hers or entry.player == shelley):
            yield Removal(entry, gone[entry.path])


def _gone(ledger: Ledger) -> Mapping[str, Notice]:
    """What first did away with each file's text, by the path under which the file landed."""
    landed_as: dict[str, str] = {}
    gone: dict[str, Notice] = {}
    for notice in ledger.notices:
        if notice.origin:
            landed_as[notice.path] = landed_as.pop(notice.origin, notice.origin)
        elif notice.kind in ("deleted", "edited"):
            gone.setdefault(landed_as.get(notice.path, notice.path), notice)
    return gone


def source(ledger: Ledger) -> str:
    """As `found` names it, or `other` for a chain that is not quicknet."""
    return "other" if ledger.chain not in (None, QUICKNET) else ledger.dice


def who_could_cheat(ledger: Ledger) -> str:
    return _CHEATS[source(ledger)]
