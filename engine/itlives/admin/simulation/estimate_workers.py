"""Playing the many Rounds of `itlives estimate` in parallel, on every core."""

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

from itlives.bots import rounds
from itlives.bots.simulation import found_in_memory
from itlives.history import pipeline
from itlives.history.gc_settings import collect_seldom
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.ledger.state import Ledger

_BATCH_SIZE = 5


class Source(NamedTuple):
    """A commit of a game. Each process loads its own ledger, because rules can't be pickled."""

    root: Path
    commit: str


Origin = Source | int | None
"""The game to start from: an existing one, or a new one of this edition (None for the newest)."""


def count_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@cache
def load_ledger(origin: Origin) -> Ledger:
    """Return the state that the Rounds start from, without any Moves that wait for dice."""
    if not isinstance(origin, Source):
        return found_in_memory("standard", origin)
    return pipeline.load_history(Repository(origin.root), origin.commit).ledger.copy()


def play_rounds(
    origin: Origin, runs: Sequence[rounds.RoundSettings], count: int, jobs: int
) -> Generator[rounds.RoundResult, None, None]:
    """Yield the results of `count` Rounds for each of the `runs`, in order.

    The results are the same for any number of `jobs`.
    """
    tasks = [(settings, number) for settings in runs for number in range(count)]
    jobs = min(jobs, len(tasks) // _BATCH_SIZE)
    if jobs <= 1:
        yield from map(partial(_play_task, origin), tasks)
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _init_worker)
    try:
        yield from pool.map(partial(_play_task, origin), tasks, chunksize=_BATCH_SIZE)
    except BrokenProcessPool:
        raise CommandError(
            "A process was killed, perhaps because memory ran out. Try again with fewer --jobs."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play_task(origin: Origin, task: tuple[rounds.RoundSettings, int]) -> rounds.RoundResult:
    return rounds.play_round(load_ledger(origin), *task)


def _init_worker() -> None:
    """Leave the terminal and Ctrl-C to the parent process, and exit when it does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
    collect_seldom()
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
