"""What each speed trick saves. A trick stays only if it saves a tenth of some command's time.

python -m benchmarks.tricks TRICK ARGUMENT...   runs `itlives ARGUMENT...` without that trick
"""

import shutil
import sys
from contextlib import nullcontext
from functools import partial
from itertools import groupby
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.report import against_bar, row, table
from benchmarks.timing import run, side_by_side


class Trick(NamedTuple):
    game: str
    command: str
    switch_off: dict
    """Replacements for names under `itlives`."""


def _nothing(*_):
    return None


def _land_one_by_one(replay, landings):
    for landing in landings:
        replay.land(landing)


def _with_own_parts(original, parts):
    from itlives.games.it_lives.creatures import Creature

    return Creature(original.name, parts, original.body_key, original.finders)


TRICKS = {
    "Simple files skip libyaml": Trick(
        "long", "state", {"ledger.files.simple_files.read": _nothing}
    ),
    "Copies of a file are read once": Trick(
        "long", "state", {"history.landings._SHORT_FILE_BYTES": 0}
    ),
    "Figures are cached": Trick(
        "long", "state", {"games.it_lives.creatures._MAX_CACHED_FIGURES": 0}
    ),
    "Old log segments are stored later": Trick(
        "long", "state", {"history.cache._SEGMENTS_PER_SAVE": 10**6}
    ),
    "Little garbage is collected": Trick(
        "long",
        "state",
        {
            f"history.gc_settings.{name}": _nothing
            for name in ("collect_seldom", "never_collect", "never_free")
        },
    ),
    "Beacons are verified in batches": Trick(
        "drand", "state", {"ledger.replay.Replay.land_all": _land_one_by_one}
    ),
    "A Creature's copy shares its parts": Trick(
        "crowded",
        "check --base joined --head attack --actor alice",
        {"games.it_lives.creatures._CreatureCopy": _with_own_parts},
    ),
    "A second process helps to build": Trick(
        "usual", "build", {"site.background._in_background": lambda _: nullcontext()}
    ),
}


def _time(game, trick_name, command):
    for folder in (".git/itlives-cache", "site"):
        shutil.rmtree(game.path / folder, ignore_errors=True)
    arguments = ("-C", game.path, *command.split())
    return run([sys.executable, "-m", "benchmarks.tricks", trick_name, *arguments])


def compare_tricks(games, runs):
    """`games` maps the name of each kind of game to a function that makes it."""
    table("trick", "command", "Moves", "with, s", "without, s", "saves", "bar")
    for (kind, command), group in groupby(TRICKS, lambda name: TRICKS[name][:2]):
        game, names = games[kind](), list(group)
        tasks = (partial(_time, game, switched_off, command) for switched_off in ("", *names))
        fast, *slower = (each.seconds for each in side_by_side(runs, *tasks))
        work = (f"cold `{command.split()[0]}`", f"{game.moves:,}", f"{fast:.1f}")
        for name, slow in zip(names, slower, strict=True):
            saving = against_bar(name, 100 * (1 - fast / slow), "%", least=10)
            row(name, *work, f"{slow:.1f}", *saving)


def main(trick_name, *arguments):
    for name, replacement in TRICKS[trick_name].switch_off.items() if trick_name else ():
        patch(f"itlives.{name}", replacement).start()
    from itlives.cli.main import main as itlives

    itlives(list(arguments))


if __name__ == "__main__":
    main(*sys.argv[1:])
