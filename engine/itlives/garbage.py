"""Python's collector, set for a replay."""

import gc


def collect_seldom() -> None:
    """A replay keeps nearly all that it makes, so looking for garbage often only slows it."""
    gc.set_threshold(100_000)


def never_collect() -> None:
    """For a command that replays once and exits."""
    gc.disable()


def abandon(kept: object) -> None:
    """For a command that is done. Python would take a whole ledger apart before it exits."""
    cycle: list[object] = [kept]
    cycle.append(cycle)
    gc.freeze()
