"""Which pages Rumble has."""

from collections.abc import Sequence

from itlives.core.ledger import Ledger
from itlives.core.presenter import Coverage
from itlives.games.rumble.match import Match
from itlives.games.rumble.ring import Ring


def snapshot(ring: Ring) -> Match | None:
    return ring.match


def cover(ring: Ring, ledger: Ledger, dusks: Sequence[Match | None]) -> Coverage:
    return Coverage([])
