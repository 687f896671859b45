"""The options and help of `itlives sign`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@shared.SIGN_WITH
@click.pass_obj
def sign(directory: Path, files: tuple[Path, ...], sign_with: Path | None) -> None:
    """Sign Move files that you wrote by hand.

    Each FILE must already be at its final path under moves/. Its signature is written to FILE.sig.
    Commit the two files together.
    """
    from itlives.cli.run.sign import sign_files

    sign_files(directory, files, sign_with)
