"""Each figure in `frozen/edition-1/numbers.json`, as a player meets it in an edition 1 game.

A probe has the figure's label. `test_frozen.py` gives it the frozen value.
"""

from functools import partial

PROBES = {}


def shown(label):
    """For a function that plays until the figure shows, and returns it."""

    def register(measure):
        PROBES[label] = partial(_is_shown, measure)
        return measure

    return register


def most(label):
    """For a function that says whether a given number is allowed."""

    def register(allows):
        PROBES[label] = partial(_is_most, allows)
        return allows

    return register


def _is_shown(measure, value):
    assert measure() == value


def _is_most(allows, value):
    assert (allows(value), allows(value + 1)) == (True, False)


def plays(game, text):
    return all(entry["status"] == "played" for entry in game.send_all(text))


def largest(allows):
    """The largest number below 2,048 that is allowed."""
    found = 0
    for bit in reversed(range(11)):
        found += allows(found + 2**bit) << bit
    return found


def formula_of(steps):
    return "-" * (1 - steps % 2) + "+".join("1" * ((steps + 1) // 2))


def idle_effects(steps):
    """Effects that do nothing in exactly so many steps."""
    count = -(-steps // 400)
    sizes = [(steps + n) // count for n in range(count)]
    return [{"let": {f"n{n}": formula_of(size - 1)}} for n, size in enumerate(sizes)]
