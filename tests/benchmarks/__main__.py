"""Run each piece of work beside its baseline, and print the ratios as Markdown tables."""

import argparse
import compileall
import json
import os
import platform
import shutil
import sys
import tempfile
from functools import cache, partial
from pathlib import Path

from benchmarks import adjudication, chess_moves, commands
from benchmarks.games import Game, cold, itlives, job, play_page, site_megabytes
from benchmarks.report import against_bar, compare, comparison_table, missed, row, table
from benchmarks.timing import run, side_by_side
from benchmarks.tricks import compare_tricks

ON_THE_USUAL_GAMES = ("state", "diffs", "replay", "check", "site")
PARTS = (
    "start",
    "checkpoint",
    *ON_THE_USUAL_GAMES,
    "browser",
    "games",
    "chess",
    "diplomacy",
    "tricks",
    "drand",
    "shapes",
    "changes",
    "requests",
)
ENDLESS = ("--win", "ndays < 0", "--strategy", "stitcher", "--strategy", "trader")


def against_baselines(game, parts, runs, is_usual):
    """Print one game's rows. Return the runs by which the two sizes are compared."""

    def if_usual(bar):
        return bar if is_usual else None

    others = {"state": game.floor, "check": game.check}
    chosen = {part: task for part, task in others.items() if part in parts}
    state, *results = side_by_side(runs, game.state, *chosen.values())
    found, timed = {"state": state}, dict(zip(chosen, results, strict=True))
    if floor := timed.get("state"):
        compare("cold `state`", game, state, "the floor", floor, most=None if is_usual else 2)
    if "diffs" in parts and is_usual:  # At ten times the size, one run takes over ten minutes.
        diffs = game.diffs()
        compare("cold `state`", game, state, "GitPython's diffs", diffs, least=25, faster=True)
    if "replay" in parts:
        reducers = (partial(game.reducer, kind) for kind in ("turns", "solo"))
        replay, turns, solo = side_by_side(runs, game.replay, *reducers)
        compare("replay", game, replay, "boardgame.io, taking turns", turns, least=2, faster=True)
        compare("replay", game, replay, "boardgame.io, solo", solo, least=2, faster=True)
    if check := timed.get("check"):
        compare("cold `check`", game, check, "cold `state`", state, most=if_usual(1.3))
    if "site" in parts:
        found["site"], plain = side_by_side(if_usual(runs) or 1, game.site, game.plain_site)
        compare("`build`", game, found["site"], "Material, a dozen lines", plain, most=if_usual(2))
    if "site" in parts and is_usual:
        wordy = game.plain_site(wordy=True)
        compare("`build`", game, found["site"], "Material, the same words", wordy, most=2)
    return found


def sizes(games, parts, runs):
    comparison_table()
    usual, tenfold = (against_baselines(game, parts, runs, game is games[0]) for game in games)

    large = games[1]
    figures = [("`simulate`", large.simulated.seconds, " s", 60)]
    for name, found in tenfold.items():
        growth = found.seconds / usual[name].seconds
        figures.append((f"time for the {name}, against a tenth of the Moves", growth, "x", 12))
    peak = max(each.megabytes for each in (*tenfold.values(), large.simulated))
    figures.append(("peak memory", peak, " MB", 500))
    if "site" in parts:
        figures.append(("the site", large.site_megabytes(), " MB", 120))
        figures.append(("its front page, gzipped", large.front_page_kilobytes(), " kB", 300))
    table(f"at {large.moves:,} Moves", "figure", "bar")
    for name, *figure in figures:
        row(name, *against_bar(name, *figure))


