"""The options and help of `itlives land`."""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.argument("branch", required=False)
@click.option(
    "--all", "land_all", is_flag=True, help="Land everything that waits and passes, oldest first."
)
@click.option("--yes", is_flag=True, help="With --all, believe each branch's name without asking.")
@click.option(
    "--actor",
    metavar="LOGIN",
    callback=shared.parse_as("login"),
    help="Who sent the branch.  [default: the player whose login begins the branch's name]",
)
@shared.PUSH
@shared.JSON
@click.pass_obj
def land(
    directory: Path,
    branch: str | None,
    land_all: bool,
    yes: bool,
    actor: str | None,
    push: bool | None,
    as_json: bool,
) -> None:
    """Check a player's branch, merge it, roll, and push.

    Run this on the game's branch. BRANCH is the player's branch, or a commit. It always lands by a
    merge commit. If the check fails, the command exits 1. After the landing, it does any work that
    an automatic Scribe has.

    With --all, it lands whatever "itlives inbox" lists and the check passes, and says why it left
    the rest. It asks who sent each branch that is not signed, and removes the landed branches.

    After any failure the repository is left as it was, unless the game uses drand's dice. In such a
    game each commit is pushed at once, starting with any that you had not pushed, and the command
    then waits a minute for the beacon.
    """
    from itlives.cli.run.land import land_branch, land_everything

    if land_all and (branch or actor):
        raise click.UsageError("--all takes no BRANCH and no --actor.")
    if land_all:
        land_everything(directory, yes, push, as_json)
    elif branch is None:
        raise click.UsageError("Name a BRANCH, or add --all.")
    else:
        sys.exit(0 if land_branch(directory, branch, actor, push, as_json) else 1)
