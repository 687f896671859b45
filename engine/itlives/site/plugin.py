"""The MkDocs plugin, which replays the repository and adds the game's pages to the site.

MkDocs calls the `on_` methods in the order in which they appear here. It sees each game page as a
Markdown file that holds only front matter. The body is put in just before the page is written.
"""

import json
import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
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
from mkdocs.utils import write_file
from mkdocs.utils.templates import TemplateContext

from itlives.admin.audit.build_guard import BuildGuard
from itlives.games.base.pages import Page
from itlives.history.forge_address import FORGE_KINDS
from itlives.history.gc_settings import collect_from_now_on
from itlives.history.progress import with_progress
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.package_files import TEMPLATES
from itlives.site.assets import STYLESHEET, THEME
from itlives.site.background import compiling_ahead, working_ahead
from itlives.site.compact import Compactor
from itlives.site.manual_pages import ALL_PAGES
from itlives.site.publication import Publication, Settings
from itlives.site.search.page_text import searchable_html
from itlives.site.search.word_breaks import with_separators
from itlives.site.site_url import default_site_url

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

log = get_plugin_logger("itlives")

_HEADER_TOOLS_SCRIPT = "assets/header-tools.js"


class Options(base.Config):  # type: ignore[no-untyped-call]
    """The plugin's options in `mkdocs.yml`."""

    repository = config_options.Dir(exists=True, default=".")
    """The game's folder. The default is the folder of `mkdocs.yml`."""
    forge = config_options.Optional(config_options.Choice(tuple(FORGE_KINDS)))
    """The kind of forge: `github`, `gitlab`, `gitea` or `forgejo`. By default it is taken from
    the name of the host, if that contains one of those words or `codeberg`."""
    branch = config_options.Optional(config_options.Type(str))
    """The branch that Moves are sent to. The default is the branch that the workflows publish, or
    else the repository's default branch."""
    builder = config_options.Choice(("mkdocs", "properdocs"), default="mkdocs")
    """The program with which `itlives build`, `serve` and `sync` build the site: `mkdocs` (the
    default) or [`properdocs`](#switch-to-properdocs)."""


def settings_in(config: MkDocsConfig, options: Options) -> Settings:
    return Settings(
        config.repo_url, options.forge, options.branch, config.site_url, config.use_directory_urls
    )


def _list_jobs(site: Publication) -> dict[str, Callable[[], bytes]]:
    """List what the second process can make. MkDocs needs the searched pages first."""

    def body(page: Page) -> bytes:
        return site.body(page).encode()

    def bodies(searched: bool) -> dict[str, Callable[[], bytes]]:
        pages = site.pages.items()
        return {uri: partial(body, page) for uri, page in pages if page.searched == searched}

    return bodies(searched=True) | site.slow_files() | site.pictures | bodies(searched=False)


class _UnlistedPage(MkDocsPage):
    """A game page that is not in the menu. A long game has thousands.

    It has no Markdown. Not starting the parser saves a tenth of `build` in a game of 4,000 Ndays
    with few Moves.
    """

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""


class LedgerPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._cleanup = ExitStack()

    def on_config(self, config: MkDocsConfig) -> None:
        self._settings = settings_in(config, self.config)
        # With a repo_url, Material would call the forge from every reader's browser.
        config.repo_url = config.edit_uri = None
        config.extra_css.insert(0, STYLESHEET)
        is_material = config.theme.name == "material"
        if is_material:
            config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(THEME))
        # The Shelley's own templates might give each page different tools.
        self._shares_header_tools = is_material and not config.theme.custom_dir

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Check the history against the last build, before MkDocs empties the site's folder."""
        try:
            self._repository = Repository(Path(self.config.repository))
            self._guard = BuildGuard(self._repository)
            self._guard.check(Path(config.site_dir))
        except CommandError as error:
            raise PluginError(str(error)) from None
        if not config.site_url:
            config.site_url = default_site_url(self._repository, self._settings.repo_url)
            self._settings = self._settings._replace(site_url=config.site_url)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Replay the game, and add its pages and files."""
        self._bytecode_cache = self._cleanup.enter_context(compiling_ahead(config.theme))
        try:
            site = Publication(self._repository, self._settings, self._bytecode_cache)
            self._guard.record()
            self._result_of = self._cleanup.enter_context(working_ahead(_list_jobs(site)))
            self._date, other_files = site.date, site.files()
            # Notices are not warnings, because a strict build must publish whatever was merged.
            for line in site.notices():
                log.info(line)
        except CommandError as error:
            raise PluginError(str(error)) from None

        # The source maps of the theme's scripts take 1.3 MB, and no reader needs them.
        for file in list(files):
            if file.src_uri.endswith(".map") and file.src_dir in config.theme.dirs:
                files.remove(file)

        own_pages = [file.src_uri for file in files.documentation_pages()]
        taken = {file.dest_uri: file.src_uri for file in files}

        def add(file: File) -> bool:
            """Add the file and return True, unless the Shelley has her own at that address."""
            if file.dest_uri not in taken:
                files.append(file)
            elif not file.src_uri.startswith("manual/"):
                own = taken[file.dest_uri]
                log.info(f"Your {own} takes the place of the game's {file.dest_uri}.")
            return file.dest_uri not in taken

        # `on_env` writes these, just before MkDocs copies them.
        folder = self._cleanup.enter_context(TemporaryDirectory())
        self._slow_files = {uri: Path(folder, Path(uri).name) for uri in site.slow_files()}
        for uri, path in self._slow_files.items():
            add(File.generated(config, uri, abs_src_path=str(path)))
        for uri, content in other_files.items():
            add(File.generated(config, uri, content=content))

        self._pages = {
            uri: page
            for uri, page in site.pages.items()
            if add(File.generated(config, uri, content=site.front_matter(page)))
        }
        self._pictures = list(site.pictures)
        self._compact = {uri: page for uri, page in self._pages.items() if site.is_compact(page)}
        self._compactor = Compactor(self._compact.values(), site.macro, Path(config.site_dir))
        self._searched_bodies: dict[str, str] = {}
        self._progress = with_progress(self._pages, len(self._pages), "Writing pages")
        collect_from_now_on()  # Each page leaves reference cycles behind.
        if config.nav is None:
            config.nav = site.menu(own_pages, files.src_uris)
            config.validation.nav.omitted_files = logging.DEBUG
        return files

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        listed = {page.file.src_uri for page in nav.pages}
        for uri in self._pages.keys() - listed:
            if file := files.get_file_from_path(uri):
                file.page = _UnlistedPage(None, file, config)

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        """Give a page only what the search should index. `on_page_context` adds the rest."""
        page.update_date = self._date  # The sitemap would otherwise have the day of the build.
        if self._shares_header_tools and isinstance(page, _UnlistedPage):
            page.meta["header_tools_script"] = _HEADER_TOOLS_SCRIPT
        if page.file.src_uri in ALL_PAGES:
            self._searched_bodies[page.file.src_uri] = html
            return with_separators(html)
        game_page = self._pages.get(page.file.src_uri)
        if game_page is None or not game_page.searched:
            return html
        body = self._searched_bodies[page.file.src_uri] = self._result_of(
            page.file.src_uri
        ).decode()
        return searchable_html(body)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Write the slow files, and add the script that gives unlisted pages their header tools."""
        for uri, path in self._slow_files.items():
            path.write_bytes(self._result_of(uri))
        env.bytecode_cache = self._bytecode_cache
        if self._shares_header_tools:
            html = env.get_template("partials/header-tools.html").render(config=config)
            script = (TEMPLATES / "header-tools.js").read_text(encoding="utf-8")
            content = f"{script}\ninsertHeaderTools({json.dumps(html)});\n"
            files.append(File.generated(config, _HEADER_TOOLS_SCRIPT, content=content))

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
        """Give a page its whole body. The low priority runs this after the search plugin."""
        uri = page.file.src_uri
        if uri in self._searched_bodies:
            page.content = self._searched_bodies.pop(uri)
        elif uri in self._pages:
            page.content = self._result_of(uri).decode()

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        """Make an old page compact. The low priority lets other plugins see the full page."""
        uri = page.file.src_uri
        if uri in self._compact:
            output = self._compactor.compact(self._compact[uri], output, page.content or "")
        if uri in self._pages:
            page.content = ""  # MkDocs would otherwise keep every page until the build ends.
        next(self._progress, None)
        return output

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Write the link previews' pictures, which have been drawn meanwhile."""
        for address in self._pictures:
            write_file(self._result_of(address), str(Path(config.site_dir, address)))
        self._cleanup.close()

    def on_build_error(self, *, error: Exception) -> None:
        self._cleanup.close()

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        """Rebuild the site at each commit."""
        for name in ("HEAD", "refs/heads", "reftable"):
            if (path := self._repository.git_path(name)).exists():
                server.watch(str(path))
