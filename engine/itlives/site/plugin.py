"""The MkDocs plugin: replay the repository, and add the game's pages to the written ones."""

import logging
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.templates import TemplateContext

from itlives.audit.build_guard import BuildGuard
from itlives.core.coverage import Page
from itlives.errors import UnusableError
from itlives.forge.links import KINDS
from itlives.history.repository import Repository
from itlives.progress import tracked
from itlives.site.addresses import PLAY
from itlives.site.assets import STYLESHEET, THEME
from itlives.site.frames import FRAMED, Frames
from itlives.site.publication import Publication, Settings, front_matter
from itlives.site.search import searchable
from itlives.site.terse import terse
from itlives.site.worker import Worker

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = get_plugin_logger("itlives")

# Whatever either process reads of the history is copied, so the worker's part of it is bounded.
_WORKERS_PAGES = 400


class Options(base.Config):  # type: ignore[no-untyped-call]
    repository = config_options.Dir(exists=True, default=".")
    forge = config_options.Optional(config_options.Choice(tuple(KINDS)))
    branch = config_options.Optional(config_options.Type(str))


def settings_in(config: MkDocsConfig, options: Options) -> Settings:
    urls = config.use_directory_urls
    return Settings(config.repo_url, options.forge, options.branch, config.site_url, urls)


def _for_the_worker(pages: Mapping[str, Page]) -> dict[str, Page]:
    """The Play pages, which are the dearest, and the latest others that the search won't need."""
    unsearched = [uri for uri, page in pages.items() if not page.searched]
    latest = set(unsearched[-_WORKERS_PAGES:])
    return {uri: pages[uri] for uri in unsearched if uri in latest or uri.startswith(PLAY)}


class _Unlisted(MkDocsPage):
    """A game page that is in no menu. There are thousands, and none has any Markdown."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""


class LedgerPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._until_built = ExitStack()

    def on_config(self, config: MkDocsConfig) -> None:
        self._settings = settings_in(config, self.config)
        # With a repo_url, Material calls the forge from every reader's browser.
        config.repo_url = config.edit_uri = None
        config.extra_css.insert(0, STYLESHEET)
        if config.theme.name == "material":
            config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))
        # Anyone else's templates may tell one page from the next in any way.
        self._is_frame_known = config.theme.name == "material" and not config.theme.custom_dir

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties the site's folder just after this."""
        try:
            self._repository = Repository(Path(self.config.repository))
            self._guard = BuildGuard(self._repository)
            self._guard.check(Path(config.site_dir))
        except UnusableError as error:
            raise PluginError(str(error)) from None

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        try:
            self._site = site = Publication(self._repository, self._settings)
            self._guard.record()
            self._date, attachments = site.date, site.files()
            # Notices are not warnings: a strict build must publish whatever was merged.
            for line in site.notices():
                log.info(line)
        except UnusableError as error:
            raise PluginError(str(error)) from None

        written = [file.src_uri for file in files.documentation_pages()]
        taken = {file.dest_uri: file.src_uri for file in files}

        def add(uri: str, content: str | bytes | Path) -> bool:
            """A written file at the same address takes the place of a generated one."""
            if isinstance(content, Path):
                file = File.generated(config, uri, abs_src_path=str(content))
            else:
                file = File.generated(config, uri, content=content)
            if file.dest_uri not in taken:
                files.append(file)
            elif not uri.startswith("manual/"):
                log.info(
                    f"Your {taken[file.dest_uri]} takes the place of the game's {file.dest_uri}."
                )
            return file.dest_uri not in taken

        def add_pages(pages: Mapping[str, Page]) -> dict[str, Page]:
            return {uri: page for uri, page in pages.items() if add(uri, front_matter(page))}

        # MkDocs writes pages in the order that they are added, so the worker's come last.
        later = _for_the_worker(site.pages)
        sooner = add_pages({uri: page for uri, page in site.pages.items() if uri not in later})
        # On disk, a long game's log leaves room in memory for the worker.
        spilled = Path(self._until_built.enter_context(TemporaryDirectory()), "log.json")
        spilled.write_bytes(attachments.pop(spilled.name))
        add(spilled.name, spilled)
        for address, content in attachments.items():
            add(address, content)
        later = add_pages(later)
        self._worker = Worker(later, self._body)
        self._until_built.callback(self._worker.close)
        self._pages = sooner | later
        self._drawn: dict[str, str] = {}
        self._progress = tracked(self._pages, len(self._pages), "Writing pages")
        if config.nav is None:
            config.nav = site.menu(written, files.src_uris)
            config.validation.nav.omitted_files = logging.DEBUG
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        listed = {page.file.src_uri for page in nav.pages}
        for uri in self._pages.keys() - listed:
            if file := files.get_file_from_path(uri):
                file.page = _Unlisted(None, file, config)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self._frames = Frames(env)

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        """For now, only what the search should read, since its parser is slow."""
        page.update_date = self._date  # For the sitemap, which would have the day of the build.
        own = self._pages.get(page.file.src_uri)
        # The front page lies at another depth than its neighbours, and goes by the site's title.
        if self._is_frame_known and isinstance(page, _Unlisted) and own and own.address:
            page.meta["template"] = FRAMED
        if own is None or not own.searched:
            return html
        body = self._drawn[page.file.src_uri] = self._site.body(own)
        return searchable(body)

    @event_priority(-100)
    def on_page_context(
        self,
        context: TemplateContext,
        /,
        *,
        page: MkDocsPage,
        config: MkDocsConfig,
        nav: Navigation,
    ) -> None:
        """The body is put in after Markdown and the search, and just before it is written."""
        if own := self._pages.get(uri := page.file.src_uri):
            drawn = self._drawn.pop(uri, None) or self._worker.body(uri)
            page.content = drawn or self._body(own)
        if page.meta.get("template") == FRAMED:
            page.content = self._frames.around(page, context)

    def _body(self, page: Page) -> str:
        """Those that the search does not read are nearly all of a long game's site."""
        body = self._site.body(page)
        return body if page.searched else terse(body)

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> None:
        if page.file.src_uri in self._pages:
            page.content = ""  # MkDocs would hold the whole history until the build ends.
        next(self._progress, None)

    def on_build_error(self, *, error: Exception) -> None:
        self._until_built.close()

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._until_built.close()
        for address, script in self._frames.scripts.items():
            Path(config.site_dir, address).write_text(script, encoding="utf-8")

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        for name in ("HEAD", "refs/heads", "reftable"):
            if (path := self._repository.git_path(name)).exists():
                server.watch(str(path))
