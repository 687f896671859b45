"""The commands for Sourcery's decks."""

import sys
from pathlib import Path

import click

from itlives.cli.commands import options

_PLAYER = click.argument("login", callback=options.read_as("login"))
_FILE = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


@click.group()
def deck() -> None:
    """Read, download, upload and migrate a Sourcery deck.

    \b
      itlives deck download alice > deck.yml       then edit it
      itlives deck upload deck.yml --commit
      itlives deck export alice --to ID > go.yml   the Shelley of the ledger that she leaves
      itlives deck import go.yml --commit          she herself, in the one that she joins
    """


@deck.command()
@click.argument("login", required=False, callback=options.read_as("login"))
@click.pass_obj
def cards(directory: Path, /, login: str | None) -> None:
    """Show what each card costs and does, or each of one player's."""
    from itlives.cli.deck import cards

    cards(directory, login)


@deck.command()
@_PLAYER
@click.pass_obj
def download(directory: Path, /, login: str) -> None:
    """Print a player's deck, as a file to edit and upload."""
    from itlives.cli.deck import download

    download(directory, login)


@deck.command()
@_PLAYER
@click.option(
    "--to",
    metavar="ID",
    required=True,
    callback=options.read_as("text"),
    help='The id of the one ledger that may take it, from its "itlives state --json".',
)
@click.option(
    "--as",
    "alias",
    metavar="LOGIN",
    callback=options.read_as("login"),
    help="The player's login there.  [default: the same]",
)
@options.SIGN_WITH
@click.pass_obj
def export(
    directory: Path, /, login: str, to: str, alias: str | None, sign_with: Path | None
) -> None:
    """Print a certificate of a player's deck and rating.

    It is signed with the Shelley's registered key, and is the whole Move that the player sends to
    the other ledger. Nothing changes in this one.
    """
    from itlives.cli.deck import export

    export(directory, login, to, alias or login, sign_with)


def _sending(name: str, move: str, summary: str) -> None:
    @deck.command(name, help=summary)
    @_FILE
    @options.COMMIT
    @options.DRY_RUN
    @options.SIGN_WITH
    @click.pass_obj
    def send(directory: Path, /, file: Path, commit: bool, dry_run: bool, sign_with: Path) -> None:
        from itlives.cli.deck import send

        action = options.action(commit, dry_run)
        sys.exit(not send(directory, directory / file, move, action, sign_with))


_sending("upload", "upload-deck", "Check and sign a downloaded deck, and write it as a Move.")
_sending("import", "migrate", "Check a certificate, and write it as a Move.")
