"""Chess's panel on the Play page."""

from collections.abc import Iterable

from itlives.games.base.pages import Panel
from itlives.games.chess.game import Chess
from itlives.ledger.state import Ledger


def panels(game: Chess, published: Ledger, now: Ledger, login: str) -> Iterable[Panel]:
    return ()
