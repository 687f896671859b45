"""The options and help of `itlives serve`."""

import re
from pathlib import Path

import click


def _parse_address(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> str | None:
    if text is None:
        return None
    host, _, port = text.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise click.BadParameter("End it with a port from 1 to 65535, as in 127.0.0.1:8001.")
    return f"{host or '127.0.0.1'}:{port}"


@click.command()
@click.option(
    "-a",
    "--address",
    metavar="[HOST:]PORT",
    callback=_parse_address,
    help="The address to listen on.  [default: 127.0.0.1:8000]",
)
@click.pass_obj
def serve(directory: Path, address: str | None) -> None:
    """Serve the site locally, and rebuild it at each commit.

    Stop it with Ctrl-C. "mkdocs serve" does the same.
    """
    from itlives.cli.site_builder import choose_builder

    choose_builder(directory)
    from itlives.cli.run.serve import serve_site

    serve_site(directory, address)
