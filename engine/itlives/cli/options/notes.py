"""The options and help of `itlives notes`."""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.option("--game", metavar="NAME", help="The Subgame.  [default: the one that you are in]")
@click.option(
    "--player",
    metavar="LOGIN",
    callback=shared.parse_as("login"),
    help="Your login.  [default: the git setting itlives.player]",
)
@click.option("--print-key", is_flag=True, help="Print your key, to carry it to another device.")
@click.option(
    "--import-key",
    is_flag=True,
    help="Ask for the key from another device, or read it from standard input, and keep it.",
)
@shared.JSON
@click.pass_obj
def notes(
    directory: Path,
    game: str | None,
    player: str | None,
    print_key: bool,
    import_key: bool,
    as_json: bool,
) -> None:
    """Show your role, hand and notes in a game with secrets.

    It also says what the game waits for. It reads your clone, so run "git pull" first.

    Your notes open only with your key. "itlives move" makes that key when you enter, and keeps it
    in ~/.config/itlives. Without it, this command exits 1 and says how to get your notes back.
    Nothing is shown in a workflow, because anyone can read a workflow's output.

    \b
      itlives notes
      itlives notes --print-key     to go on playing from your phone
      itlives notes --import-key    if you entered from your phone
    """
    from itlives.cli.run import notes as run

    if print_key + import_key + as_json > 1:
        raise click.UsageError("Give only one of --print-key, --import-key and --json.")
    reader = run.find_reader(directory, game, player)
    if print_key:
        run.print_key(reader)
    elif import_key:
        run.import_key(reader)
    else:
        sys.exit(0 if run.show_notes(reader, as_json) else 1)
