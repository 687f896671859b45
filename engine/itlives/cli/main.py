"""The commands and their options. Each imports its work when it runs, so that `--help` is quick."""

import io
import sys
from pathlib import Path
from typing import Any

import click

from itlives.cli import bots, options
from itlives.cli import shelley as daily
from itlives.cli.deck import deck
from itlives.cli.opening import opened
from itlives.cli.scribe import scribe
from itlives.cli.workflow import workflow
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
    context.obj = directory


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--shelley", metavar="LOGIN", required=True, help="The game master's forge login.")
@click.option(
    "--dice",
    type=click.Choice(["shelley", "drand", "open"], case_sensitive=False),
    default="shelley",
    show_default=True,
    help='shelley: cast by "itlives roll" after a Move lands. '
    "drand: from a public beacon, a minute after a Move lands, so not even the Shelley picks them. "
    "open: fixed by a public seed, so anyone can look ahead.",
)
@click.option("--seed", metavar="TEXT", help="The seed of open dice.  [default: a random one]")
@click.option("--title", metavar="TEXT", default="It Lives!", show_default=True, help="Its name.")
@click.option(
    "--github",
    metavar="OWNER/NAME",
    help="Where it will be on GitHub, for links.  [default: its remote, or else LOGIN/DIR]",
)
@click.pass_obj
def init(
    directory: Path,
    folder: Path,
    shelley: str,
    dice: str,
    seed: str | None,
    title: str,
    github: str | None,
) -> None:
    """Found a new game in its own repository.

    DIR is made if it is missing. Otherwise it must be empty, a repository with no commits, or a
    fork of the engine's repository, whose exhibition the new game then replaces.
    """
    from itlives.cli.init import init_game

    init_game(directory / folder, shelley, dice, seed, title, github)


@main.command()
@click.option(
    "--contributions/--no-contributions",
    default=None,
    help="Whether the check passes a pull request that leaves moves/ alone.  [default: as it is]",
)
@click.pass_obj
def setup(directory: Path, contributions: bool | None) -> None:
    """Give the game this engine and its workflows.

    Commits them in place of the old ones, with any other file that "init" writes and the game
    lacks. Run it after an upgrade of the engine, or after renaming the game's branch.
    """
    from itlives.cli.init import set_up

    set_up(directory, contributions)


@main.command()
@click.option("--offline", is_flag=True, help="Ask neither the remote nor GitHub.")
@options.JSON
@click.pass_obj
def doctor(directory: Path, offline: bool, as_json: bool) -> None:
    """Find mistakes in the game's set-up.

    It looks at the game, its files, its remote and its settings on GitHub, where a token in
    GH_TOKEN lets it see more. It exits 1 on an error, and 0 on mere warnings.
    """
    from itlives.cli.doctor import examine

    sys.exit(not examine(directory, offline, as_json))


@main.command()
@options.JSON
@options.AT
@click.pass_obj
def state(directory: Path, as_json: bool, at: str | None) -> None:
    """Show the players, Creatures, Market and Slab.

    Only committed Moves count. Notices about the others go to standard error.
    """
    repository = opened(directory, at)
    from itlives.cli.show import show_state

    show_state(repository, at, as_json)


@main.command()
@options.JSON
@options.AT
@click.pass_obj
def log(directory: Path, as_json: bool, at: str | None) -> None:
    """Show every Move and what came of it.

    Each Move is played, refused or waiting for dice. The JSON also has its dice and events.
    """
    repository = opened(directory, at)
    from itlives.cli.show import show_log

    show_log(repository, at, as_json)


@main.command(context_settings={"ignore_unknown_options": True})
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


@main.command()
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


@main.command()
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


for command in (daily.land, daily.roll, daily.recast, daily.day, scribe, deck):
    main.add_command(command)


@main.command()
@click.option("--since", metavar="REV", help="The last published commit.  [default: the site's]")
@click.option("--site", metavar="URL|DIR", help="A published site, whose JSON is compared.")
@click.option(
    "--github", metavar="OWNER/NAME", help="Ask it when each landing with a beacon was pushed."
)
@options.JSON
@click.pass_obj
def verify(
    directory: Path, since: str | None, site: str | None, github: str | None, as_json: bool
) -> None:
    """Audit the game, and what was published.

    It replays from nothing, and checks every roll and signature. It exits 1 if the history has been
    rewritten since REV, and then prints the repair. It also does if the site's JSON is not this
    game's, or if GitHub got a landing only after its beacon was out.
    """
    repository = opened(directory)
    from itlives.cli.verify import verify_game

    sys.exit(not verify_game(repository, directory, since, site, github, as_json))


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
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.pass_obj
def export(directory: Path, folder: Path) -> None:
    """Write the site as plain files, for another builder.

    DIR gets Markdown pages, their assets and a mkdocs.yml that needs no plugin of this game's. It
    must be new, empty or an earlier export.
    """
    from itlives.cli.publish import export_site

    export_site(directory, directory / folder)


@main.command()
@click.option(
    "-a",
    "--address",
    metavar="[HOST:]PORT",
    callback=options.address,
    help="Where to listen.  [default: 127.0.0.1:8000]",
)
@click.pass_obj
def serve(directory: Path, address: str | None) -> None:
    """Serve the site, and rebuild it at each commit.

    "mkdocs serve" does the same. Stop it with Ctrl-C.
    """
    from itlives.cli.publish import serve_site

    serve_site(directory, address)


for command in (bots.bots, bots.estimate, bots.simulate, workflow):
    main.add_command(command)
