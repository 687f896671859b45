"""The commands for bots."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from itlives.cli.commands import options
from itlives.language import limits

_GAME = click.option("--game", metavar="NAME", help="The Subgame.  [default: it-lives]")
_PLAYERS = click.IntRange(1, limits.BOTS)


def _strategies(default: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    text = f"Seat this kind of bot. Give it again for more.  [default: {default}]"
    return click.option("--strategy", "strategies", metavar="NAME", multiple=True, help=text)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--moves",
    metavar="N",
    type=click.IntRange(1, 10_000_000),
    required=True,
    help="How many Moves, the Shelley's included.",
)
@click.option("--seed", metavar="S", required=True, help="Any text. It decides the whole game.")
@_GAME
@click.option(
    "--players", metavar="N", type=_PLAYERS, default=10, show_default=True, help="How many bots."
)
@_strategies("every kind")
@click.option(
    "--win",
    metavar="FORMULA",
    multiple=True,
    help="Every Round's Winning Condition.  [default: each preset in turn]",
)
@click.option(
    "--edition",
    metavar="N",
    type=click.IntRange(1),
    help="The game's edition.  [default: the newest]",
)
@click.pass_obj
def simulate(directory: Path, /, folder: Path, **given: Any) -> None:
    """Make a new repository with a game that bots have played.

    Each Move lands in a merge of its own. DIR must be new or empty.
    """
    from itlives.cli.simulate import simulate

    simulate(directory / folder, **given)


@click.command()
@click.option(
    "--win",
    metavar="FORMULA",
    multiple=True,
    help="A Winning Condition. Give it again for another way to win.",
)
@click.option("--preset", metavar="NAME", multiple=True, help="A ready-made Winning Condition.")
@click.option("--change", metavar="ID", help="Compare today's rules with this pending Change.")
@click.option("--standard", is_flag=True, help="Use the standard rules, and no repository.")
@click.option(
    "--edition", metavar="N", type=click.IntRange(1), help="Like --standard, for an older edition."
)
@_GAME
@click.option(
    "--players",
    metavar="N",
    type=_PLAYERS,
    help="How many bots.  [default: one of each kind, or two]",
)
@_strategies("all but random")
@click.option(
    "--rounds",
    metavar="N",
    type=click.IntRange(1, 1_000_000),
    default=400,
    show_default=True,
    help="How many to play. Four times as many halve the intervals.",
)
@click.option(
    "--ndays",
    metavar="N",
    type=click.IntRange(0, 10_000),
    default=100,
    show_default=True,
    help="Give a Round up after so many.",
)
@click.option("--seed", metavar="S", default="1", show_default=True, help="It decides every Round.")
@click.option(
    "--jobs", metavar="N", type=click.IntRange(1, 60), help="Processes.  [default: one a core]"
)
@options.JSON
@click.pass_obj
def estimate(directory: Path, /, as_json: bool, **given: Any) -> None:
    """Have bots show how long a Round takes, and who wins it.

    They play new Rounds in memory, under the game's rules of today. Nothing is written. With no
    --win or --preset, they take the running Round's Winning Condition, or else each preset.

    \b
      itlives estimate --win "gold >= 200" --players 4
      itlives estimate --change c1
    """
    from itlives.cli.estimate import Question, estimate

    estimate(directory, Question(**given), as_json)


@click.command()
@options.PUSH
@options.JSON
@click.pass_obj
def bots(directory: Path, push: bool | None, as_json: bool) -> None:
    """Let the seated bots make their Moves now.

    "itlives day" and the workflows do this too. To seat one:

    \b
      itlives move seat strategy=stitcher --commit
    """
    from itlives.cli.desk import play_bots

    play_bots(directory, push, as_json)
