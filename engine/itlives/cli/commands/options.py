"""The options that several commands share, and how their values are read."""

import re
from collections.abc import Callable
from pathlib import Path

import click

from itlives.language.words import is_utf8, safe_line

JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
AT = click.option("--at", metavar="REV", help="Replay only as far as this commit.")


PUSH = click.option(
    "--push/--no-push",
    default=None,
    help="Fetch first, and push before any dice are shown.  [default: if the game has a remote]",
)
SIGN_WITH = click.option(
    "--sign-with",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your SSH key.  [default: the registered one, from ~/.ssh or your agent]",
)
COMMIT = click.option("--commit", is_flag=True, help="Commit the file on the checked-out branch.")
DRY_RUN = click.option(
    "--dry-run", is_flag=True, help="Show the file and its odds, and write nothing."
)
CONTRIBUTIONS = click.option(
    "--contributions", is_flag=True, help="Pass a pull request that leaves moves/ alone, unjudged."
)


def action(commit: bool, dry_run: bool) -> str:
    return "show" if dry_run else "commit" if commit else "write"


def read_as(field: str) -> Callable[[click.Context, click.Parameter, str | None], str | None]:
    """An option's value is read as that field of a Move would be."""

    def read(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
        from itlives.language import fields
        from itlives.language.refusal import Refusal

        try:
            if text and not is_utf8(text):
                raise click.BadParameter("It is not UTF-8 text. Type it again.")
            return None if text is None else str(getattr(fields, field)(text))
        except Refusal as refusal:
            reason = refusal.reason if text and text.strip() else "It is blank."
            raise click.BadParameter(safe_line(reason)) from None

    return read


def address(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    host, _, port = text.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise click.BadParameter("End it with a port from 1 to 65535, as in 127.0.0.1:8001.")
    return f"{host or '127.0.0.1'}:{port}"
