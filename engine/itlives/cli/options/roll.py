"""The options and help of `itlives roll`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.option(
    "--player",
    metavar="LOGIN",
    callback=shared.parse_as("login"),
    help="Who sends the roll. With drand's dice any player may, and their roll is not pushed by "
    "default.  [default: the Shelley]",
)
@shared.PUSH
@shared.JSON
@click.pass_obj
def roll(directory: Path, player: str | None, push: bool | None, as_json: bool) -> None:
    """Cast the dice for the waiting Moves.

    It commits a "roll" Move in the Shelley's name, and shows the result of each Move that got its
    dice. If no Move is waiting, it does nothing.

    With drand's dice, it waits for each landing's beacon. It fetches beacons from the relays in
    ITLIVES_RELAYS, or else from the public relays.
    """
    from itlives.cli.run.roll import roll_dice

    roll_dice(directory, player, push, as_json)
