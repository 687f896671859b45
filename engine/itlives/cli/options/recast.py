"""The options and help of `itlives recast`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.option(
    "--reason",
    metavar="TEXT",
    required=True,
    callback=shared.parse_as("text"),
    help="Why the dice are recast. Everyone can read it.",
)
@shared.PUSH
@shared.JSON
@click.pass_obj
def recast(directory: Path, reason: str, push: bool | None, as_json: bool) -> None:
    """Cast the Shelley's dice where drand's can't be used.

    It uses drand's beacons wherever it can. It recasts only a landing that has a wrong date, or
    whose beacon no relay has. Every recast is listed permanently on the site's audit page.
    """
    from itlives.cli.run.recast import recast_dice

    recast_dice(directory, reason, push, as_json)
