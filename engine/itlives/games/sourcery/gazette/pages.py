"""Sourcery's pages."""

from collections.abc import Sequence

from itlives.core.ledger import Ledger
from itlives.core.presenter import Coverage
from itlives.games.sourcery.tournament.hall import Hall


def cover(hall: Hall, ledger: Ledger, dusks: Sequence[None]) -> Coverage:
    return Coverage([])
