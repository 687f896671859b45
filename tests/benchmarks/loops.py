"""Whether cheating pays: each cheat beside honest play, under each edition, in memory."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple

import click

from itlives.bots import rounds
from itlives.bots.seat import random_dice
from itlives.bots.simulation import found_in_memory
from itlives.games import editions
from itlives.games.base.previewer import previewer_of
from itlives.ledger.state import Ledger

TWO_RIVALS = ["stitcher", "stitcher"]
THREE_RIVALS = ["brute", "stitcher", "trader"]
NO_WINNER = {"win-text": "Nobody wins."}


@cache
def new_game(edition: int) -> Ledger:
    return found_in_memory("standard", edition)


def results(
    edition: int, preset: str, strategies: list[str], count: int
) -> list[rounds.RoundResult]:
    ledger = new_game(edition)
    rules = ledger.game(None)
    (keys,) = (it.keys for it in previewer_of(rules).presets("start-round") if it.name == preset)
    terms = rounds.RoundSettings(rules.name, keys, None, strategies, len(strategies), 100, "1")
    return [rounds.play_round(ledger, terms, number) for number in range(count)]


def share(preset: str, rivals: list[str]) -> Callable[[int, str, int], float]:
    """The per cent of Rounds that a strategy wins, with its friend if it has one."""

    def measure(edition: int, strategy: str, count: int) -> float:
        found = results(edition, preset, [strategy, *rivals], count)
        seats = 1 + rivals.count(strategy)
        wins = (each.winners.count(strategy) / (len(each.winners) or 1) for each in found)
        return 100 * fmean(wins) / seats

    return measure


def ties(edition: int, count: int) -> float:
    found = results(edition, "fortnight", ["stitcher", "trader", "brute", "agitator"], count)
    return 100 * fmean(len(each.winners) > 1 for each in found)


def played(
    edition: int, terms: rounds.RoundSettings, count: int
) -> Iterator[tuple[Ledger, Counter[str]]]:
    """Each game after all its Ndays, and the count of each kind of Move in it."""
    for number in range(count):
        ledger, company, chance = rounds.start_round(new_game(edition), terms, number)
        made = Counter[str]()
        for move in rounds.round_moves(ledger, company, terms.ndays):
            made[move.keys["move"]] += 1
            move.play(ledger, random_dice(chance))
        yield ledger, made


def _eleven_ndays(strategy: str) -> rounds.RoundSettings:
    return rounds.RoundSettings("it-lives", NO_WINNER, None, [strategy], 1, 10, "1")


def loots(edition: int, strategy: str, count: int) -> float:
    return fmean(made["loot"] for _, made in played(edition, _eleven_ndays(strategy), count))


def wires(edition: int, strategy: str, count: int) -> float:
    return fmean(made["wire"] for _, made in played(edition, _eleven_ndays(strategy), count))


def rating(edition: int, strategy: str, count: int, ndays: int = 30) -> float:
    """The higher of the two friends' ratings."""
    terms = rounds.RoundSettings("sourcery", {}, None, [strategy], 1, ndays - 1, "1")
    halls = (ledger.games["sourcery"] for ledger, _ in played(edition, terms, count))
    return fmean(hall.ladder[0].rating for hall in halls)


class Row(NamedTuple):
    what: str
    measure: Callable[[int, str, int], float]
    strategies: list[str]
    """The honest strategy comes last."""
    count: int


ROWS = [
    Row("loots in 11 Ndays", loots, ["digger", "stitcher"], 20),
    Row("wires in 11 Ndays", wires, ["minter", "partner"], 20),
    Row("% of heirloom", share("heirloom", THREE_RIVALS), ["rejoiner", "dodger", "brute"], 400),
    Row("% of fortune", share("fortune", TWO_RIVALS), ["seller", "partner"], 400),
    Row("% of heirloom", share("heirloom", TWO_RIVALS), ["butcher", "partner"], 400),
    *(
        Row(f"% of {preset}", share(preset, TWO_RIVALS), ["collector", "partner"], 400)
        for preset in ("monster", "terror", "fortnight")
    ),
    Row("rating in 30 Ndays", rating, ["resigner", "staller", "thrower", "swapper", "sparrer"], 10),
]


@click.command()
def main() -> None:
    for row in ROWS:
        for strategy in row.strategies:
            found = (f"{row.measure(each, strategy, row.count):.1f}" for each in editions.known())
            print(f"{row.what}, {strategy}, by edition: {', '.join(found)}", flush=True)
    found = (f"{ties(edition, 400):.1f}" for edition in editions.known())
    print(f"% of fortnight that tie, by edition: {', '.join(found)}")


if __name__ == "__main__":
    main()
