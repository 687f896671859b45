"""Timing whole processes. This one stays small, since a child's peak memory starts from it."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).parents[2]
ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "NO_MKDOCS_2_WARNING": "1",
    "NODE_ENV": "production",
    "PYTHONPATH": os.pathsep.join(str(PROJECT / each) for each in ("engine", "tests")),
}
_BYTES = 1 if sys.platform == "darwin" else 1024  # In a unit of ru_maxrss.


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, git's included."""
    output: str
    processor: float = 0
    """Seconds of processor time, git's included."""


def run(command, env=None):
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        child = subprocess.Popen(
            words, stdout=output, stderr=errors, env=os.environ | ENVIRONMENT | (env or {})
        )
        _, child.returncode, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        errors.seek(0)
        if child.returncode:
            raise SystemExit(f"{' '.join(words)} failed:\n{output.read()}{errors.read()}")
        processor = usage.ru_utime + usage.ru_stime
        return Run(seconds, usage.ru_maxrss * _BYTES / 1e6, output.read(), processor)


def side_by_side(runs, *tasks):
    """Return each task's median time and highest peak. They take turns, so noise hits all."""
    rounds = [[task() for task in tasks] for _ in range(runs)]
    return [
        Run(
            statistics.median(each.seconds for each in own),
            max(each.megabytes for each in own),
            own[0].output,
            statistics.median(each.processor for each in own),
        )
        for own in zip(*rounds, strict=True)
    ]


def inner(found):
    """Use the seconds that a job printed, which leave out its set-up."""
    return found._replace(seconds=float(found.output))
