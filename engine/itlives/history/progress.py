"""A progress bar that shows only at a terminal, and only if the work takes a while."""

import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

_SECONDS_BEFORE_SHOWING = 0.4


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Yield `items`, and show the progress towards `total` on standard error."""
    remaining = iter(items)
    if not sys.stderr.isatty():
        yield from remaining
        return
    deadline = time.monotonic() + _SECONDS_BEFORE_SHOWING
    done = 0
    for item in remaining:
        yield item
        done += 1
        if time.monotonic() >= deadline:
            break
    else:
        return

    # Rich is slow to import, so quick work goes without it.
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield from bar.track(remaining, total=total, completed=done, description=label)
