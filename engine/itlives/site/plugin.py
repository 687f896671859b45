"""The MkDocs plugin: replay the repository, and add the game's pages to the written ones."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage

from itlives.errors import UnusableError
from itlives.forge.links import KINDS
from itlives.history.repository import Repository
from itlives.progress import tracked
from itlives.site.assets import STYLESHEET, THEME
from itlives.site.publication import Publication, Settings, front_matter

log = get_plugin_logger("itlives")


class Options(base.Config):  # type: ignore[no-untyped-call]
    repository = config_options.Dir(exists=True, default=".")
    forge = config_options.Optional(config_options.Choice(tuple(KINDS)))
    branch = config_options.Optional(config_options.Type(str))


def settings_in(config: MkDocsConfig, options: Options) -> Settings:
    urls = config.use_directory_urls
    return Settings(config.repo_url, options.forge, options.branch, config.site_url, urls)


class LedgerPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def on_config(self, config: MkDocsConfig) -> None:
        self._settings = settings_in(config, self.config)
        # With a repo_url, Material calls the forge from every reader's browser.
        config.repo_url = config.edit_uri = None
        config.extra_css.insert(0, STYLESHEET)
        if config.theme.name == "material":
            config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        try:
            self._repository = Repository(Path(self.config.repository))
            self._site = site = Publication(self._repository, self._settings)
            self._date, attachments = site.date, site.files()
            # Notices are not warnings: a strict build must publish whatever was merged.
            for line in site.notices():
                log.info(line)
        except UnusableError as error:
            raise PluginError(str(error)) from None

        written = [file.src_uri for file in files.documentation_pages()]
        taken = {file.dest_uri: file.src_uri for file in files}

        def add(uri: str, content: str | bytes) -> bool:
            """A written file at the same address takes the place of a generated one."""
            file = File.generated(config, uri, content=content)
            if file.dest_uri not in taken:
                files.append(file)
            elif not uri.startswith("manual/"):
                log.info(
                    f"Your {taken[file.dest_uri]} takes the place of the game's {file.dest_uri}."
                )
            return file.dest_uri not in taken

        self._pages = {
            uri: page for uri, page in site.pages.items() if add(uri, front_matter(page))
        }
        self._progress = tracked(self._pages, len(self._pages), "Writing pages")
        for address, content in attachments.items():
            add(address, content)
        if config.nav is None:
            config.nav = site.menu(written, files.src_uris)
            config.validation.nav.omitted_files = logging.DEBUG
        return files

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        """The body is put in after Markdown has run."""
        page.update_date = self._date  # For the sitemap, which would have the day of the build.
        own = self._pages.get(page.file.src_uri)
        return self._site.body(own) if own else html

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> None:
        next(self._progress, None)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        for name in ("HEAD", "refs/heads", "reftable"):
            if (path := self._repository.git_path(name)).exists():
                server.watch(str(path))
