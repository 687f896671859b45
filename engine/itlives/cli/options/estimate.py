"""The options and help of `itlives estimate`."""

from pathlib import Path
from typing import Any

import click

from itlives.cli.options import shared
from itlives.rules import limits


@click.command()
@click.option(
    "--win",
    metavar="FORMULA",
    multiple=True,
    help="A Winning Condition to try. Repeat it for more ways to win.",
)
@click.option(
    "--preset",
    metavar="NAME",
    multiple=True,
    help="A ready-made Winning Condition to try. Repeat it to try several.",
)
@click.option(
    "--change", metavar="ID", help="Compare the rules with and without this pending Change."
)
@click.option("--standard", is_flag=True, help="Use the standard rules. No repository is needed.")
@click.option(
    "--edition", metavar="N", type=click.IntRange(1), help="Use the standard rules of this edition."
)
@shared.GAME
@click.option(
    "--players",
    metavar="N",
    type=click.IntRange(1, limits.BOTS),
    help="How many bots play.  [default: one for each strategy, at least two, and 7 in Mafia]",
)
@shared.strategy_option(default="all but random")
@click.option(
    "--rounds",
    metavar="N",
    type=click.IntRange(1, 1_000_000),
    default=400,
    show_default=True,
    help="How many Rounds to play. Four times as many halve the margins of error.",
)
@click.option(
    "--ndays",
    metavar="N",
    type=click.IntRange(0, 10_000),
    default=100,
    show_default=True,
    help="Stop a Round that nobody has won after this many Ndays.",
)
@click.option(
    "--seed",
    metavar="S",
    default="1",
    show_default=True,
    help="Any text. The same seed gives the same Rounds.",
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 60),
    help="How many processes to use.  [default: one for each core]",
)
@shared.JSON
@click.pass_obj
def estimate(directory: Path, /, as_json: bool, **options: Any) -> None:
    """Estimate how long a Round takes, and who wins it.

    Bots play new Rounds in memory, under the game's current rules. Nothing is written. With no
    --win or --preset, they use the running Round's Winning Condition, or else each preset in turn.

    \b
      itlives estimate --win "gold >= 200" --players 4
      itlives estimate --change c1
      itlives estimate --game mafia --players 9
    """
    from itlives.cli.run.estimate import show_estimates

    show_estimates(directory, as_json, **options)
