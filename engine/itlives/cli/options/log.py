"""The options and help of `itlives log`."""

from pathlib import Path

import click

from itlives.cli.options import shared
from itlives.history.gc_settings import never_collect


@click.command()
@shared.JSON
@shared.AT
@click.pass_obj
def log(directory: Path, as_json: bool, at: str | None) -> None:
    """Show every Move and its result.

    Each Move is played, refused or waiting for dice. The JSON also has each Move's dice and events.
    """
    never_collect()
    from itlives.cli.run.log import show_log

    show_log(directory, at, as_json)
