"""The options and help of `itlives upgrade`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.option("--commit", is_flag=True, help="Commit the upgrade on the game's branch.")
@shared.SIGN_WITH
@click.pass_obj
def upgrade(directory: Path, commit: bool, sign_with: Path | None) -> None:
    """Upgrade the game to the newest edition of the rules.

    By default it only shows what would change in this game. With --commit, it commits the Shelley's
    "upgrade" Move, and renews the game's pinned engine and workflows if it has them. It does not
    push.
    """
    from itlives.cli.run.upgrade import upgrade_game

    upgrade_game(directory, commit, sign_with)
