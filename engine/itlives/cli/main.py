"""The `itlives` command: the list of its subcommands, and how errors are reported."""

import importlib
import io
import os
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import click

from itlives.history.gc_settings import collect_seldom
from itlives.ledger.errors import CommandError
from itlives.rules.words import safe_line

# Each summary repeats the first line of the command's help, so that the list needs no imports.
_SUMMARIES = {
    "init": "Start a new game in its own repository.",
    "setup": "Commit this engine and its workflows to the game.",
    "upgrade": "Upgrade the game to the newest edition of the rules.",
    "doctor": "Find mistakes in the game's setup.",
    "state": "Show the players, Creatures, Market and Slab.",
    "log": "Show every Move and its result.",
    "verify": "Audit the game's history and its published site.",
    "move": "Check a Move, and write it to a file.",
    "notes": "Show your role, hand and notes in a game with secrets.",
    "letters": "Read and write sealed letters in Diplomacy.",
    "sign": "Sign Move files that you wrote by hand.",
    "check": "Check a pull request, and show the odds of its Moves.",
    "sync": "Do all that is due: land, roll, begin the Nday, build, comment.",
    "inbox": "List the Moves that wait to land, each with its verdict.",
    "land": "Check a player's branch, merge it, roll, and push.",
    "roll": "Cast the dice for the waiting Moves.",
    "recast": "Cast the Shelley's dice where drand's can't be used.",
    "day": "Begin today's Nday.",
    "scribe": "Do the work of a Scribe, who opens sealed orders.",
    "deck": "Show, download, upload or migrate a Sourcery deck.",
    "adjudicate": "Try anyone's orders in Diplomacy, and show what would happen.",
    "build": "Build the game's site.",
    "export": "Write the site as plain files, for another site builder.",
    "serve": "Serve the site locally, and rebuild it at each commit.",
    "bots": "Let the seated bots make their Moves now.",
    "estimate": "Estimate how long a Round takes, and who wins it.",
    "simulate": "Make a new repository with a game that bots have played.",
    "workflow": "Run one step of the game's GitHub workflows.",
}


class _CannotRun(click.ClickException):
    """The command was used wrongly, or the repository can't be used."""

    exit_code = 2


class _LazyGroup(click.Group):
    """A group that imports a command only when it is used.

    `commands` holds placeholders, for the list in the help and for suggestions after a typo.
    """

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            return None
        module = importlib.import_module(f"itlives.cli.options.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_SUMMARIES.items()))

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command, and turn each expected error into one line and exit status 2."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except CommandError as error:
            raise _CannotRun(safe_line(str(error))) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise _CannotRun(safe_line(f"{where}{error.strerror or error}.")) from None


@click.group(
    cls=_LazyGroup,
    commands=[click.Command(name) for name in _SUMMARIES],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "-C",
    "directory",
    metavar="DIR",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Run as if started in DIR.",
)
@click.version_option(package_name="itlives")
@click.pass_context
def main(context: click.Context, directory: Path) -> None:
    """Run a game of It Lives! that is played in a git repository.

    Players add Moves as YAML files under moves/. These commands replay the commits that added
    those files. The game has no other state.

    \b
    To start a game and look at it:
      itlives init my-game --shelley mary
      itlives -C my-game serve

    The exit status is 0 for success, 1 if a check fails or a Move would be refused, and 2 if the
    command was used wrongly or the repository can't be used.
    """
    collect_seldom()
    _disable_pydantic_plugins()
    context.obj = directory


def _disable_pydantic_plugins() -> None:
    """Stop pydantic from searching every installed package. No plugin should see a Move."""
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    # Its loader would still import `importlib.metadata`, which takes 5% of a short command.
    loader: Any = SimpleNamespace(get_plugins=tuple)
    sys.modules.setdefault("pydantic.plugin._loader", loader)
