"""Python's collector, set for a replay."""

import gc


def collect_seldom() -> None:
    """A replay keeps nearly all that it makes, so looking for garbage often only slows it."""
    gc.set_threshold(100_000)
