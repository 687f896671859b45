"""`itlives simulate`."""

import shlex
import signal
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

import yaml

from itlives.bots.simulation import DAWN, SHELLEY, TITLE, Sent, Simulation
from itlives.cli.keys import as_options
from itlives.desk.writing import move_text
from itlives.errors import UnusableError
from itlives.history.creating import repository_in
from itlives.history.importing import Pull, write_history
from itlives.language.words import counted, safe_line
from itlives.progress import tracked
from itlives.site.starter import standard_config, starter_files

_README = f"""# {TITLE}

`itlives simulate` played this game. The Shelley and all the players are bots.
"""


def simulate(
    folder: Path,
    moves: int,
    seed: str,
    game: str | None,
    players: int,
    strategies: Sequence[str],
    win: Sequence[str],
    edition: int | None,
) -> None:
    if folder.exists() and any(folder.iterdir()):
        raise UnusableError(f"{folder} is not empty. Name a new folder for the game.")
    with as_options(seed, win):
        simulation = Simulation(
            seed, game, players, strategies, {"win": list(win)} if win else None, edition=edition
        )
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it too clears up.
    write_game(folder, tracked(islice(simulation, moves), moves, "Playing"))
    played = f"{counted(moves, 'Move')} up to Nday {simulation.ledger.nday:,}"
    print(safe_line(f"Bots played {played}, in {folder}. To read it:"))
    print(f"  itlives -C {safe_line(shlex.quote(str(folder)))} serve")


def write_game(folder: Path, moves: Iterable[Sent]) -> None:
    """It has a site, and no workflows until `itlives setup` adds them."""
    files = {path: text for path, text in starter_files({}).items() if "github/" not in path}
    config = yaml.safe_dump(standard_config() | {"site_name": TITLE}, sort_keys=False)
    files |= {"README.md": _README, "mkdocs.yml": config}
    pulls = (
        Pull(keys["player"], f"Send {keys['move']}", {path: move_text(keys)}, time)
        for path, keys, time in moves
    )
    first = Pull(
        SHELLEY,
        "Set up the site",
        {p: text.encode() for p, text in files.items()},
        int(DAWN.timestamp()),
    )
    with repository_in(folder) as repository:
        write_history(repository, first, pulls, SHELLEY)
