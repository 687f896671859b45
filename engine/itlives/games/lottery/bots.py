"""Bots that buy tickets, and a Shelley who keeps a draw open for them."""

from collections.abc import Iterator, Sequence

from itlives.core.bots import Seat, Strategy, Troupe, Wish
from itlives.games.lottery.game import Lottery


def _gamble(seat: Seat) -> Iterator[Wish]:
    draw = seat.game.draw
    if draw and (seat.login not in draw.holdings or seat.random() < 0.1):
        yield {"move": "buy-tickets", "tickets": str(1 + int(5 * seat.random()))}
        yield {"move": "buy-tickets"}


def _host(seat: Seat, openings: Sequence[Wish], impatient: bool) -> Iterator[Wish]:
    yield {"move": "open-draw", **openings[len(seat.game.past) % len(openings)]}


def _winners(lottery: Lottery) -> Sequence[str] | None:
    return None if lottery.draw else [each.winner for each in lottery.past[-1:] if each.winner]


TROUPE = Troupe(
    {"random": Strategy("Buys a few tickets in every draw.", _gamble)},
    opening="open-draw",
    usual={"price": "10", "house": "10", "ndays": "3"},
    host=_host,
    clear=lambda _: [{"move": "abandon-draw", "reason": "Bots are to play."}],
    winners=_winners,
)
