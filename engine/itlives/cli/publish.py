"""`itlives build`, `export` and `serve`: MkDocs, run on the game's own configuration."""

import errno
import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from itlives.audit.build_guard import BuildGuard
from itlives.errors import UnusableError
from itlives.garbage import abandon, never_collect
from itlives.history.repository import Repository
from itlives.language.words import safe_line
from itlives.site import export
from itlives.site.plugin import LedgerPlugin, settings_in
from itlives.site.publication import Publication
from itlives.site.starter import stand_in_config


def build_site(directory: Path, strict: bool) -> None:
    never_collect()
    with _mkdocs(directory, logging.WARNING) as config_file:
        config = _config(config_file, strict)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    abandon(config)
    print(f"Built the site in {config.site_dir}")


def export_site(directory: Path, folder: Path) -> None:
    from itlives.cli.show import print_notices

    export.check_free(folder)
    with _mkdocs(directory, logging.WARNING) as config_file:
        config = _config(config_file)
        plugin = config.plugins["itlives"]
        assert isinstance(plugin, LedgerPlugin)
        repository = Repository(Path(plugin.config.repository))
        guard = BuildGuard(repository)
        guard.check(folder / "ledger")
        site = Publication(repository, settings_in(config, plugin.config))
        guard.record()
        print_notices(site.notices())
        names = {key: config[key] for key in ("site_name", "site_url", "use_directory_urls")}
        export.export(site, Path(config.docs_dir), names, folder.resolve())
    print(safe_line(f"Wrote the site's pages and a mkdocs.yml with no plugin of ours in {folder}"))


def serve_site(directory: Path, address: str | None) -> None:
    from mkdocs.commands.serve import serve

    with _mkdocs(directory, logging.INFO) as config_file:
        _config(config_file)
        try:
            serve(config_file, dev_addr=address)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EADDRNOTAVAIL, errno.EACCES):
                raise
            raise UnusableError(
                f"The site can't be served there: {error.strerror}. "
                "Choose another address, as in --address 127.0.0.1:8001."
            ) from None


def _config(config_file: str, strict: bool = False) -> MkDocsConfig:
    config = load_config(config_file, strict=strict or None)
    if "itlives" not in config.plugins:
        raise UnusableError(
            f'{config_file} leaves the game out of the site. Add "- itlives" under "plugins:".'
        )
    return config


@contextmanager
def _mkdocs(directory: Path, level: int) -> Iterator[str]:
    """The path of the configuration, with MkDocs' messages on standard error."""
    root = Repository(directory).root
    # Material's warning is about MkDocs 2, which the project's requirements rule out.
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    logger = logging.getLogger("mkdocs")
    logger.setLevel(level)
    logger.addHandler(logging.StreamHandler())
    logging.getLogger("mkdocs.plugins.itlives").setLevel(logging.INFO)
    with tempfile.TemporaryDirectory() as scratch:
        own = [path for name in ("mkdocs.yml", "mkdocs.yaml") if (path := root / name).exists()]
        try:
            yield str(own[0] if own else stand_in_config(root, Path(scratch)))
        except UnicodeDecodeError:
            raise UnusableError("A file is not UTF-8 text. Save it again as UTF-8.") from None
        except MkDocsException as error:
            raise UnusableError(f"The site was not built. {error.message.strip()}") from None
