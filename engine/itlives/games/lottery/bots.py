"""Bots that buy tickets, and what the Shelley does to keep a draw open for them."""

from collections.abc import Iterator, Sequence

from itlives.games.base.bots import BotSet, Candidate, Seat, Strategy
from itlives.games.lottery.game import Lottery

_CHANCE_TO_BUY_AGAIN = 0.1
_MAX_TICKETS_PER_MOVE = 5


def _buy_tickets(seat: Seat) -> Iterator[Candidate]:
    draw = seat.game.draw
    if draw and (seat.login not in draw.holdings or seat.random() < _CHANCE_TO_BUY_AGAIN):
        tickets = 1 + int(_MAX_TICKETS_PER_MOVE * seat.random())
        yield {"move": "buy-tickets", "tickets": str(tickets)}
        yield {"move": "buy-tickets"}  # One ticket, if the bot can't pay for more.


def _run_draws(
    seat: Seat, start_keys: Sequence[Candidate], ends_long_rounds: bool
) -> Iterator[Candidate]:
    """Yield the Move that opens the next draw. It is legal only while no draw is open."""
    yield {"move": "open-draw", **start_keys[len(seat.game.past) % len(start_keys)]}


def _last_winners(lottery: Lottery) -> Sequence[str] | None:
    if lottery.draw:
        return None
    return [draw.winner for draw in lottery.past[-1:] if draw.winner]


BOTS = BotSet(
    {"random": Strategy("Buys a few tickets in every draw.", _buy_tickets)},
    start_move="open-draw",
    default_keys={"price": "10", "house": "10", "ndays": "3"},
    run_rounds=_run_draws,
    reset=lambda _: [{"move": "abandon-draw", "reason": "Bots are to play."}],
    winners=_last_winners,
)
