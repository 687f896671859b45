"""The commands that found a game, fit it out and examine it."""

import sys
from pathlib import Path

import click

from itlives.cli.commands import options


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--shelley", metavar="LOGIN", required=True, help="The game master's forge login.")
@click.option(
    "--dice",
    type=click.Choice(["shelley", "drand", "open"], case_sensitive=False),
    default="shelley",
    show_default=True,
    help='shelley: cast by "itlives roll" after a Move lands. '
    "drand: from a public beacon, a minute after a Move lands, so not even the Shelley picks them. "
    "open: fixed by a public seed, so anyone can look ahead.",
)
@click.option("--seed", metavar="TEXT", help="The seed of open dice.  [default: a random one]")
@click.option("--title", metavar="TEXT", default="It Lives!", show_default=True, help="Its name.")
@click.option(
    "--github",
    metavar="OWNER/NAME",
    help="Where it will be on GitHub, for links.  [default: its remote, or else LOGIN/DIR]",
)
@click.option("--edition", metavar="N", type=int, help="The game's edition.  [default: the newest]")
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
    """Found a new game in its own repository.

    DIR is made if it is missing. Otherwise it must be empty, a repository with no commits, or a
    fork of the engine's repository, whose exhibition the new game then replaces.
    """
    from itlives.cli.init import init_game

    init_game(directory / folder, shelley, dice, seed, title, github, edition)


@click.command()
@click.option(
    "--contributions/--no-contributions",
    default=None,
    help="Whether the check passes a pull request that leaves moves/ alone.  [default: as it is]",
)
@click.pass_obj
def setup(directory: Path, contributions: bool | None) -> None:
    """Give the game this engine and its workflows.

    Commits them in place of the old ones, with any other file that "init" writes and the game
    lacks. Run it after an upgrade of the engine, or after renaming the game's branch.
    """
    from itlives.cli.init import set_up

    set_up(directory, contributions)


@click.command()
@click.option("--commit", is_flag=True, help="Commit the upgrade on the game's branch.")
@options.SIGN_WITH
@click.pass_obj
def upgrade(directory: Path, commit: bool, sign_with: Path | None) -> None:
    """Take the game to the newest edition of the rules.

    Shows what would differ for this game. With --commit, it commits the Shelley's "upgrade" Move,
    and renews the game's pinned engine and workflows if it has them. It does not push.
    """
    from itlives.cli.upgrade import upgrade_game

    upgrade_game(directory, commit, sign_with)


@click.command()
@click.option("--offline", is_flag=True, help="Ask neither the remote nor GitHub.")
@options.JSON
@click.pass_obj
def doctor(directory: Path, offline: bool, as_json: bool) -> None:
    """Find mistakes in the game's set-up.

    It looks at the game, its files, its remote and its settings on GitHub, where a token in
    GH_TOKEN lets it see more. It exits 1 on an error, and 0 on mere warnings.
    """
    from itlives.cli.doctor import examine

    sys.exit(not examine(directory, offline, as_json))
