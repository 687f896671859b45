"""Run each piece of work beside its baseline, and print the ratios as Markdown tables."""

import argparse
import compileall
import json
import os
import platform
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.games import Game, itlives, site_megabytes
from benchmarks.timing import run, side_by_side

PARTS = ("state", "diffs", "replay", "check", "site", "drand", "shapes", "changes", "requests")
ENDLESS = ("--win", "ndays < 0", "--strategy", "stitcher", "--strategy", "trader")

missed = []


def table(*headings):
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")


def row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def judged(name, figure, unit, most=None, least=None):
    """The cells for a figure and its bar."""
    shown = f"{figure:.2f}{unit}" if figure < 20 else f"{figure:,.0f}{unit}"
    if most is None and least is None:
        return shown, ""
    is_met = figure <= most if least is None else figure >= least
    missed.extend([] if is_met else [name])
    bar = f"at most {most}{unit}" if least is None else f"at least {least}{unit}"
    return shown, bar + ("" if is_met else ": **missed**")


def beside(name, game, ours, baseline, theirs, most=None, least=None, faster=False):
    ratio = theirs.seconds / ours.seconds if faster else ours.seconds / theirs.seconds
    shown, bar = judged(f"{name} against {baseline} at {game.moves:,}", ratio, "x", most, least)
    times = (f"{ours.seconds:.2f}", f"{ours.megabytes:.0f}", baseline, f"{theirs.seconds:.2f}")
    row(name, f"{game.moves:,}", *times, shown + " as fast" * faster, bar)


def against_baselines(game, parts, runs, is_usual):
    """Returns the runs that the sizes are compared by."""
    bar = {True: lambda figure: figure, False: lambda _: None}
    if_usual, if_tenfold = bar[is_usual], bar[not is_usual]
    state, floor, check = side_by_side(runs, game.state, game.floor, game.check)
    found = {"state": state}
    if "state" in parts:
        beside("`state`", game, state, "the floor", floor, most=if_tenfold(2))
    if "diffs" in parts and is_usual:  # At ten times the size, one run takes over ten minutes.
        diffs = game.diffs()
        beside("`state`", game, state, "GitPython's diffs", diffs, least=25, faster=True)
    if "replay" in parts:
        reducers = (partial(game.reducer, kind) for kind in ("turns", "solo"))
        replay, turns, solo = side_by_side(runs, game.replay, *reducers)
        beside("replay", game, replay, "boardgame.io, taking turns", turns, least=2, faster=True)
        beside("replay", game, replay, "boardgame.io, solo", solo, least=2, faster=True)
    if "check" in parts:
        beside("`check`", game, check, "`state`", state, most=if_usual(1.3))
    if "site" in parts:
        found["site"], plain = side_by_side(if_usual(runs) or 1, game.site, game.plain_site)
        beside("`build`", game, found["site"], "Material, a dozen lines", plain, most=if_usual(2))
    if "site" in parts and is_usual:
        wordy = game.plain_site(wordy=True)
        beside("`build`", game, found["site"], "Material, the same words", wordy, most=2)
    return found


def sizes(folder, moves, parts, runs):
    games = [Game(folder / f"usual-{size}", size) for size in (moves, 10 * moves)]
    table("work", "Moves", "s", "MB", "baseline", "s", "ratio", "bar")
    usual, tenfold = (against_baselines(game, parts, runs, game is games[0]) for game in games)

    large = games[1]
    figures = [("`simulate`", large.simulated.seconds, " s", 60)]
    for name, found in tenfold.items():
        growth = found.seconds / usual[name].seconds
        figures.append((f"time for the {name}, against a tenth of the Moves", growth, "x", 12))
    peak = max(each.megabytes for each in (*tenfold.values(), large.simulated))
    figures.append(("peak memory", peak, " MB", 500))
    if "site" in parts:
        figures.append(("the site", large.site_megabytes(), " MB", 250))
        figures.append(("its front page, gzipped", large.front_page_kilobytes(), " kB", 300))
    table(f"at {large.moves:,} Moves", "figure", "bar")
    for name, *figure in figures:
        row(name, *judged(name, *figure))


def with_drand(folder, moves, runs):
    games = Game(folder / "drand", moves, drand=True), Game(folder / "open", moves)
    found = json.loads(games[0].verify().output)
    rolls, beacons = found["counts"]["rolls"], found["counts"]["beacons"]
    if found["turned_away"] or not rolls == beacons > moves / 10:
        raise SystemExit("The game with drand's dice did not play as it was made.")
    table(f"with {beacons:,} beacons", "drand's dice, s", "MB", "open dice, s", "ratio")
    for name, work in (
        ("state", "state"),
        ("check", "check"),
        ("verify", "verify"),
        ("build", "site"),
    ):
        ours, theirs = side_by_side(runs, *(getattr(game, work) for game in games))
        figures = (f"{ours.seconds:.1f}", f"{ours.megabytes:.0f}", f"{theirs.seconds:.1f}")
        row(f"`{name}`", *figures, f"{ours.seconds / theirs.seconds:.1f}x")
    print(f"\nIts site has {games[0].site_megabytes():.0f} MB.")


