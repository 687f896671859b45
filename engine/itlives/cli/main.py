"""The `itlives` command, and what it makes of an error."""

import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from itlives.cli.commands import (
    bots,
    deck,
    founding,
    playing,
    reading,
    scribe,
    shelley,
    site,
    workflow,
)
from itlives.errors import UnusableError
from itlives.garbage import collect_seldom
from itlives.language.words import safe_line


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
            raise _Unusable(safe_line(str(error))) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise _Unusable(safe_line(f"{where}{error.strerror or error}.")) from None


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

    The exit status is 0 for success, 1 where a check says no, and 2 for wrong use or an unusable
    repository.
    """
    collect_seldom()
    # Or pydantic would search every installed package for plugins, which no Move should meet.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    context.obj = directory


for command in (
    *(founding.init, founding.setup, founding.upgrade, founding.doctor),
    *(reading.state, reading.log, reading.verify),
    *(playing.move, playing.sign, playing.check),
    *(shelley.land, shelley.roll, shelley.recast, shelley.day),
    *(scribe.scribe, deck.deck),
    *(site.build, site.export, site.serve),
    *(bots.bots, bots.estimate, bots.simulate),
    workflow.workflow,
):
    main.add_command(command)
