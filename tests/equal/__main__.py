"""Replay games under other Pythons, hash seeds, locales and time zones, and compare every byte."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from equal.environments import LOCALES, generate, mixed
from equal.games import GAMES, cloned
from equal.results import differing, results


def main():
    parser = argparse.ArgumentParser(prog="make equal OPTIONS=", description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", help=f"a repository, or one of {', '.join(GAMES)}")
    add("--python", action="append", help="one that has itlives installed; give it for each")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        (scratch / "config").write_text("[user]\nname = Test\nemail = test@itlives.invalid\n")
        os.environ["GIT_CONFIG_GLOBAL"] = str(scratch / "config")
        pythons = [Path(python).absolute() for python in options.python or [sys.executable]]
        environments = mixed(pythons, generate(LOCALES, scratch / "locales"))
        for number, environment in enumerate(environments, 1):
            print(f"{number:>2}. {environment.confirmed()}", flush=True)
        verdicts = []
        for number, name in enumerate(options.games or GAMES):
            path = scratch / str(number)
            repo = GAMES[name](path) if name in GAMES else cloned(name, path)
            verdicts.append(is_equal(name, repo, environments))
    return 0 if all(verdicts) else 1


def is_equal(name, repo, environments):
    """Print each difference between environments, and return whether there were none."""
    first, is_same = results(repo, environments[0]), True
    for number, environment in enumerate(environments[1:], 2):
        for difference in differing(first, results(repo, environment)):
            print(f"{name}: {number} differs from 1 in {difference}", flush=True)
            is_same = False
    size = f"{len(first):,} outputs of {sum(map(len, first.values())):,} bytes"
    print(f"{name}: {size}, {'equal' if is_same else 'NOT equal'} in all {len(environments)}")
    return is_same


if __name__ == "__main__":
    sys.exit(main())
