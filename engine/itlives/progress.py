"""A progress bar that shows only at a terminal, and only once the work proves long."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 0.4  # seconds


def tracked(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Yield `items`, and draw how far they have come on standard error."""
    remaining = iter(items)
    if not sys.stderr.isatty():
        yield from remaining
        return
    deadline = time.monotonic() + PATIENCE
    done = 0
    for item in remaining:
        yield item
        done += 1
        if time.monotonic() >= deadline:
            break
    else:
        return

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield from bar.track(remaining, total=total, completed=done, description=label)
