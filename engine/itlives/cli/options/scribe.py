"""The options and help of `itlives scribe`."""

import sys
from pathlib import Path
from typing import Any

import click

from itlives.cli.options import shared

_KEYS = click.argument("words", metavar="[KEY=VALUE]...", nargs=-1)
_GAME = click.option(
    "--game", metavar="NAME", help="The Subgame.  [default: the one that awaits a Scribe]"
)


@click.group()
def scribe() -> None:
    """Do the work of a Scribe, who opens sealed orders.

    Every key is derived from one secret. A Scribe's first step makes that secret and keeps it in
    ~/.config/itlives, unless SCRIBE_SECRET already holds one. The commands next, open, freeze and
    reveal each write a Move for you to send, as "itlives move" does. A game with secrets, such as
    Mafia, needs only next.

    \b
      itlives scribe next --send        whichever step is due
      itlives scribe open --commit      when a phase waits to be opened
      itlives scribe read
      itlives scribe freeze --commit
      itlives scribe reveal --commit    after the freeze has landed
    """


@scribe.command("next")
@_KEYS
@_GAME
@click.option(
    "--give-up",
    is_flag=True,
    help='After "restart-phase", declare that the secret is lost. That makes the contest void.',
)
@shared.write_options
@click.pass_obj
def next_step(
    directory: Path, /, game: str | None, words: tuple[str, ...], give_up: bool, **options: Any
) -> None:
    """Do the Scribe's step that is due.

    In a game with secrets, the steps are to commit to a secret, deal, announce each phase, return
    lost keys and reveal the secret. It fetches the game's branch, and writes nothing until all
    that the step depends on has played there. In any other game it does open, freeze or reveal.
    """
    from itlives.cli.run.scribe import write_step

    is_written = write_step(directory, None, game, words, shared.WriteOptions(**options), give_up)
    sys.exit(0 if is_written else 1)


@scribe.command("open")
@_KEYS
@_GAME
@shared.write_options
@click.pass_obj
def open_phase(
    directory: Path, /, game: str | None, words: tuple[str, ...], **options: Any
) -> None:
    """Open a sealed phase, or end Creation in Rumble.

    The Move publishes the key that players seal their orders with. Each KEY=VALUE is an extra key
    of the Move, such as "say".
    """
    from itlives.cli.run.scribe import write_step

    sys.exit(0 if write_step(directory, "open", game, words, shared.WriteOptions(**options)) else 1)


@scribe.command()
@_GAME
@shared.JSON
@click.pass_obj
def read(directory: Path, game: str | None, as_json: bool) -> None:
    """Show the sealed orders that have landed so far.

    It needs the Scribe's secret, and writes nothing.
    """
    from itlives.cli.run.scribe import show_orders

    show_orders(directory, game, as_json)


@scribe.command()
@_KEYS
@_GAME
@shared.write_options
@click.pass_obj
def freeze(directory: Path, /, game: str | None, words: tuple[str, ...], **options: Any) -> None:
    """Stop taking orders, and seal your own if you fight.

    Give your own orders as KEY=VALUE. At a terminal, it asks for them if you give none.

    \b
      itlives scribe freeze defense=40 attack=bob:60
      itlives scribe freeze use=veto
    """
    from itlives.cli.run.scribe import write_step

    sys.exit(
        0 if write_step(directory, "freeze", game, words, shared.WriteOptions(**options)) else 1
    )


@scribe.command()
@_KEYS
@_GAME
@shared.write_options
@click.pass_obj
def reveal(directory: Path, /, game: str | None, words: tuple[str, ...], **options: Any) -> None:
    """Publish the phase's key, and open the next phase.

    It fetches the game's branch, and writes nothing until the freeze has played there. If anyone
    used a Power that is written in prose, give its effects in the key "adjust". Use --dry-run to
    see the result first.

    \b
      itlives scribe reveal adjust="[{power: s2, target: bob, energy: -5, reason: Hexed.}]"
    """
    from itlives.cli.run.scribe import write_step

    sys.exit(
        0 if write_step(directory, "reveal", game, words, shared.WriteOptions(**options)) else 1
    )


@scribe.command()
@click.pass_obj
def secret(directory: Path) -> None:
    """Print the Scribe's secret, and make one if there is none.

    \b
    To give it to the workflows:
      itlives scribe secret | gh secret set SCRIBE_SECRET
    """
    from itlives.cli.run.scribe import show_secret

    show_secret(directory)
