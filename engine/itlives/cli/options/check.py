"""The options and help of `itlives check`."""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared
from itlives.history.gc_settings import never_collect


@click.command()
@click.option("--base", metavar="REV", required=True, help="The current tip of the game's branch.")
@click.option("--head", metavar="REV", required=True, help="The pull request's last commit.")
@click.option(
    "--actor",
    metavar="LOGIN",
    required=True,
    callback=shared.parse_as("login"),
    help="The login of the person who opened the pull request.",
)
@click.option(
    "--actor-id",
    metavar="NUMBER",
    callback=shared.parse_as("forge_id"),
    help="The id of that person's account on the forge.",
)
@shared.CONTRIBUTIONS
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json", "markdown", "annotations"], case_sensitive=False),
    default="text",
    show_default=True,
    help='How to print the verdict. "annotations" is the format that GitHub Actions reads.',
)
@click.option("--json", "as_json", is_flag=True, help="Short for --format json.")
@click.pass_obj
def check(
    directory: Path,
    base: str,
    head: str,
    actor: str,
    actor_id: str | None,
    contributions: bool,
    output_format: str,
    as_json: bool,
) -> None:
    """Check a pull request, and show the odds of its Moves.

    It exits 1 if the pull request has a Move in someone else's name, has a Move that is unreadable
    or illegal, or changes a file that it may not change in any of its commits. Nothing in the pull
    request is checked out or run.
    """
    never_collect()
    from itlives.cli.run.check import check_pull_request

    output_format = "json" if as_json else output_format
    passed = check_pull_request(
        directory, base, head, actor, actor_id, contributions, output_format
    )
    sys.exit(0 if passed else 1)
