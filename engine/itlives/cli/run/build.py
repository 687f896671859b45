"""Running `itlives build`."""

import json
import logging
import shutil
from contextlib import suppress
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig

from itlives.admin.audit.build_guard import BuildGuard
from itlives.cli.mkdocs_config import load_site_config, using_mkdocs
from itlives.history.gc_settings import never_collect, never_free
from itlives.history.repository import Repository
from itlives.site.runtime.errors import Unavailable
from itlives.site.runtime.packing import pack_runtime
from itlives.site.runtime.published import has_runtime

_AUDIT = Path("audit.json")
"""The site's file that names the commit that it was built from."""


def build_site(directory: Path, strict: bool) -> None:
    never_collect()
    with using_mkdocs(directory, logging.WARNING) as config_file:
        _build(config := load_site_config(config_file, strict))
    never_free(config)
    print(f"Built the site in {config.site_dir}")


def refresh_site(directory: Path, site_url: str | None) -> None:
    """Build the site unless it is up to date. It stays whole meanwhile, for a web server.

    `site_url` is used if `mkdocs.yml` has none.
    """
    repository = Repository(directory)
    with using_mkdocs(directory, logging.WARNING) as config_file:
        config = load_site_config(config_file)
        site, fresh = Path(config.site_dir), repository.git_path("itlives-site")
        with suppress(OSError, ValueError, KeyError):
            built_from = json.loads((site / _AUDIT).read_bytes())["commit"]
            if built_from == repository.resolve(None) and not _can_add_runtime(site):
                return
        BuildGuard(repository).check(site)
        shutil.rmtree(fresh, ignore_errors=True)
        config.site_dir = str(fresh)
        if site_url and not config.site_url:
            config.site_url = f"{site_url.rstrip('/')}/"
        _build(config)
    _move_files(fresh, site)
    print(f"Built the site in {site}")


def _can_add_runtime(site: Path) -> bool:
    """Return whether the site lacks the Play page's engine, and this machine can now get it."""
    if has_runtime(site):
        return False
    try:
        pack_runtime()
    except Unavailable:
        return False
    return True


def _build(config: MkDocsConfig) -> None:
    config.plugins.on_startup(command="build", dirty=False)
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()


def _move_files(fresh: Path, site: Path) -> None:
    """Replace the site file by file. The audit goes last, so that a killed run is done again."""
    new, old = (
        {it.relative_to(top) for it in top.rglob("*") if it.is_file()} for top in (fresh, site)
    )
    for path in old - new:
        if not path.parts[0].startswith("."):  # MkDocs leaves such files alone too.
            (site / path).unlink()
    for path in sorted(new, key=lambda path: path == _AUDIT):
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(fresh / path, site / path)
    shutil.rmtree(fresh)
