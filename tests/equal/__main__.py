"""Replay games under other Pythons, hash seeds, locales and time zones, and compare every byte."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from equal.games import GAMES, cloned
from equal.results import differing, results
from equal.surroundings import LOCALES, generate, mixed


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
        everywhere = mixed(pythons, generate(LOCALES, scratch / "locales"))
        for number, surroundings in enumerate(everywhere, 1):
            print(f"{number:>2}. {surroundings.confirmed()}", flush=True)
        verdicts = []
        for number, name in enumerate(options.games or GAMES):
            path = scratch / str(number)
            repo = GAMES[name](path) if name in GAMES else cloned(name, path)
            verdicts.append(is_equal(name, repo, everywhere))
    return 0 if all(verdicts) else 1


def is_equal(name, repo, everywhere):
    first, is_same = results(repo, everywhere[0]), True
    for number, surroundings in enumerate(everywhere[1:], 2):
        for difference in differing(first, results(repo, surroundings)):
            print(f"{name}: {number} differs from 1 in {difference}", flush=True)
            is_same = False
    size = f"{len(first):,} outputs of {sum(map(len, first.values())):,} bytes"
    print(f"{name}: {size}, {'equal' if is_same else 'NOT equal'} in all {len(everywhere)}")
    return is_same


if __name__ == "__main__":
    sys.exit(main())
