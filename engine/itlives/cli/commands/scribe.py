"""The commands of Rumble's Scribe."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from itlives.cli.commands import options

_WORDS = click.argument("words", metavar="[KEY=VALUE]...", nargs=-1)


@click.group()
def scribe() -> None:
    """Do the work of Rumble's Scribe.

    Every key follows from one secret, which "open" makes and keeps in ~/.config/itlives, unless
    SCRIBE_SECRET holds it. A Move is written as by "itlives move", for you to send.

    \b
      itlives scribe open --commit      once a Match, to end Creation
      itlives scribe read
      itlives scribe freeze --commit
      itlives scribe reveal --commit    once the freeze has landed
    """


def _writes(command: Callable[..., None]) -> Callable[..., None]:
    for option in (click.pass_obj, options.SIGN_WITH, options.DRY_RUN, options.COMMIT, _WORDS):
        command = option(command)
    return command


def _write(directory: Path, compose: Any, commit: bool, dry_run: bool, sign_with: Path) -> None:
    from itlives.cli.move import write

    action = options.action(commit, dry_run)
    sys.exit(not write(directory, compose, sys.stdin.isatty(), action, sign_with))


@scribe.command("open")
@_writes
def open_phase(directory: Path, /, words: tuple[str, ...], **given: Any) -> None:
    """End Creation, or open a restarted phase."""
    from itlives.cli.scribe import opening

    _write(directory, partial(opening, words), **given)


@scribe.command()
@options.JSON
@click.pass_obj
def read(directory: Path, as_json: bool) -> None:
    """Show the sealed orders so far. It writes nothing."""
    from itlives.cli.scribe import read

    read(directory, as_json)


@scribe.command()
@_writes
def freeze(directory: Path, /, words: tuple[str, ...], **given: Any) -> None:
    """Take no more orders, and seal your own if you fight.

    \b
      itlives scribe freeze defense=40 attack=bob:60
      itlives scribe freeze use=veto
    """
    from itlives.cli.scribe import freezing

    _write(directory, partial(freezing, words, sys.stdin.isatty()), **given)


@scribe.command()
@_writes
def reveal(directory: Path, /, words: tuple[str, ...], **given: Any) -> None:
    """Publish the key, and open the next phase.

    It fetches the game's branch, and writes nothing until the freeze has played there. Carry out
    any Powers in prose with "adjust", and see what comes of it with --dry-run.

    \b
      itlives scribe reveal adjust="[{power: s2, target: bob, energy: -5, reason: Hexed.}]"
    """
    from itlives.cli.scribe import revealing

    _write(directory, partial(revealing, words), **given)


@scribe.command()
@click.pass_obj
def secret(directory: Path) -> None:
    """Print the secret, after making one if need be.

    \b
      itlives scribe secret | gh secret set SCRIBE_SECRET
    """
    from itlives.cli.scribe import show_secret

    show_secret(directory)
