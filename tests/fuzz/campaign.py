"""Fuzzing one target with atheris, which keeps the inputs that reach new code and mutates them."""

import importlib
import os
import random
import resource
import sys
import time
import traceback
from collections import Counter
from hashlib import sha1
from pathlib import Path

import atheris

MAX_INPUT_BYTES = 70_000  # A little over the limit on a Move file.


def campaign(name, folder, options):
    with atheris.instrument_imports(include=["itlives"], enable_loader_override=False):
        target = importlib.import_module(f"fuzz.{name}")
    for seed in target.seeds():
        (folder / "corpus" / sha1(seed).hexdigest()).write_bytes(seed)
    words = (word.encode() for word in target.words())
    escaped = ("".join(f"\\x{byte:02x}" for byte in word) for word in words if 0 < len(word) < 64)
    (folder / "words").write_text("".join(f'"{word}"\n' for word in escaped))

    def mutate(data, max_size, seed):
        rng = random.Random(seed)
        if rng.random() < target.BLIND:
            return atheris.Mutate(data, min(max_size, 2 * len(data) + 64))
        return target.mutate(data, rng)[:max_size]

    # libFuzzer checks the memory only once a second. This stops an input that fills it faster.
    resource.setrlimit(resource.RLIMIT_DATA, (2 * options.megabytes << 20,) * 2)
    flags = {
        "timeout": options.seconds,
        "rss_limit_mb": options.megabytes,
        "max_len": MAX_INPUT_BYTES,
        "dict": folder / "words",
        "artifact_prefix": f"{folder / 'failures'}/",
        "report_slow_units": options.seconds,
        "mutate_depth": 2,  # With more, few inputs would have valid syntax.
        "verbosity": 0,
    }
    arguments = [name, *(f"-{flag}={value}" for flag, value in flags.items()), folder / "corpus"]
    runner = Runner(name, target.run, folder / "failures", options.minutes)
    atheris.Setup(list(map(str, arguments)), runner.run_input, custom_mutator=mutate)
    atheris.Fuzz()


class Runner:
    """Runs inputs, continues after a failure, and saves the shortest input for each crash site."""

    def __init__(self, name, run, failures, minutes):
        self.name, self.run, self.failures, self.minutes = name, run, failures, minutes
        self.outcomes, self.slowest, self.began = Counter(), 0, time.monotonic()

    def run_input(self, data):
        began = time.monotonic()
        try:
            self.outcomes[self.run(data)] += 1
        except Exception as error:
            self.outcomes["FAILURE"] += 1
            self.save_failure(data, error)
        self.slowest = max(self.slowest, time.monotonic() - began)
        if began - self.began > 60 * self.minutes:
            self.report()
            os._exit(0)  # libFuzzer would report any other kind of exit as a crash.

    def save_failure(self, data, error):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        path = self.failures / f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
        if not path.exists():
            traceback.print_exception(error)
        if not path.exists() or len(data) < path.stat().st_size:
            path.write_bytes(data)

    def report(self):
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        megabytes = peak >> (20 if sys.platform == "darwin" else 10)
        print(
            f"{self.name}: {self.outcomes.total():,} inputs in {self.minutes:g} minutes. "
            f"The slowest took {self.slowest:.2f} s, and memory peaked at {megabytes} MB."
        )
        print(", ".join(f"{what} {n:,}" for what, n in self.outcomes.most_common()), flush=True)
