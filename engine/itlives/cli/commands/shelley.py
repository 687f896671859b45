"""The Shelley's daily commands."""

import sys
from pathlib import Path

import click

from itlives.cli.commands import options


@click.command()
@click.argument("branch")
@click.option(
    "--actor",
    metavar="LOGIN",
    callback=options.read_as("login"),
    help="Who sent it.  [default: the player whose login the branch's name begins with]",
)
@options.PUSH
@options.JSON
@click.pass_obj
def land(directory: Path, branch: str, actor: str | None, push: bool | None, as_json: bool) -> None:
    """Check a branch, merge it, roll, and push.

    Run it on the game's branch. It always makes a merge commit. If the check fails, it exits 1,
    and on any failure the repository is left as it was. With drand's dice, though, it publishes
    each commit at once, your unpushed ones first, and then waits a minute for the beacon.
    """
    from itlives.cli.land import land_branch

    sys.exit(not land_branch(directory, branch, actor, push, as_json))


@click.command()
@click.option(
    "--player",
    metavar="LOGIN",
    callback=options.read_as("login"),
    help="Who brings drand's beacons. A player's roll is not pushed.  [default: the Shelley]",
)
@options.PUSH
@options.JSON
@click.pass_obj
def roll(directory: Path, player: str | None, push: bool | None, as_json: bool) -> None:
    """Cast the dice for the waiting Moves.

    Commits a "roll" Move in the Shelley's name, and shows what came of the Moves that it served.
    If none is waiting, it does nothing. With drand's dice it waits for each landing's beacon, and
    fetches it from the relays in ITLIVES_RELAYS, or else from the public ones.
    """
    from itlives.cli.desk import roll_dice

    roll_dice(directory, player, push, as_json)


@click.command()
@click.option(
    "--reason",
    metavar="TEXT",
    required=True,
    callback=options.read_as("text"),
    help="Why, for everyone to read.",
)
@options.PUSH
@options.JSON
@click.pass_obj
def recast(directory: Path, reason: str, push: bool | None, as_json: bool) -> None:
    """Cast your own dice where no beacon will do.

    It rolls all that drand can serve, and recasts only a landing that is misdated or whose beacon
    no relay has. The audit page lists a recast for good.
    """
    from itlives.cli.desk import recast_dice

    recast_dice(directory, reason, push, as_json)


@click.command()
@click.option(
    "--date",
    metavar="YYYY-MM-DD",
    callback=options.read_as("date"),
    help="Its date.  [default: today in UTC]",
)
@click.option("--extra", is_flag=True, help="Begin one with no date, even while paused.")
@options.PUSH
@options.JSON
@click.pass_obj
def day(directory: Path, date: str | None, extra: bool, push: bool | None, as_json: bool) -> None:
    """Begin today's Nday.

    Commits a "new-day" and its roll, and lets any seated bots play. If today's has begun already,
    or the clock is paused, it says so and begins none.
    """
    from itlives.cli.desk import begin_day

    if date and extra:
        raise click.UsageError("An --extra Nday has no --date. Give one or the other.")
    begin_day(directory, date, extra, push, as_json)
