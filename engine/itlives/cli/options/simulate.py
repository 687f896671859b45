"""The options and help of `itlives simulate`."""

from pathlib import Path
from typing import Any

import click

from itlives.cli.options import shared
from itlives.rules import limits


@click.command()
@shared.FOLDER
@click.option(
    "--moves",
    metavar="N",
    type=click.IntRange(1, 10_000_000),
    required=True,
    help="How many Moves to play, including the Shelley's.",
)
@click.option(
    "--seed", metavar="S", required=True, help="Any text. The same seed gives the same game."
)
@shared.GAME
@click.option(
    "--players",
    metavar="N",
    type=click.IntRange(1, limits.BOTS),
    default=10,
    show_default=True,
    help="How many bots play.",
)
@shared.strategy_option(default="every strategy")
@click.option(
    "--win",
    metavar="FORMULA",
    multiple=True,
    help="The Winning Condition of every Round. Repeat it for more ways to win.  "
    "[default: each preset in turn]",
)
@click.option(
    "--edition",
    metavar="N",
    type=click.IntRange(1),
    help="The edition of the rules.  [default: the newest]",
)
@click.pass_obj
def simulate(directory: Path, /, folder: Path, **options: Any) -> None:
    """Make a new repository with a game that bots have played.

    DIR is the folder for the game, and must be new or empty. Each Move lands by a merge commit of
    its own, as a pull request would.
    """
    from itlives.cli.run.simulate import simulate_game

    simulate_game(directory / folder, **options)
