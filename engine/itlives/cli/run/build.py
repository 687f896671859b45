"""Running `itlives build`."""

import logging
from pathlib import Path

from mkdocs.commands.build import build

from itlives.cli.mkdocs_config import load_site_config, using_mkdocs
from itlives.history.gc_settings import never_collect, never_free


def build_site(directory: Path, strict: bool) -> None:
    never_collect()
    with using_mkdocs(directory, logging.WARNING) as config_file:
        config = load_site_config(config_file, strict)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    never_free(config)
    print(f"Built the site in {config.site_dir}")