def shapes(folder, moves, runs):
    """Each at two sizes, of which the larger has ten times the work. A square would show as 100."""
    small, large = moves * 2 // 5, moves * 4
    pairs = {
        "one flat folder": [partial(Game, moves=n, flat=True) for n in (moves // 10, moves)],
        "20 and 200 players": [
            lambda path: Game(path, small, "--players", "20"),
            lambda path: Game(path, large, "--players", "200"),
        ],
        "an endless Round": [lambda path, n=n: Game(path, n, *ENDLESS) for n in (small, large)],
    }
    table(
        "shape",
        "Moves, players, spares",
        "`simulate`",
        "the floor",
        "`state`",
        "`check`",
        "`build`",
    )
    for number, (name, makers) in enumerate(pairs.items()):
        games = [make(folder / f"shape-{number}-{n}") for n, make in enumerate(makers)]
        timed = [
            [game.simulated, *side_by_side(runs, game.floor, game.state, game.check), game.site()]
            for game in games
        ]
        cells = [
            f"{less.seconds:.1f} to {more.seconds:.1f} s ({more.seconds / less.seconds:.1f}x), "
            f"{more.megabytes:.0f} MB"
            for less, more in zip(*timed, strict=True)
        ]
        counts = zip(*((game.moves, *game.table()) for game in games), strict=True)
        row(name, "; ".join(f"{less:,} to {more:,}" for less, more in counts), *cells)


def requests(folder, word, runs):
    """What each costly request adds, at the largest size that passes the check."""
    made = run([sys.executable, "-m", "benchmarks.worst", folder, word]).output
    table("request", "Moves", "units", "`check`", "replay", "memory", "site")
    for case in map(json.loads, made.splitlines()):
        path = Path(case["path"])
        options = ("--base", "before", "--head", "request", "--actor", case["actor"])
        check = itlives("-C", path, "check", *options)  # It raises unless the check passes.

        def on(branch, *command, path=path):
            run(["git", "-C", path, "switch", "-q", branch])
            return itlives("-C", path, *command)

        branches, sites = ("before", "after"), []
        before, after = side_by_side(runs, *(partial(on, b, "state", "--json") for b in branches))
        for branch in branches:
            on(branch, "build")
            sites.append(site_megabytes(path))
        added = (
            (after.processor - before.processor, " s", 0.5),
            (after.megabytes - before.megabytes, " MB", 25),
            (sites[1] - sites[0], " MB", 2),
        )
        cells = (judged(case["name"], max(0, more), unit, most) for more, unit, most in added)
        figures = (shown + " **missed**" * ("missed" in bar) for shown, bar in cells)
        counts = (f"{case['moves']:,}", f"{case['work']:,}", f"{check.processor:.1f} s")
        row(case["name"], *counts, *figures)
        shutil.rmtree(path)


def main():
    parser = argparse.ArgumentParser("make benchmark", description=__doc__)
    parser.add_argument("--moves", type=int, default=5000, help="the usual size (5000)")
    parser.add_argument("--runs", type=int, default=3, help="how many a median is of (3)")
    parser.add_argument("--only", choices=PARTS, action="append", help="may be given again")
    parser.add_argument("--case", default="", help="only the requests whose name has this")
    given = parser.parse_args()
    parts = set(given.only or PARTS)
    if given.moves < 100 or given.runs < 1:
        parser.error("Give at least 100 Moves and 1 run.")
    if "replay" in parts and not shutil.which("npm"):
        parser.error("boardgame.io needs Node.js and npm. Install them, or choose with --only.")

    compileall.compile_dir(Path(__file__).parents[2] / "engine", quiet=1)  # As pip does.
    git = run(["git", "--version"]).output.strip()
    print(f"{platform.system()}, {os.cpu_count()} cores, Python {platform.python_version()}, {git}")
    with tempfile.TemporaryDirectory() as folder:
        if parts - {"drand", "shapes", "changes", "requests"}:
            sizes(Path(folder), given.moves, parts, given.runs)
        if "drand" in parts:
            with_drand(Path(folder), given.moves, given.runs)
        if "shapes" in parts:
            shapes(Path(folder), given.moves, given.runs)
        if "requests" in parts:
            requests(folder, given.case, given.runs)
    if "changes" in parts:
        table("a Move in memory", "ms")
        print(run([sys.executable, "-m", "benchmarks.changes"]).output, end="")
    print(f"\nMissed: {'; '.join(missed)}." if missed else "\nNo bar that was run is missed.")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
