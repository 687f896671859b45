"""The options and help of `itlives init`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@shared.FOLDER
@click.option(
    "--shelley",
    metavar="LOGIN",
    required=True,
    help="The forge login of the Shelley, who runs the game.",
)
@click.option(
    "--dice",
    type=click.Choice(["shelley", "drand", "open"], case_sensitive=False),
    default="shelley",
    show_default=True,
    help='Where the dice come from. shelley: "itlives roll" casts them after a Move lands. '
    "drand: a public beacon decides them a minute after a Move lands, so not even the Shelley can "
    "pick them. open: a public seed fixes them, so anyone can look ahead.",
)
@click.option("--seed", metavar="TEXT", help="The seed for --dice open.  [default: a random one]")
@click.option(
    "--title", metavar="TEXT", default="It Lives!", show_default=True, help="The game's title."
)
@click.option(
    "--github",
    metavar="OWNER/NAME",
    help="The game's repository on GitHub, for links.  [default: its remote, or else LOGIN/DIR]",
)
@click.option(
    "--edition", metavar="N", type=int, help="The edition of the rules.  [default: the newest]"
)
@click.pass_obj
def init(
    directory: Path,
    folder: Path,
    shelley: str,
    dice: str,
    seed: str | None,
    title: str,
    github: str | None,
    edition: int | None,
) -> None:
    """Start a new game in its own repository.

    DIR is the game's folder, and is created if it is missing. If it exists, it must be empty, a
    repository with no commits, or a fork of the engine's repository. In a fork, the new game
    replaces the exhibition game.
    """
    from itlives.cli.run.init import init_game

    init_game(directory / folder, shelley, dice, seed, title, github, edition)
