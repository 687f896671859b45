"""Sourcery's balance: duels between the starter decks' bots, as real Moves in memory."""

import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import median
from typing import NamedTuple

import click

from itlives.bots.group import BotGroup
from itlives.bots.seat import judge_keys, random_dice
from itlives.bots.simulation import SHELLEY, found_in_memory

DECKS = ("ember", "grove", "crypt")
PAIRS = list(product(DECKS, repeat=2))
TURNS_EACH = 15


class Result(NamedTuple):
    decks: tuple
    """Return the decks of the first player and of the second."""
    winner: int | None
    how: str
    turns: int
    moves: int


def duel(seed, number):
    """The pairs of decks take turns, and the game's own die picks who begins."""
    ledger, chance = found_in_memory(seed), Random(f"{seed}:{number}")

    def send(**keys):
        move = judge_keys(ledger, {"player": SHELLEY, "game": "sourcery", **keys})
        move.play(ledger, random_dice(chance))

    send(move="seat", strategy=list(PAIRS[number % len(PAIRS)]))
    send(move="open-tournament")
    hall, company, moves = (
        ledger.games["sourcery"],
        BotGroup(ledger, "sourcery", chance),
        0,
    )
    while True:
        for move in company.daily_moves():
            moves += bool(hall.running)
            move.play(ledger, random_dice(chance))
            for ended in hall.past:
                logins, ending = ended.players, ended.ending
                decks = tuple(ledger.bots[login].strategy for login in logins)
                winner = logins.index(ending.winner) if ending.winner else None
                return Result(decks, winner, ending.how, ended.turn, moves)
        send(move="new-day")


def share(truths):
    """Format a share as a percentage, with its 95% interval."""
    truths = list(truths)
    part = sum(truths) / len(truths)
    return f"{100 * part:.1f} ± {196 * math.sqrt(part * (1 - part) / len(truths)):.1f}"


def wins(results, deck, others):
    for each in results:
        if deck in each.decks and (set(each.decks) - {deck}) & set(others):
            yield each.winner == each.decks.index(deck)


def report(results):
    yield f"{len(results):,} duels: {dict(Counter(each.how for each in results))}"
    quick = share(each.how == "life" and each.turns <= 2 * TURNS_EACH for each in results)
    yield f"end by life within {TURNS_EACH} turns each: {quick}"
    yield f"the first player wins: {share(each.winner == 0 for each in results)}"
    for deck in DECKS:
        others = [each for each in DECKS if each != deck]
        apart = ", ".join(f"{each} {share(wins(results, deck, [each]))}" for each in others)
        yield f"{deck} wins against the others: {share(wins(results, deck, others))} ({apart})"
    turns = sorted(math.ceil(each.turns / 2) for each in results)
    yield f"turns each: median {median(turns):g}, from {turns[0]} to {turns[-1]}"
    yield f"Moves a duel: median {median(each.moves for each in results):g}"


@click.command()
@click.option("--duels", default=1800, show_default=True)
@click.option("--seed", default="balance", show_default=True)
def main(duels, seed):
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(duel, [seed] * duels, range(duels), chunksize=20))
    print("\n".join(report(results)))


if __name__ == "__main__":
    main()
