"""The audit page."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from itlives.core.coverage import Page
from itlives.core.drand import moment
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.language.public_keys import fingerprint
from itlives.site.addresses import AUDIT
from itlives.views import audit, luck

_CHARTS, _CHARTED_SIDES = 6, 20
# A reader pastes the example into a shell, so a path that needs more than quotes is passed over.
_PLAIN = re.compile(r"[\w ./:,+=@-]+", re.ASCII)


def page(ledger: Ledger) -> Page:
    by_player = luck.falls_by_player(ledger.entries)
    every = sum(by_player.values(), Counter[tuple[int, int]]())
    kinds = luck.by_sides(every)
    often = (sides for sides, falls in kinds.items() if sum(falls.values()) >= sides)
    charted = islice((sides for sides in often if sides <= _CHARTED_SIDES), _CHARTS)
    example = next(_examples(ledger), None)
    context = {
        "found": audit.tally(ledger),
        "source": audit.source(ledger),
        "who_could_cheat": audit.who_could_cheat(ledger),
        "overall": luck.height(every) if every else None,
        "faces": {sides: luck.faces(sides, kinds[sides]) for sides in sorted(charted)},
        "by_sides": {sides: luck.height(kinds[sides]) for sides in sorted(kinds)},
        "by_player": {login: luck.height(falls) for login, falls in by_player.items()},
        "example": example,
        "signature": example and _signature(ledger, example),
        "fingerprint": fingerprint,
        "moment": moment,
    }
    return Page(AUDIT, "Audit", "audit.html", context, in_menu=True)


def _examples(ledger: Ledger) -> Iterator[Entry]:
    for entry in reversed(ledger.entries):
        if (
            entry.dice
            and entry.dice[0].sides > 1
            and _PLAIN.fullmatch(f"{entry.entropy}{entry.path}")
        ):
            yield entry


def _signature(ledger: Ledger, example: Entry) -> str | None:
    """Of the beacon that it was cast from."""
    events = (event for entry in ledger.entries if entry.move == "roll" for event in entry.events)
    beacons = (beacon for event in events for beacon in event.get("beacons", ()))
    return next((each["signature"] for each in beacons if each["round"] == example.beacon), None)
