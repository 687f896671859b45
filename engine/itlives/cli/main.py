"""The commands and their options. Each imports its work when it runs, so that `--help` is quick."""

import gc
import io
import re
import sys
from pathlib import Path
from typing import Any

import click

from itlives.errors import UnusableError
from itlives.language.words import printable

_JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
_AT = click.option("--at", metavar="REV", help="Replay only as far as this commit.")


def _address(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    host, _, port = text.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise click.BadParameter("End it with a port from 1 to 65535, as in 127.0.0.1:8001.")
    return f"{host or '127.0.0.1'}:{port}"


class _Unusable(click.ClickException):
    exit_code = 2


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except UnusableError as error:
            raise _Unusable(printable(str(error))) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise _Unusable(printable(f"{where}{error.strerror or error}.")) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "directory",
    metavar="DIR",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Work as if started in DIR.",
)
@click.version_option(package_name="itlives")
@click.pass_context
def main(context: click.Context, directory: Path) -> None:
    """Run a game of It Lives! that is played in a git repository.

    Players add Moves as YAML files under moves/. These commands replay the commits that added
    them; there is no other state.

    \b
    A first game:
      itlives init my-game --shelley mary
      itlives -C my-game serve

    The exit status is 0 for success, and 2 for wrong use or an unusable repository.
    """
    # A replay keeps nearly all that it makes, so looking for garbage often only slows it.
    gc.set_threshold(100_000)
    context.obj = directory


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--shelley", metavar="LOGIN", required=True, help="The game master's forge login.")
@click.option(
    "--dice",
    type=click.Choice(["shelley", "open"], case_sensitive=False),
    default="shelley",
    show_default=True,
    help='shelley: cast by "itlives roll" after a Move lands. '
    "open: fixed by a public seed, so anyone can look ahead.",
)
@click.option("--seed", metavar="TEXT", help="The seed of open dice.  [default: a random one]")
@click.option("--title", metavar="TEXT", default="It Lives!", show_default=True, help="Its name.")
@click.pass_obj
def init(
    directory: Path, folder: Path, shelley: str, dice: str, seed: str | None, title: str
) -> None:
    """Found a new game in its own repository.

    DIR is made if it is missing, and must otherwise be empty or a repository with no commits.
    """
    from itlives.cli.init import init_game

    init_game(directory / folder, shelley, dice, seed, title)


@main.command()
@_JSON
@_AT
@click.pass_obj
def state(directory: Path, as_json: bool, at: str | None) -> None:
    """Show the players, Creatures, Market and Slab.

    Only committed Moves count. Notices about the others go to standard error.
    """
    from itlives.cli.show import show_state

    show_state(directory, at, as_json)


@main.command()
@_JSON
@_AT
@click.pass_obj
def log(directory: Path, as_json: bool, at: str | None) -> None:
    """Show every Move and what came of it.

    Each Move is played, refused or waiting for dice. The JSON also has its dice and events.
    """
    from itlives.cli.show import show_log

    show_log(directory, at, as_json)


@main.command()
@_JSON
@click.pass_obj
def roll(directory: Path, as_json: bool) -> None:
    """Cast the dice for the waiting Moves.

    Commits a "roll" Move in the Shelley's name, and shows what came of the Moves that it served.
    If none is waiting, it does nothing.
    """
    from itlives.cli.roll import roll_dice

    roll_dice(directory, as_json)


@main.command()
@click.option("--strict", is_flag=True, help="Fail on a warning, such as a broken link.")
@click.pass_obj
def build(directory: Path, strict: bool) -> None:
    """Build the site into site/.

    "mkdocs build" does the same.
    """
    from itlives.cli.publish import build_site

    build_site(directory, strict)


@main.command()
@click.option(
    "-a",
    "--address",
    metavar="[HOST:]PORT",
    callback=_address,
    help="Where to listen.  [default: 127.0.0.1:8000]",
)
@click.pass_obj
def serve(directory: Path, address: str | None) -> None:
    """Serve the site, and rebuild it at each commit.

    "mkdocs serve" does the same. Stop it with Ctrl-C.
    """
    from itlives.cli.publish import serve_site

    serve_site(directory, address)
