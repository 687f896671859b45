"""The options and help of `itlives state`."""

from pathlib import Path

import click

from itlives.cli.options import shared
from itlives.history.gc_settings import never_collect


@click.command()
@shared.JSON
@shared.AT
@click.pass_obj
def state(directory: Path, as_json: bool, at: str | None) -> None:
    """Show the players, Creatures, Market and Slab.

    Only committed Moves count. Notices about other Move files are printed on standard error.
    """
    never_collect()
    from itlives.cli.run.state import show_state

    show_state(directory, at, as_json)
