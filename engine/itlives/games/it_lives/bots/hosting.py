"""The Shelley's part in a game between bots."""

from collections.abc import Iterator, Sequence

from itlives.core.bots import Seat, Troupe, Wish
from itlives.games.it_lives.bots.cheats import CHEATS
from itlives.games.it_lives.bots.strategies import STRATEGIES
from itlives.games.it_lives.game import ItLives
from itlives.games.it_lives.table import Table

_PATIENCE = 60  # Ndays


def _host(seat: Seat, openings: Sequence[Wish], impatient: bool) -> Iterator[Wish]:
    table: Table = seat.game.table
    if table.round is None:
        yield {"move": "start-round", **openings[len(table.rounds) % len(openings)]}
    elif impatient and table.nday - table.round.began >= _PATIENCE:
        yield {"move": "end-round"}


def _clear(seat: Seat) -> Iterator[Wish]:
    """Only the end of a Round sends players away."""
    table: Table = seat.game.table
    if table.round:
        yield {"move": "end-round"}
    elif table.players:
        yield {"move": "start-round", "win-text": "None."}


def _running(game: ItLives) -> Wish | None:
    current = game.table.round
    return {"win": [each.text for each in current.win]} if current and current.win else None


def _winners(game: ItLives) -> Sequence[str] | None:
    return None if game.table.round else game.table.rounds[-1].winners


TROUPE = Troupe(STRATEGIES, "start-round", _host, _clear, _winners, _running, cheats=CHEATS)
