"""The options and help of `itlives move`."""

import sys
from pathlib import Path
from typing import Any

import click

from itlives.cli.options import shared


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="[MOVE] [KEY=VALUE]...", nargs=-1)
@click.option(
    "--preset",
    metavar="NAME",
    help='Use a ready-made set of keys, such as "monster" for start-round.',
)
@shared.write_options
@click.pass_obj
def move(directory: Path, /, words: tuple[str, ...], preset: str | None, **options: Any) -> None:
    """Check a Move, and write it to a file.

    MOVE is the Move's name, and each KEY=VALUE is one of its keys. With no MOVE, it asks for
    everything and lists the legal choices. At a terminal, it also asks for any missing key.

    The player is given by "player=LOGIN", or else by the git setting itlives.player. If that player
    has registered an SSH key, the file is signed. Secret orders are checked and then sealed. If the
    Move would be refused, nothing is written and it exits 1.

    When you enter a game with secrets, it makes the key to your notes, and keeps it in
    ~/.config/itlives. See "itlives notes".

    \b
      itlives move
      itlives move attack target=bob say="Have at you!"
      itlives move loot --send
      itlives move start-round --preset monster --commit
      itlives move allocate defense=40 attack=bob:20,carol:10 use=s1
      itlives move play game=chess san=Nf3 replies="if Nc6, then Bb5"
      itlives move register-key key=~/.ssh/id_ed25519.pub
    """
    from itlives.cli.run.move import make_move

    sys.exit(0 if make_move(directory, words, preset, shared.WriteOptions(**options)) else 1)
