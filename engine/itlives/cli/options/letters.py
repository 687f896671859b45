"""The options and help of `itlives letters`."""

import sys
from pathlib import Path
from typing import Any

import click

from itlives.cli.options import shared


@click.command()
@click.argument("text", required=False)
@click.option("--to", metavar="POWER", help="Write a letter to this power.")
@click.option("--with", "other", metavar="POWER", help="Show only your letters with this power.")
@click.option(
    "--contest",
    metavar="N",
    type=click.IntRange(min=1),
    help="Show the letters of this game.  [default: the latest]",
)
@click.option(
    "--player",
    metavar="LOGIN",
    callback=shared.parse_as("login"),
    help="Your login.  [default: the git setting itlives.player]",
)
@click.option("--print-key", is_flag=True, help="Print your keys, to carry them to another device.")
@click.option(
    "--import-key",
    is_flag=True,
    help="Ask for a key from another device, or read it from standard input, and keep it.",
)
@shared.JSON
@shared.write_options
@click.pass_obj
def letters(
    directory: Path,
    /,
    text: str | None,
    to: str | None,
    other: str | None,
    contest: int | None,
    player: str | None,
    print_key: bool,
    import_key: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Read and write sealed letters in Diplomacy.

    It shows your letters, oldest first. It reads your clone, so run "git pull" first.

    With --to, it seals TEXT and writes the Move that carries it. Without TEXT, it asks for the
    letter, or reads it from standard input. Everyone sees who wrote to whom, and no one else can
    ever read the text.

    Letters open only with your key. "itlives move" makes that key when you enter or take over a
    power, and keeps it in ~/.config/itlives. If this machine lacks it, this command exits 1 and
    says what to do. It does not run in a workflow, because anyone can read a workflow's output.

    \b
      itlives letters
      itlives letters --to germany "Shall we leave Burgundy empty?" --send
      itlives letters --print-key     to go on writing from your phone
      itlives letters --import-key    if you entered from your phone
    """
    from itlives.cli.run import letters as run

    is_reading = bool(other or contest or as_json)
    if (to is not None) + print_key + import_key + is_reading > 1:
        raise click.UsageError("Do one thing at a time: read, --to, --print-key or --import-key.")
    if to is None and (text is not None or any(options.values())):
        raise click.UsageError("To write a letter, name its reader with --to POWER.")
    login = run.find_login(directory, player)
    if to is not None:
        sys.exit(0 if run.write(directory, login, to, text, shared.WriteOptions(**options)) else 1)
    elif print_key:
        run.print_keys(directory, login)
    elif import_key:
        run.import_key(directory, login)
    else:
        sys.exit(0 if run.show(directory, login, other, contest, as_json) else 1)
