"""Games between Diplomacy's bots on the adjudicator alone, with no ledger and no seals."""

from random import Random
from typing import NamedTuple

from itlives.games.diplomacy.adjudicator.position import BUILDS, MOVEMENT, RETREATS, Position
from itlives.games.diplomacy.adjudicator.stages import adjudicate

_YEAR = ((MOVEMENT, False), (RETREATS, False), (MOVEMENT, True), (RETREATS, True), (BUILDS, True))


class Phase(NamedTuple):
    year: int
    stage: str
    before: Position
    orders: dict
    results: tuple
    after: Position


def play(position, planners, seed, years):
    """Yield each phase of a game in which every power has the planner that `planners` gives it."""
    chance = Random(seed).random
    for year in range(1, years + 1):
        for stage, is_fall in _YEAR:
            if stage == BUILDS:
                position = position.with_centres_captured()
            elif stage == RETREATS and not position.dislodged:
                continue
            orders = {
                power: planner(position, stage, power, is_fall, chance)
                for power, planner in planners.items()
            }
            results, after = adjudicate(position, stage, orders)
            yield Phase(year, stage, position, orders, results, after)
            position = after
