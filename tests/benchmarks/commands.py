"""How soon the commands answer: on a fresh game, from a checkpoint, and in the other games."""

import itertools
import shutil
import sys
from functools import partial

from benchmarks.games import Game, itlives
from benchmarks.report import against_bar, compare, comparison_table, row, table
from benchmarks.timing import PROJECT, run, side_by_side

_SHORT_RUNS = 5  # A command that takes under a second is run this many times more often.
_FRESH_MOVES = 3


def start_up(folder, runs):
    """`state` on a game that `init` has just made, against importing the libraries."""
    path = folder / "init"
    identity = {
        f"GIT_{role}_{key}": "mary" for role in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")
    }
    run([sys.executable, "-m", "itlives", "init", path, "--shelley", "mary"], identity)
    imports, *states = side_by_side(
        runs * _SHORT_RUNS,
        partial(run, [sys.executable, "-c", "import pydantic, yaml, click, git"]),
        partial(itlives, "-C", path, "state"),
        partial(itlives, "-C", path, "state", "--json"),
    )
    table("on a fresh game", "s", "importing pydantic, yaml, click and git, s", "ratio", "bar")
    for name, state in zip(("`state`", "`state --json`"), states, strict=True):
        ratio = against_bar(f"{name} on a fresh game", state.seconds / imports.seconds, "x", 2)
        row(name, f"{state.seconds:.2f}", f"{imports.seconds:.2f}", *ratio)


class _Player:
    """Runs each command on a game after one more landing, as happens in real play."""

    def __init__(self, game):
        self._game, self._numbers = game, itertools.count()
        game.git("merge", "-q", "--ff-only", "joined")
        self._run("state")  # This leaves a checkpoint, if the game is long enough.

    def state(self):
        self._land_a_gift()
        return self._run("state")

    def check(self):
        self._land_a_gift()
        return self._run("check", "--base", "main", "--head", self._branch(), "--actor", "alice")

    def move(self):
        self._land_a_gift()
        timed = self._run("move", "loot", "player=alice")
        self._game.git("clean", "-qfd", "moves")
        return timed

    def land(self):
        self._land_a_gift()
        return self._run("land", self._branch(), "--actor", "alice")

    def _run(self, *arguments):
        return itlives("-C", self._game.path, *arguments)

    def _land_a_gift(self):
        """The decree lets alice afford another Loot."""
        keys = "reason: A gift\ntarget: alice\nset: {turns: 5, torches: 0}"
        self._commit(f"player: shelley_bot\nmove: decree\n{keys}\n")

    def _branch(self):
        name = f"alice-{next(self._numbers)}"
        self._game.git("switch", "-qc", name)
        self._commit("player: alice\nmove: loot\n")
        self._game.git("switch", "-q", "main")
        return name

    def _commit(self, text):
        file = self._game.path / "moves" / f"later-{next(self._numbers)}.yml"
        file.write_text(text)
        self._game.git("add", file)
        self._game.git("commit", "-qm", "Send a Move")


def with_a_checkpoint(folder, long_game, runs):
    players = _Player(long_game), _Player(Game(folder / "fresh", _FRESH_MOVES))
    comparison_table()
    for command in ("state", "check", "move", "land"):
        tasks = (getattr(player, command) for player in players)
        long, fresh = side_by_side(runs * 3, *tasks)
        compare(f"`{command}`", long_game, long, "the same on a fresh game", fresh, most=2)


def other_games(folder, moves, runs):
    comparison_table()
    for name in ("Rumble", "Sourcery"):
        game = Game(folder / name, moves, "--game", name.lower())
        resume = partial(itlives, "-C", game.path, "state", "--json")
        floor, cold, resumed = side_by_side(runs, game.floor, game.state, resume)
        compare(f"{name}: cold `state`", game, cold, "the floor", floor)
        compare(f"{name}: `state` from a checkpoint", game, resumed, "cold `state`", cold)
        site, plain = game.site(), game.plain_site()
        compare(f"{name}: `build`", game, site, "Material, a dozen lines", plain)


def against_revision(game, revision, runs):
    """A cold `state`, a cold `build` and the site's size, against an earlier engine's."""
    old = game.path.with_name("earlier-engine")
    run(["git", "clone", "-q", "--no-checkout", PROJECT, old])
    commit = run(["git", "-C", PROJECT, "rev-parse", revision]).output.strip()
    run(["git", "-C", old, "checkout", "-q", commit])
    run([sys.executable, "-m", "compileall", "-q", old / "engine"])

    def with_old_engine(*arguments):
        shutil.rmtree(game.path / "site", ignore_errors=True)
        command = [sys.executable, "-m", "itlives", "-C", game.path, *arguments]
        return run(command, {"PYTHONPATH": str(old / "engine")})

    comparison_table()
    ours, theirs = side_by_side(runs, game.state, partial(with_old_engine, "state", "--json"))
    compare("cold `state`", game, ours, commit[:7], theirs, most=1)
    ours, theirs = side_by_side(runs, game.site, partial(with_old_engine, "build"))
    compare("`build`", game, ours, commit[:7], theirs, most=1)
    before = game.site_megabytes()
    game.site()
    ratio = against_bar("the site's size", game.site_megabytes() / before, "x", most=1)
    row("the site", f"{game.moves:,}", "", f"{game.site_megabytes():.1f}", commit[:7], "", *ratio)
