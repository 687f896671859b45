"""Tests that each figure in `frozen/edition-1/numbers.json` is what a player meets in a game.

A probe is a function that is registered under a figure's label. `test_frozen.py` calls it with the
frozen value.
"""

from functools import partial

PROBES = {}


def shown(label):
    """Register a function that plays until the figure appears, and returns it."""

    def register(measure):
        PROBES[label] = partial(_assert_measured, measure)
        return measure

    return register


def most(label):
    """Register a function that returns whether a number is allowed. The figure is the largest."""

    def register(allows):
        PROBES[label] = partial(_assert_largest_allowed, allows)
        return allows

    return register


def _assert_measured(measure, value):
    assert measure() == value


def _assert_largest_allowed(allows, value):
    assert (allows(value), allows(value + 1)) == (True, False)


def plays(game, text):
    return all(entry["status"] == "played" for entry in game.send_all(text))


def largest(allows):
    """Return the largest number below 2,048 that is allowed, by binary search."""
    result = 0
    for bit in reversed(range(11)):
        result += allows(result + 2**bit) << bit
    return result


def formula_of(steps):
    """Return a formula that takes exactly this many steps."""
    return "-" * (1 - steps % 2) + "+".join("1" * ((steps + 1) // 2))


def idle_effects(steps):
    """Return effects that change nothing, and take exactly this many steps."""
    count = -(-steps // 400)
    sizes = [(steps + n) // count for n in range(count)]
    return [{"let": {f"n{n}": formula_of(size - 1)}} for n, size in enumerate(sizes)]
