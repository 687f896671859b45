"""Running `itlives serve`."""

import errno
import logging
from pathlib import Path

from mkdocs.commands.serve import serve

from itlives.cli.mkdocs_config import load_site_config, using_mkdocs
from itlives.ledger.errors import CommandError


def serve_site(directory: Path, address: str | None) -> None:
    with using_mkdocs(directory, logging.INFO) as config_file:
        load_site_config(config_file)  # Report a bad configuration before the server starts.
        try:
            serve(config_file, dev_addr=address)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EADDRNOTAVAIL, errno.EACCES):
                raise
            raise CommandError(
                f"The site can't be served there: {error.strerror}. "
                "Choose another address, as in --address 127.0.0.1:8001."
            ) from None
