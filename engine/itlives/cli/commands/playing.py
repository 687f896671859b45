"""The commands that write, sign and judge a player's Moves."""

import sys
from pathlib import Path

import click

from itlives.cli.commands import options
from itlives.cli.opening import opened


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("words", metavar="[MOVE] [KEY=VALUE]...", nargs=-1)
@click.option(
    "--preset", metavar="NAME", help='Ready-made keys, such as "monster" for start-round.'
)
@options.COMMIT
@options.DRY_RUN
@options.SIGN_WITH
@click.pass_obj
def move(
    directory: Path,
    words: tuple[str, ...],
    preset: str | None,
    commit: bool,
    dry_run: bool,
    sign_with: Path | None,
) -> None:
    """Write a Move file, after checking it.

    With no MOVE it asks for everything, and lists the legal choices. At a terminal it also asks
    for a key that is missing. The player is "player=LOGIN", or else git's setting itlives.player.
    If they have registered a key, it signs the file. Secret orders are checked, and then sealed.

    \b
      itlives move
      itlives move attack target=bob say="Have at you!"
      itlives move start-round --preset monster --commit
      itlives move allocate defense=40 attack=bob:20,carol:10 use=s1
      itlives move register-key key=~/.ssh/id_ed25519.pub
    """
    from itlives.cli.move import write_move

    action = options.action(commit, dry_run)
    sys.exit(not write_move(directory, words, preset, sys.stdin.isatty(), action, sign_with))


@click.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@options.SIGN_WITH
@click.pass_obj
def sign(directory: Path, files: tuple[Path, ...], sign_with: Path | None) -> None:
    """Sign Move files that you wrote by hand.

    Each must be at its final path under moves/. Commit its .sig file together with it.
    """
    from itlives.cli.sign import sign_files

    sign_files(directory, files, sign_with)


@click.command()
@click.option("--base", metavar="REV", required=True, help="The game's branch, as it is now.")
@click.option("--head", metavar="REV", required=True, help="The pull request's last commit.")
@click.option(
    "--actor",
    metavar="LOGIN",
    required=True,
    callback=options.read_as("login"),
    help="Who opened it.",
)
@click.option(
    "--actor-id",
    metavar="NUMBER",
    callback=options.read_as("forge_id"),
    help="Their account's id on the forge.",
)
@options.CONTRIBUTIONS
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "markdown", "annotations"], case_sensitive=False),
    default="text",
    show_default=True,
    help="Annotations are in the form that GitHub's runner reads.",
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
    form: str,
    as_json: bool,
) -> None:
    """Judge a pull request, and show its odds.

    It exits 1 if the pull request speaks for someone else, touches what it may not in any commit,
    or holds an unreadable or illegal Move. Nothing in it is checked out or run.
    """
    repository = opened(directory, base)
    from itlives.check.verdict import Actor
    from itlives.cli.check import check_pull_request

    sender, form = Actor(actor, actor_id), "json" if as_json else form
    sys.exit(not check_pull_request(repository, base, head, sender, contributions, form))
