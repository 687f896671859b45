"""The options and help of `itlives adjudicate`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, dir_okay=False, path_type=Path))
@click.option("--today", is_flag=True, help="Use the position and the phase of the running game.")
@shared.JSON
@click.pass_obj
def adjudicate(directory: Path, file: Path, today: bool, as_json: bool) -> None:
    """Try anyone's orders in Diplomacy, and show what would happen.

    Nothing is sent. FILE is YAML, or - for standard input:

    \b
      units:
        england: [F lon]
        germany: [F hel]
      orders:
        england: [F lon - nth]
        germany: [F hel - nth]

    Without "units" or --today, the units are those that get an order. In a game's repository the
    map is that game's, and anywhere else it is the standard one. An impossible order fails, and its
    unit holds.
    """
    from itlives.cli.run import adjudicate as run

    run.adjudicate(directory, file, today, as_json)