def in_the_browser(games, usual, crowded, runs):
    """`games` are those whose Play page is timed, by the headings of their columns."""
    pages = {heading: game.play_page(runs) for heading, game in games.items()}
    table("the Play page", *pages, "bar")
    for name, key, unit, divisor, most in (
        ("first visit", "bytes", " MB", 1e6, 10),
        ("ready, from a warm cache", "ready", " s", 1e3, 5),
        ("opening Tinker", "form", " ms", 1, None),
        ("a Tinker's preview", "preview", " ms", 1, 100),
        ("an Attack's odds", "odds", " s", 1e3, 1),
        ("adding the Attack", "add", " s", 1e3, None),
    ):
        cells = [
            against_bar(f"{name} ({heading})", page[key] / divisor, unit, most)
            for heading, page in pages.items()
        ]
        row(name, *(shown for shown, _ in cells), max(bar for _, bar in cells))
    comparison_table()
    many, few = side_by_side(1, crowded.site, usual.site)
    compare("`build`, 300 players", crowded, many, "ten players", few)


def with_every_download(path):
    """Weigh the first visit of a player for whom the page also downloads Chess and Diplomacy."""
    job("chess_and_diplomacy", path)
    name = "first visit, in games of Chess and Diplomacy"
    table("the Play page", "figure", "bar")
    row(name, *against_bar(name, play_page(path, runs=0)["bytes"] / 1e6, " MB", 10))


def with_drand(games, runs):
    """`games` are the same game with drand's dice and with open dice."""
    found = json.loads(games[0].verify().output)
    rolls, beacons = found["counts"]["rolls"], found["counts"]["beacons"]
    if found["turned_away"] or not rolls == beacons > games[0].moves / 10:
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
    """Time each shape at two sizes, one ten times the other. Quadratic growth shows as 100x."""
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
        counts = zip(
            *((game.moves, *game.count_players_and_spares()) for game in games), strict=True
        )
        row(name, "; ".join(f"{less:,} to {more:,}" for less, more in counts), *cells)


def requests(folder, word, runs):
    """Measure what each costly request adds, at the largest size that passes the check."""
    made = run([sys.executable, "-m", "benchmarks.worst", folder, word]).output
    table("request", "Moves", "units", "`check`", "replay", "memory", "site")
    for case in map(json.loads, made.splitlines()):
        path = Path(case["path"])
        options = ("--base", "before", "--head", "request", "--actor", case["actor"])
        check = itlives("-C", path, "check", *options)  # It raises unless the check passes.

        def on(branch, *command, path=path):
            run(["git", "-C", path, "switch", "-q", branch])
            return cold(path, *command)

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
        cells = (against_bar(case["name"], max(0, more), unit, most) for more, unit, most in added)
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
    parser.add_argument("--against", metavar="REV", help="also compare with this git revision")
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

        @cache
        def usual_game(moves):
            return Game(Path(folder, f"usual-{moves}"), moves)

        @cache
        def drand_game():
            return Game(Path(folder, "drand"), given.moves, drand=True)

        @cache
        def crowded_game():
            return Game(Path(folder, "crowded"), given.moves, newcomers=290)

        if "start" in parts:
            commands.start_up(Path(folder), given.runs)
        if given.against:
            commands.against_revision(usual_game(given.moves), given.against, given.runs)
        if parts.intersection(ON_THE_USUAL_GAMES):
            sizes([usual_game(given.moves), usual_game(10 * given.moves)], parts, given.runs)
        if "tricks" in parts:
            games = {
                "usual": partial(usual_game, given.moves),
                "long": partial(usual_game, 10 * given.moves),
                "drand": drand_game,
                "crowded": crowded_game,
            }
            compare_tricks(games, given.runs)
        if "browser" in parts:
            games = {
                "a new game": usual_game(20),
                f"{10 * given.moves:,} Moves": usual_game(10 * given.moves),
                "300 players": crowded_game(),
            }
            in_the_browser(games, usual_game(given.moves), crowded_game(), given.runs)
            with_every_download(Path(folder, "chess-and-diplomacy"))
        if "checkpoint" in parts:  # It adds landings to the game, so it comes after the others.
            commands.with_a_checkpoint(Path(folder), usual_game(10 * given.moves), given.runs)
        if "games" in parts:
            commands.other_games(Path(folder), given.moves, given.runs)
        if "chess" in parts:
            chess_moves.compare(Path(folder), given.runs)
        if "diplomacy" in parts:
            adjudication.compare()
        if "drand" in parts:
            with_drand([drand_game(), usual_game(given.moves)], given.runs)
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
