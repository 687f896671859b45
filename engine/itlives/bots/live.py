"""Chooses the Moves of the bots that are seated in a real game."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from random import Random
from typing import Any

from itlives.bots.seat import MAX_MOVES_PER_NDAY, Seat
from itlives.ledger.state import Ledger


def move_batches(ledger: Ledger) -> Iterator[Iterator[dict[str, Any]]]:
    """Yield batches of Moves, each with at most one Move from each bot, until all bots pass.

    The caller must play each Move before it asks for the next. A bot's random choices depend only
    on the Nday and on how many Moves it has made that Nday. So once a bot stops, it makes no Move
    until the game changes, and running the bots more often gives them no extra Moves.
    """
    todays_entries = takewhile(
        lambda entry: entry.move != "new-day" or entry.code, reversed(ledger.entries)
    )
    moves_made = Counter(entry.player for entry in todays_entries)
    logins = list(ledger.seated)
    Random(f"{ledger.id}:{ledger.nday}").shuffle(logins)

    def next_batch() -> Iterator[dict[str, Any]]:
        for login in logins:
            if moves_made[login] >= MAX_MOVES_PER_NDAY:
                continue
            rng = Random(f"{ledger.id}:{ledger.nday}:{login}:{moves_made[login]}")
            if move := Seat(ledger, ledger.bots[login].game, login, rng, is_live=True).decide():
                moves_made[login] += 1
                yield move.keys

    previous_total = None
    while moves_made.total() != previous_total:
        previous_total = moves_made.total()
        yield next_batch()
