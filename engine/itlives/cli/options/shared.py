"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import click

from itlives.rules.words import is_utf8, safe_line

_Command = Callable[..., None]

FOLDER = click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
JSON = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
AT = click.option("--at", metavar="REV", help="Replay the game only up to this commit.")
GAME = click.option("--game", metavar="NAME", help="The Subgame to play.  [default: it-lives]")
PUSH = click.option(
    "--push/--no-push",
    default=None,
    help="Whether to fetch first, and to push before any dice are shown.  "
    "[default: push if the game has a remote]",
)
SIGN_WITH = click.option(
    "--sign-with",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The SSH key to sign with.  [default: your registered key, from ~/.ssh or your agent]",
)
COMMIT = click.option("--commit", is_flag=True, help="Commit the file on the checked-out branch.")
DRY_RUN = click.option(
    "--dry-run", is_flag=True, help="Show the file and the Move's odds, and write nothing."
)
SEND = click.option(
    "--send",
    is_flag=True,
    help="Fetch the game, check the Move against it, and send it: as an issue, or as a branch if "
    "the game has no forge.",
)
SITE = click.option(
    "--site",
    metavar="URL",
    envvar="SITE_URL",
    help="The published site, for links. SITE_URL may give it instead.",
)
CONTRIBUTIONS = click.option(
    "--contributions",
    is_flag=True,
    help="Pass a pull request that changes nothing in moves/, without judging it.",
)


class WriteOptions(NamedTuple):
    """The options of every command that writes a Move. `dry_run` overrides the others."""

    commit: bool
    dry_run: bool
    sign_with: Path | None
    send: bool


def write_options(command: _Command) -> _Command:
    """Add the options that make up `WriteOptions` to a command."""
    return COMMIT(SEND(DRY_RUN(SIGN_WITH(command))))


def link_options(command: _Command) -> _Command:
    """Add the options that `cli.link_options.parse_links` reads to a command."""
    repo_url = click.option(
        "--repo-url", metavar="URL", help="The web address of the game's repository."
    )
    forge = click.option(
        "--forge",
        type=click.Choice(["github", "gitea", "forgejo"], case_sensitive=False),
        help="The kind of forge that --repo-url is on.  [default: guessed from the host's name]",
    )
    site_url = click.option(
        "--site-url",
        metavar="URL",
        help="The web address of the game's site, for links.  [default: GitHub Pages, on GitHub]",
    )
    return repo_url(forge(site_url(command)))


def strategy_option(default: str) -> Callable[[_Command], _Command]:
    """Return the option --strategy. `default` says in words which strategies play without it."""
    text = f"A strategy for the bots. Repeat it for more.  [default: {default}]"
    return click.option("--strategy", "strategies", metavar="NAME", multiple=True, help=text)


def parse_as(field: str) -> Callable[[click.Context, click.Parameter, str | None], str | None]:
    """Return a callback that parses an option with the function `field` of `rules.fields`."""

    def parse(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
        from itlives.rules import fields
        from itlives.rules.refusal import Refusal

        try:
            if text and not is_utf8(text):
                raise click.BadParameter("It is not UTF-8 text. Type it again.")
            return None if text is None else str(getattr(fields, field)(text))
        except Refusal as refusal:
            reason = refusal.reason if text and text.strip() else "It is blank."
            raise click.BadParameter(safe_line(reason)) from None

    return parse
