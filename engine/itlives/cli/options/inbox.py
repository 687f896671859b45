"""The options and help of `itlives inbox`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@shared.JSON
@click.pass_obj
def inbox(directory: Path, as_json: bool) -> None:
    """List the Moves that wait to land, each with its verdict.

    On a forge those are the open issues and pull requests, and otherwise the players' branches.
    Each is checked against the present game, as if it were the next to land. Nothing is changed.
    """
    from itlives.cli.run.inbox import show_inbox

    show_inbox(directory, as_json)
