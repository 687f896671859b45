"""The commands for the site."""

from pathlib import Path

import click

from itlives.cli.commands import options


@click.command()
@click.option("--strict", is_flag=True, help="Fail on a warning, such as a broken link.")
@click.pass_obj
def build(directory: Path, strict: bool) -> None:
    """Build the site into site/.

    "mkdocs build" does the same.
    """
    from itlives.cli.publish import build_site

    build_site(directory, strict)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.pass_obj
def export(directory: Path, folder: Path) -> None:
    """Write the site as plain files, for another builder.

    DIR gets Markdown pages, their assets and a mkdocs.yml that needs no plugin of this game's. It
    must be new, empty or an earlier export.
    """
    from itlives.cli.publish import export_site

    export_site(directory, directory / folder)


@click.command()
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
