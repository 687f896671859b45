"""The options and help of `itlives doctor`."""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.option("--offline", is_flag=True, help="Do not contact the remote or the forge.")
@shared.JSON
@click.pass_obj
def doctor(directory: Path, offline: bool, as_json: bool) -> None:
    """Find mistakes in the game's setup.

    It examines the game, its files, its remote and its settings on the forge. It names the settings
    that it could not read, which need a token in FORGE_TOKEN or GH_TOKEN. It exits 1 if it finds an
    error, and 0 if it finds only warnings.
    """
    from itlives.cli.run.doctor import examine_game

    sys.exit(0 if examine_game(directory, offline, as_json) else 1)
