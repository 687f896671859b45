"""Replay games in other Pythons, hash seeds, locales and time zones, and compare every byte."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from equal.environments import LOCALES, generate, mixed
from equal.games import GAMES, cloned, frozen_landings, landings_of
from equal.in_pyodide import replayed_in_pyodide
from equal.results import differing, replayed_by, results
from itlives.site.runtime.pins import PYODIDE

NAMES = ("frozen", *GAMES)


def main():
    parser = argparse.ArgumentParser(prog="make equal OPTIONS=", description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", metavar="GAME", help=f"a repository, or one of {', '.join(NAMES)}")
    add("--python", action="append", help="one that has itlives installed; give it for each")
    add("--quick", action="store_true", help="try each Python in only one locale")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        (scratch / "config").write_text("[user]\nname = Test\nemail = test@itlives.invalid\n")
        os.environ["GIT_CONFIG_GLOBAL"] = str(scratch / "config")
        pythons = [Path(python).absolute() for python in options.python or [sys.executable]]
        environments = mixed(pythons, generate(LOCALES, scratch / "locales"))
        environments = environments[:: len(LOCALES) + 1] if options.quick else environments
        for number, environment in enumerate(environments, 1):
            print(f"{number:>2}. {environment.confirmed()}", flush=True)
        print(f"And Pyodide {PYODIDE.version}, for the state and the log.", flush=True)
        verdicts = []
        for number, name in enumerate(options.games or NAMES):
            path = scratch / str(number)
            if name == "frozen":
                verdicts.append(are_frozen_games_equal(environments, path))
            else:
                repo = GAMES[name](path) if name in GAMES else cloned(name, path)
                verdicts.append(is_repository_equal(name, repo, environments))
    return 0 if all(verdicts) else 1


def is_repository_equal(name, repo, environments):
    games = {name: landings_of(repo)}
    in_pyodide = replayed_in_pyodide(games, repo.path.with_suffix(".pyodide"))
    return is_equal(name, (results(repo, it) for it in environments), in_pyodide.get(name))


def are_frozen_games_equal(environments, folder):
    """Compare the state and the log. One process replays all the games, in each environment."""
    games = frozen_landings()
    outputs = [
        replayed_by([it.python, "replaying.py"], games, folder, it.env) for it in environments
    ]
    in_pyodide = replayed_in_pyodide(games, folder.with_suffix(".pyodide"))
    verdicts = [
        is_equal(name, (it[name] for it in outputs), in_pyodide.get(name)) for name in games
    ]
    return bool(verdicts) and all(verdicts)


def is_equal(name, outputs, in_pyodide):
    """Print how each environment differs from the first, and return whether none does."""
    first, found, number = next(outputs), [], 1
    for number, other in enumerate(outputs, 2):
        found += (f"{number} differs from 1 in {it}" for it in differing(first, other))
    if in_pyodide:
        expected = {output: first[output] for output in in_pyodide}
        found += (f"Pyodide differs from 1 in {it}" for it in differing(expected, in_pyodide))
    size = f"{len(first):,} outputs of {sum(map(len, first.values())):,} bytes"
    also = " and in Pyodide" if in_pyodide else ". Pyodide can't verify its signatures or beacons"
    for line in (*found, f"{size}, {'NOT equal' if found else 'equal'} in all {number}{also}"):
        print(f"{name}: {line}", flush=True)
    return not found


if __name__ == "__main__":
    sys.exit(main())
