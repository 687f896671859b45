"""The seated bots of a real game."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from random import Random
from typing import Any

from itlives.bots.seat import MOVES_AN_NDAY, Seat
from itlives.core.ledger import Ledger


def turns(ledger: Ledger) -> Iterator[Iterator[dict[str, Any]]]:
    """In each, a Move from every bot that wants one, until all pass. Land them as they come.

    A bot's luck follows from the Nday and how many Moves it has made in it. So one that has passed
    does so again until the game changes, and asking often gives it no more Moves.
    """
    today = takewhile(lambda entry: entry.move != "new-day" or entry.code, reversed(ledger.entries))
    made = Counter(entry.player for entry in today)
    order = list(ledger.seated)
    Random(f"{ledger.id}:{ledger.nday}").shuffle(order)

    def turn() -> Iterator[dict[str, Any]]:
        for login in (each for each in order if made[each] < MOVES_AN_NDAY):
            chance = Random(f"{ledger.id}:{ledger.nday}:{login}:{made[login]}")
            if move := Seat(ledger, ledger.bots[login].game, login, chance, is_live=True).decide():
                made[login] += 1
                yield move.keys

    before = None
    while made.total() != before:
        before = made.total()
        yield turn()
