"""The options and help of `itlives sign`."""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@shared.SIGN_WITH
@click.option(
    "--send", is_flag=True, help="Check each file, and send it instead of writing FILE.sig."
)
@click.pass_obj
def sign(directory: Path, files: tuple[Path, ...], sign_with: Path | None, send: bool) -> None:
    """Sign Move files that you wrote by hand.

    Each FILE must already be at its final path under moves/. Its signature is written to FILE.sig.
    Commit the two files together. With --send, a FILE may be anywhere, such as a download from the
    Play page. Then it exits 1 if a Move would be refused.
    """
    from itlives.cli.run.sign import sign_and_send, sign_files

    if send:
        sys.exit(0 if sign_and_send(directory, files, sign_with) else 1)
    sign_files(directory, files, sign_with)
