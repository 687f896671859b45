"""Fuzz the project's own parsers, one after another. Exits 1 if any input shows a fault.

A target is a module with `seeds()`, `words()`, `mutate(data, rng)` and `run(data)`, which raises
on a fault and otherwise names what came of the input. `DEEPEST` is that name for an input that
went all the way, and `BLIND` is the share of mutations that are libFuzzer's own, on bytes.
"""

import argparse
import importlib
import multiprocessing
import shutil
import sys
from pathlib import Path

from fuzz import TARGETS


def main():
    parser = argparse.ArgumentParser(prog="make fuzz OPTIONS=", description=__doc__.split("\n")[0])
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help=f"of {', '.join(TARGETS)} (default: all)")
    add("--minutes", type=float, default=10, help="for each target (default: %(default)s)")
    add("--seconds", type=int, default=10, help="the cap for one input (default: %(default)s)")
    add("--megabytes", type=int, default=1024, help="the cap on memory (default: %(default)s)")
    add("--folder", type=Path, default=Path(".fuzz"), help="for the corpora and the faults")
    add("--again", type=Path, metavar="FILE", help="run one saved input through one target")
    options = parser.parse_args()
    if set(options.targets) - set(TARGETS) or (options.again and len(options.targets) != 1):
        parser.error(f"Name a target: {', '.join(TARGETS)}.")
    if options.again:
        target = importlib.import_module(f"fuzz.{options.targets[0]}")
        print(target.run(options.again.read_bytes()))
        return 0
    results = [is_sound(name, options) for name in options.targets or TARGETS]
    return 0 if all(results) else 1


def is_sound(name, options):
    from fuzz.campaign import campaign

    folder = options.folder / name
    shutil.rmtree(folder / "faults", ignore_errors=True)
    for part in ("corpus", "faults"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    # libFuzzer never returns, so each target has a process.
    process = multiprocessing.get_context("spawn").Process(
        target=campaign, args=(name, folder, options)
    )
    process.start()
    process.join()
    faults = sorted((folder / "faults").iterdir())
    for fault in faults:
        print(f'Fault: make fuzz OPTIONS="{name} --again {fault}"')
    return not faults and process.exitcode == 0


if __name__ == "__main__":
    sys.exit(main())
