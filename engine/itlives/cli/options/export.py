"""The options and help of `itlives export`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@shared.FOLDER
@click.pass_obj
def export(directory: Path, folder: Path) -> None:
    """Write the site as plain files, for another site builder.

    DIR gets the Markdown pages, their assets, and a mkdocs.yml that does not need the itlives
    plugin. DIR must be new, empty or an earlier export.
    """
    from itlives.cli.run.export import export_site

    export_site(directory, directory / folder)
