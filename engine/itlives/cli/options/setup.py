"""The options and help of `itlives setup`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.option(
    "--contributions/--no-contributions",
    default=None,
    help="Whether the check passes a pull request that changes nothing in moves/.  "
    "[default: keep the current setting]",
)
@shared.link_options
@click.pass_obj
def setup(directory: Path, /, contributions: bool | None, **links: str | None) -> None:
    """Commit this engine and its workflows to the game.

    They replace the game's old ones. Any other file that "itlives init" writes is added if the game
    lacks it. Run this after you install a newer engine, or rename the game's branch. If the
    game or its site has moved, give the new address, and the links in README.md and mkdocs.yml are
    corrected too. It does not push.
    """
    from itlives.cli.run.setup import set_up

    set_up(directory, contributions, **links)
