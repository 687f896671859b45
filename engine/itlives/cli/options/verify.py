"""The options and help of `itlives verify`."""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared
from itlives.history.gc_settings import never_collect


@click.command()
@click.option(
    "--since",
    metavar="REV",
    help="The last commit that was published.  [default: the one that --site names]",
)
@click.option(
    "--site", metavar="URL|DIR", help="A published site, whose JSON is compared with the game."
)
@click.option(
    "--github",
    metavar="OWNER/NAME",
    help="Ask this GitHub repository when each landing with a beacon was pushed.",
)
@shared.JSON
@click.pass_obj
def verify(
    directory: Path, since: str | None, site: str | None, github: str | None, as_json: bool
) -> None:
    """Audit the game's history and its published site.

    It replays the game from the first commit, and checks every roll and signature.

    It exits 1 if the history has been rewritten since REV, and then prints how to repair it. It
    also exits 1 if the site's JSON does not match the game, or if a landing reached GitHub only
    after its beacon was public.
    """
    never_collect()
    from itlives.cli.run.verify import verify_game

    sys.exit(0 if verify_game(directory, since, site, github, as_json) else 1)
