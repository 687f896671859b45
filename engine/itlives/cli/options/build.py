"""The options and help of `itlives build`."""

from pathlib import Path

import click


@click.command()
@click.option("--strict", is_flag=True, help="Fail on a warning, such as a broken link.")
@click.pass_obj
def build(directory: Path, strict: bool) -> None:
    """Build the game's site.

    The site is written to the folder site/. "mkdocs build" does the same.
    """
    from itlives.cli.site_builder import choose_builder

    choose_builder(directory)
    from itlives.cli.run.build import build_site

    build_site(directory, strict)
