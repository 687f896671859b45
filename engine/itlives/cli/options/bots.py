"""The options and help of `itlives bots`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@shared.PUSH
@shared.JSON
@click.pass_obj
def bots(directory: Path, push: bool | None, as_json: bool) -> None:
    """Let the seated bots make their Moves now.

    "itlives day" and the workflows also do this. To seat a bot:

    \b
      itlives move seat strategy=stitcher --commit
    """
    from itlives.cli.run.bots import play_bots

    play_bots(directory, push, as_json)
