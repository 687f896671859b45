"""Finding and loading the game's MkDocs configuration, for `build`, `export` and `serve`."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import mkdocs
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from itlives.admin.setup.starter import write_default_config
from itlives.cli.site_builder import find_config
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError


@contextmanager
def using_mkdocs(directory: Path, log_level: int) -> Iterator[str]:
    """Yield the path of the game's configuration file, or of a default one if it has none.

    Inside the block, MkDocs logs to standard error, and its errors become `CommandError`.
    """
    root = Repository(directory).root
    # Material would say at each build that its support is ending. The manual covers that.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logger = logging.getLogger(mkdocs.__name__)  # Under ProperDocs, the name is its own.
    logger.setLevel(log_level)
    logger.addHandler(logging.StreamHandler())
    logger.getChild("plugins.itlives").setLevel(logging.INFO)
    with tempfile.TemporaryDirectory() as scratch:
        try:
            yield str(find_config(root) or write_default_config(root, Path(scratch)))
        except UnicodeDecodeError:
            raise CommandError("A file is not UTF-8 text. Save it again as UTF-8.") from None
        except MkDocsException as error:
            raise CommandError(f"The site was not built. {error.message.strip()}") from None


def load_site_config(config_file: str, strict: bool = False) -> MkDocsConfig:
    """Load the configuration. Raise `CommandError` if it lacks the itlives plugin."""
    config = load_config(config_file, strict=strict or None)
    if "itlives" not in config.plugins:
        raise CommandError(
            f'{config_file} leaves the game out of the site. Add "- itlives" under "plugins:".'
        )
    return config
