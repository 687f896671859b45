"""Playing many Rounds on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from itlives import pipeline
from itlives.bots import rounds
from itlives.bots.simulation import founded
from itlives.core.ledger import Ledger
from itlives.errors import UnusableError
from itlives.garbage import collect_seldom
from itlives.history.repository import Repository

_BATCH = 5


class Source(NamedTuple):
    """Where a ledger comes from. Each process replays its own, since rules can't be pickled."""

    root: Path
    commit: str


Origin = Source | int | None
"""A repository, or the edition of a new game. None is the newest edition."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@cache
def ledger_of(source: Origin) -> Ledger:
    """The settled state."""
    if not isinstance(source, Source):
        return founded("standard", source)
    return pipeline.History(Repository(source.root), source.commit).ledger.copy()


def results(
    source: Origin, runs: Sequence[rounds.Terms], each: int, jobs: int
) -> Generator[rounds.Result, None, None]:
    """So many for each of the runs, in order. They are the same for any number of jobs."""
    tasks = [(terms, number) for terms in runs for number in range(each)]
    jobs = min(jobs, len(tasks) // _BATCH)
    if jobs <= 1:
        yield from map(partial(_play, source), tasks)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _become_a_worker)
    try:
        yield from pool.map(partial(_play, source), tasks, chunksize=_BATCH)
    except BrokenProcessPool:
        raise UnusableError(
            "A process was killed, perhaps for want of memory. Try again with fewer --jobs."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play(source: Origin, task: tuple[rounds.Terms, int]) -> rounds.Result:
    return rounds.play(ledger_of(source), *task)


def _become_a_worker() -> None:
    """It leaves the terminal and Ctrl-C to its parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    collect_seldom()
    threading.Thread(target=_follow_the_parent, daemon=True).start()


def _follow_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
