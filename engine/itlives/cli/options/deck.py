"""The options and help of `itlives deck`."""

import sys
from pathlib import Path
from typing import Any

import click

from itlives.cli.options import shared

_LOGIN = click.argument("login", callback=shared.parse_as("login"))
_FILE = click.argument("file", type=click.Path(dir_okay=False, path_type=Path))


@click.group()
def deck() -> None:
    """Show, download, upload or migrate a Sourcery deck.

    \b
    To change your deck, download it, edit the file, and upload it:
      itlives deck download alice > deck.yml
      itlives deck upload deck.yml --commit

    \b
    To take a deck to another ledger, the old ledger's Shelley exports it,
    and the player imports it in the new ledger:
      itlives deck export alice --to ID > go.yml
      itlives deck import go.yml --commit
    """


@deck.command()
@click.argument("login", required=False, callback=shared.parse_as("login"))
@click.pass_obj
def cards(directory: Path, /, login: str | None) -> None:
    """Show what each card costs and does.

    With LOGIN, it shows only the cards that this player owns.
    """
    from itlives.cli.run.deck import show_cards

    show_cards(directory, login)


@deck.command()
@_LOGIN
@click.pass_obj
def download(directory: Path, /, login: str) -> None:
    """Print a player's deck, as a file to edit and upload.

    LOGIN is the player.
    """
    from itlives.cli.run.deck import download_deck

    download_deck(directory, login)


@deck.command()
@_FILE
@shared.write_options
@click.pass_obj
def upload(directory: Path, /, file: Path, **options: Any) -> None:
    """Check an edited deck, and write it as a Move.

    FILE comes from "itlives deck download". The Move is signed if the player has registered an SSH
    key. If the Move would be refused, nothing is written and it exits 1.
    """
    from itlives.cli.run.deck import send_file

    sys.exit(0 if send_file(directory, file, "upload-deck", shared.WriteOptions(**options)) else 1)


@deck.command()
@_LOGIN
@click.option(
    "--to",
    metavar="ID",
    required=True,
    callback=shared.parse_as("text"),
    help='The id of the only ledger that may import the deck. "itlives state" shows it there.',
)
@click.option(
    "--as",
    "new_login",
    metavar="LOGIN",
    callback=shared.parse_as("login"),
    help="The player's login in the other ledger.  [default: the same login]",
)
@shared.SIGN_WITH
@click.pass_obj
def export(
    directory: Path, /, login: str, to: str, new_login: str | None, sign_with: Path | None
) -> None:
    """Print a certificate of a player's deck and rating.

    LOGIN is the player. The certificate is signed with the Shelley's registered key. The output is
    the complete Move that the player sends to the other ledger. Nothing changes in this ledger.
    """
    from itlives.cli.run.deck import export_deck

    export_deck(directory, login, to, new_login or login, sign_with)


@deck.command("import")
@_FILE
@shared.write_options
@click.pass_obj
def import_deck(directory: Path, /, file: Path, **options: Any) -> None:
    """Check a deck's certificate, and write it as a Move.

    FILE comes from "itlives deck export" in another ledger. If the Move would be refused, nothing
    is written and it exits 1.
    """
    from itlives.cli.run.deck import send_file

    sys.exit(0 if send_file(directory, file, "migrate", shared.WriteOptions(**options)) else 1)
