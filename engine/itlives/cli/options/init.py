"""The options and help of `itlives init`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@shared.FOLDER
@click.option(
    "--shelley",
    metavar="LOGIN",
    required=True,
    help="The forge login of the Shelley, who runs the game.",
)
@click.option(
    "--dice",
    type=click.Choice(["shelley", "drand", "open"], case_sensitive=False),
    default="shelley",
    show_default=True,
    help='Where the dice come from. shelley: "itlives roll" casts them after a Move lands. '
    "drand: a public beacon decides them a minute after a Move lands, so not even the Shelley can "
    "pick them. open: a public seed fixes them, so anyone can look ahead.",
)
@click.option("--seed", metavar="TEXT", help="The seed for --dice open.  [default: a random one]")
@click.option(
    "--title", metavar="TEXT", default="It Lives!", show_default=True, help="The game's title."
)
@click.option(
    "--binding-votes",
    is_flag=True,
    help="Let the players' votes decide each Change. Without this, they only advise the Shelley.",
)
@shared.link_options
@click.option(
    "--github",
    metavar="OWNER/NAME",
    help="A short way to write --repo-url for GitHub.  [default: its remote, or else LOGIN/DIR]",
)
@click.option(
    "--edition", metavar="N", type=int, help="The edition of the rules.  [default: the newest]"
)
@click.pass_obj
def init(
    directory: Path,
    folder: Path,
    shelley: str,
    dice: str,
    seed: str | None,
    title: str,
    binding_votes: bool,
    github: str | None,
    edition: int | None,
    repo_url: str | None,
    forge: str | None,
    site_url: str | None,
) -> None:
    """Start a new game in its own repository.

    DIR is the game's folder, and is created if it is missing. If it exists, it must be empty, a
    repository with no commits, or a fork of the engine's repository. In a fork, the new game
    replaces the exhibition game.
    """
    from itlives.cli.link_options import parse_links
    from itlives.cli.run.init import init_game
    from itlives.history.forge_address import ForgeAddress

    if github is not None:
        if repo_url is not None:
            raise click.UsageError("--github and --repo-url both name the repository. Give one.")
        repo_url = ForgeAddress.from_github_option(github).url
    links = parse_links(repo_url, forge, site_url)
    init_game(directory / folder, shelley, dice, seed, title, links, edition, binding_votes)
