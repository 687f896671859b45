"""Which pages Sourcery has, and what their templates are given."""

from collections.abc import Sequence

from itlives.core.ledger import Ledger
from itlives.core.presenter import Coverage
from itlives.games.sourcery import field
from itlives.games.sourcery.gazette import tokens
from itlives.games.sourcery.tournament.hall import Hall


class Desk:
    """All that the game's templates may consult."""

    field = field
    tokens = tokens

    def __init__(self, hall: Hall) -> None:
        self.hall = hall


def cover(hall: Hall, ledger: Ledger, dusks: Sequence[None]) -> Coverage:
    return Coverage([], (), Desk(hall))
