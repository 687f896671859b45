"""How long Diplomacy takes to adjudicate a movement phase of 34 units."""

import time
from random import Random
from statistics import median

from benchmarks.report import against_bar, row, table

PHASES, UNITS, REPEATS = 300, 34, 3


def compare():
    """Each phase is read from text, checked, resolved and explained. Its best time counts."""
    from support.diplomacy import adjudicated, random_orders, random_position

    rng, times = Random(1), []
    for _ in range(PHASES):
        position = random_position(rng, UNITS)
        orders = random_orders(rng, position).items()
        texts = {power: ", ".join(map(str, given)) for power, given in orders}
        repeats = []
        for _ in range(REPEATS):
            began = time.perf_counter()
            adjudicated(position, texts)
            repeats.append(1000 * (time.perf_counter() - began))
        times.append(min(repeats))
    table(f"a movement phase of {UNITS} units", "figure", "bar")
    for name, figure in (("the median", median(times)), (f"the slowest of {PHASES}", max(times))):
        row(name, *against_bar(f"a movement phase: {name}", figure, " ms", 5))
