"""Running `itlives simulate`."""

import shlex
import signal
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from itlives.admin.simulation.simulated_game import write_game
from itlives.bots.simulation import Simulation
from itlives.cli.move_keys import refusals_as_option_errors
from itlives.history.progress import with_progress
from itlives.ledger.errors import CommandError
from itlives.rules.words import pluralize, safe_line


def simulate_game(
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
        raise CommandError(f"{folder} is not empty. Name a new folder for the game.")
    with refusals_as_option_errors(seed, win):
        start_keys = {"win": list(win)} if win else None
        simulation = Simulation(seed, game, players, strategies, start_keys, edition=edition)
    # Treat SIGTERM like Ctrl-C, so that a half-written repository is deleted.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    write_game(folder, with_progress(islice(simulation, moves), moves, "Playing"))
    played = f"{pluralize(moves, 'Move')} up to Nday {simulation.ledger.nday:,}"
    print(safe_line(f"Bots played {played}, in {folder}. To read it:"))
    print(f"  itlives -C {safe_line(shlex.quote(str(folder)))} serve")
