"""Mafia's balance: how often the Mafia wins, by the size of the village."""

from fractions import Fraction
from functools import cache

import click

from itlives.admin.simulation.estimate_workers import count_cores, play_rounds
from itlives.bots.rounds import RoundSettings

SIZES = range(5, 21)
ROLES = ({}, {"detective": "yes", "doctor": "yes"})


@cache
def mafia_chance(living, mafia):
    """Return the Mafia's exact chance as a day begins, with random lynchings and no other roles."""
    if mafia == 0 or 2 * mafia >= living:
        return Fraction(mafia > 0)
    hit = Fraction(mafia, living)
    after_hit = mafia_chance(living - 2, mafia - 1)
    return hit * after_hit + (1 - hit) * mafia_chance(living - 2, mafia)


def measured(size, roles, games, seed, jobs):
    settings = RoundSettings("mafia", roles, None, ["sensible"], size, 100, seed)
    results = list(play_rounds(None, [settings], games, jobs))
    assert all(result.ending in ("mafia-wins", "village-wins") for result in results)
    return f"{sum(result.ending == 'mafia-wins' for result in results) / len(results):.0%}"


@click.command()
@click.option("--games", default=100, show_default=True, help="For each figure.")
@click.option("--size", "sizes", type=int, multiple=True, help="Let bots play only this size.")
@click.option("--seed", default="balance", show_default=True)
@click.option("--jobs", default=count_cores())
def main(games, sizes, seed, jobs):
    print("| players | random lynching | bots | bots, both roles |")
    print("|---|---|---|---|")
    for size in SIZES:
        is_played = size in (sizes or SIZES)
        cells = (measured(size, roles, games, seed, jobs) if is_played else "" for roles in ROLES)
        exact = f"{float(mafia_chance(size, size // 4)):.1%}"
        print(f"| {size} | {exact} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
