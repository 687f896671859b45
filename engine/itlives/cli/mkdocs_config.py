"""Finding and loading the game's MkDocs configuration, for `build`, `export` and `serve`."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from itlives.admin.setup.starter import write_default_config
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError


@contextmanager
def using_mkdocs(directory: Path, log_level: int) -> Iterator[str]:
    """Yield the path of the game's configuration file, or of a default one if it has none.

    Inside the block, MkDocs logs to standard error, and its errors become `CommandError`.
    """
    root = Repository(directory).root
    # Material's warning is about MkDocs 2, which the project's requirements rule out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logger = logging.getLogger("mkdocs")
    logger.setLevel(log_level)
    logger.addHandler(logging.StreamHandler())
    logging.getLogger("mkdocs.plugins.itlives").setLevel(logging.INFO)
    with tempfile.TemporaryDirectory() as scratch:
        files = [path for name in ("mkdocs.yml", "mkdocs.yaml") if (path := root / name).exists()]
        try:
            yield str(files[0] if files else write_default_config(root, Path(scratch)))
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
