"""The options and help of `itlives sync`."""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.option("--watch", is_flag=True, help="Keep running, and do it again every few seconds.")
@click.option(
    "--every",
    metavar="SECONDS",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=15,
    show_default=True,
    help="With --watch, the pause between two runs.",
)
@click.option("--no-build", is_flag=True, help="Do not build the site.")
@click.option(
    "--no-input",
    is_flag=True,
    help="With no forge, ask nothing, and land only the signed Moves that the autopilot admits.",
)
@shared.SITE
@shared.CONTRIBUTIONS
@click.pass_obj
def sync(
    directory: Path,
    watch: bool,
    every: float,
    no_build: bool,
    no_input: bool,
    site: str | None,
    contributions: bool,
) -> None:
    """Do all that is due: land, roll, begin the Nday, build, comment.

    On a forge, it comments on each Move with its verdict. It lands the issues that the Shelley has
    answered with "/land", and whatever the autopilot admits. Then it tells the players the outcomes
    and their news. The token comes from FORGE_TOKEN or GH_TOKEN.

    With no forge, it does "land --all", "day" and "build".

    It is safe to run again, or to kill. It exits 1 if the history fails its audit, and 2 if some
    work was left for the next run.
    """
    from itlives.cli.run.sync import SyncOptions, keep_syncing, sync_game

    options = SyncOptions(no_build, no_input, site, contributions)
    if watch:
        keep_syncing(directory, options, every)
    sys.exit(0 if sync_game(directory, options) else 1)
