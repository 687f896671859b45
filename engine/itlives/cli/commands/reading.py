"""The commands that replay a game, to show it or to audit it."""

import sys
from pathlib import Path

import click

from itlives.cli.commands import options
from itlives.cli.opening import opened


@click.command()
@options.JSON
@options.AT
@click.pass_obj
def state(directory: Path, as_json: bool, at: str | None) -> None:
    """Show the players, Creatures, Market and Slab.

    Only committed Moves count. Notices about the others go to standard error.
    """
    repository = opened(directory, at)
    from itlives.cli.show import show_state

    show_state(repository, at, as_json)


@click.command()
@options.JSON
@options.AT
@click.pass_obj
def log(directory: Path, as_json: bool, at: str | None) -> None:
    """Show every Move and what came of it.

    Each Move is played, refused or waiting for dice. The JSON also has its dice and events.
    """
    repository = opened(directory, at)
    from itlives.cli.show import show_log

    show_log(repository, at, as_json)


@click.command()
@click.option("--since", metavar="REV", help="The last published commit.  [default: the site's]")
@click.option("--site", metavar="URL|DIR", help="A published site, whose JSON is compared.")
@click.option(
    "--github", metavar="OWNER/NAME", help="Ask it when each landing with a beacon was pushed."
)
@options.JSON
@click.pass_obj
def verify(
    directory: Path, since: str | None, site: str | None, github: str | None, as_json: bool
) -> None:
    """Audit the game, and what was published.

    It replays from nothing, and checks every roll and signature. It exits 1 if the history has been
    rewritten since REV, and then prints the repair. It also does if the site's JSON is not this
    game's, or if GitHub got a landing only after its beacon was out.
    """
    repository = opened(directory)
    from itlives.cli.verify import verify_game

    sys.exit(not verify_game(repository, directory, since, site, github, as_json))
