"""Fuzz the project's own parsers, one after another. Exits with 1 if any input finds a bug.

A target is a module that defines:

- `seeds()`: the inputs to start from.
- `words()`: strings for the fuzzer's dictionary.
- `mutate(data, rng)`: a changed input that is likely to stay well formed.
- `run(data)`: raises if it finds a bug, and otherwise returns a short name for the result.
- `DEEPEST`: the name of the result for an input that passed every stage.
- `BLIND`: the share of mutations that libFuzzer makes itself, on raw bytes.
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
    add("--folder", type=Path, default=Path(".fuzz"), help="for the corpora and the failures")
    add("--again", type=Path, metavar="FILE", help="run one saved input through one target")
    add("--chess-games", type=int, metavar="N", help="only compare N games with python-chess")
    options = parser.parse_args()
    if options.chess_games:
        return importlib.import_module("fuzz.chess_oracle").main(options.chess_games)
    if set(options.targets) - set(TARGETS) or (options.again and len(options.targets) != 1):
        parser.error(f"Name a target: {', '.join(TARGETS)}.")
    if options.again:
        target = importlib.import_module(f"fuzz.{options.targets[0]}")
        print(target.run(options.again.read_bytes()))
        return 0
    results = [fuzz_target(name, options) for name in options.targets or TARGETS]
    return 0 if all(results) else 1


def fuzz_target(name, options):
    """Fuzz one target, print the failing inputs, and return whether there were none."""
    from fuzz.campaign import campaign

    folder = options.folder / name
    shutil.rmtree(folder / "failures", ignore_errors=True)
    for part in ("corpus", "failures"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    # libFuzzer never returns, so each target runs in its own process.
    process = multiprocessing.get_context("spawn").Process(
        target=campaign, args=(name, folder, options)
    )
    process.start()
    process.join()
    failures = sorted((folder / "failures").iterdir())
    for failure in failures:
        print(f'Failure: make fuzz OPTIONS="{name} --again {failure}"')
    return not failures and process.exitcode == 0


if __name__ == "__main__":
    sys.exit(main())
