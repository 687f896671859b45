"""The whole site of a repository, as pages and files. The plugin and the export both use it."""

import io
import json
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from jinja2 import BytecodeCache

from itlives.admin.audit.summary import audit_json
from itlives.admin.branch import game_branch, published_branch
from itlives.admin.moves.scribe import games_ahead_of_remote
from itlives.admin.output.notices import notice_lines, uncommitted_lines
from itlives.admin.setup.game_files import takes_issues
from itlives.browser.api import start_json
from itlives.games import json_output
from itlives.games.base import site_addresses
from itlives.games.base.pages import Page
from itlives.history import pipeline
from itlives.history.forge_address import ForgeAddress
from itlives.history.repository import Repository
from itlives.package_files import MANUAL
from itlives.preview import schema
from itlives.rules.words import safe_line
from itlives.site import compact, feed, manual_pages
from itlives.site.assets import drawing_addresses, read_assets
from itlives.site.contents import SiteRecorder
from itlives.site.link_previews import LinkPreviews
from itlives.site.menu import build_menu, menu_front_matter
from itlives.site.play_page import plain_form_files
from itlives.site.players.pages import news_files
from itlives.site.render import Renderer
from itlives.site.runtime.errors import Unavailable
from itlives.site.runtime.packing import pack_runtime
from itlives.site.runtime.published import EngineFiles, PackedFile, compress
from itlives.site.search.catalogue import CATALOGUE, packed_catalogue
from itlives.site.send_target import SendTarget


class Settings(NamedTuple):
    """The settings in `mkdocs.yml` that affect the game's pages."""

    repo_url: str | None = None
    forge: str | None = None
    branch: str | None = None
    site_url: str | None = None
    directory_urls: bool = True


class Publication:
    """The site for a repository's latest commit.

    It replays the whole history and ignores the checkpoint, because it shows every Nday.
    """

    def __init__(
        self,
        repository: Repository,
        settings: Settings,
        bytecode_cache: BytecodeCache | None = None,
    ) -> None:
        self._repository, self._settings = repository, settings
        self._tip, recorder = repository.resolve(None), SiteRecorder()
        history = pipeline.History(repository, self._tip, observer=recorder)
        self._ledger = history.ledger
        contents = self._contents = recorder.contents(self._ledger)
        self.pages = {page.markdown_path: page for page in contents.pages}
        """The game's pages, each by the path of the Markdown file that MkDocs knows it as."""

        self._link_previews = LinkPreviews(contents)
        self.pictures = self._link_previews.pictures
        url = settings.repo_url or repository.remote_url("origin")
        self._forge = ForgeAddress.from_url(url, settings.forge)
        branch = settings.branch or published_branch(repository) or game_branch(repository)
        branch = branch or repository.branch or "main"
        target = SendTarget(self._forge, branch, takes_issues(repository, self._forge))
        unpushed = games_ahead_of_remote(history)
        state = start_json(self._ledger, settings.directory_urls, drawing_addresses(), unpushed)
        self._runtime_failure = None
        try:
            runtime = pack_runtime()
        except Unavailable as error:
            runtime, self._runtime_failure = {}, str(error)
        self._engine = EngineFiles(PackedFile.named("state", compress(state.encode())), runtime)
        self._renderer = Renderer(
            contents, target, settings.directory_urls, bytecode_cache, self._engine
        )
        self.body, self.macro = self._renderer.body, self._renderer.macro

    @property
    def date(self) -> str:
        """The date of the commit. Today's date would make two builds of one commit differ."""
        time = self._repository.times([self._tip])[self._tip]
        return feed.commit_datetime(time).date().isoformat()

    def is_compact(self, page: Page) -> bool:
        return compact.is_compact(self._ledger, page)

    def notices(self) -> Iterator[str]:
        """Yield the lines to print for whoever builds the site."""
        yield from uncommitted_lines(self._repository.uncommitted_moves())
        yield from notice_lines(self._ledger.notices)
        if self._runtime_failure:
            yield safe_line(
                "Notice: The site has no previews or practice, because its pages can't run the "
                f"engine: {self._runtime_failure}, and build again."
            )
        if self._settings.repo_url and not self._forge:
            yield (
                'Notice: "repo_url" in mkdocs.yml is not a repository on a known forge, so the '
                "site has no links to it. Correct it, or give the plugin the option "
                '"forge: github", gitlab, gitea or forgejo.'
            )

    def slow_files(self) -> dict[str, Callable[[], bytes]]:
        """Return by address a function that makes each of the files that take long."""
        return {
            "log.json": self._log_json,
            "move.schema.json": lambda: schema.move_schema(self._ledger).encode(),
            **plain_form_files(self._ledger, self.macro),
        }

    def files(self) -> dict[str, bytes]:
        """Return every file but the pages, `pictures` and `slow_files`, by address.

        The manual is still Markdown.
        """
        ledger, histories = self._ledger, self._contents.histories.values()
        return {
            "state.json": json_output.state_json(ledger).encode(),
            "audit.json": (json.dumps(audit_json(ledger, self._tip), indent=2) + "\n").encode(),
            **self._feeds(),
            **dict(file for it in self._contents.sections.values() for file in it.files()),
            **news_files(ledger, histories, self.macro),
            CATALOGUE: packed_catalogue(self._contents, self._settings.directory_urls),
            **read_assets(),
            **self._engine.files(),
            **{path: (MANUAL.parent / path).read_bytes() for path in manual_pages.ALL_PAGES},
        }

    def menu(self, own_pages: Sequence[str], present: Collection[str]) -> list[Any]:
        """Return MkDocs' `nav`. A generated page is listed only if its path is in `present`."""
        return build_menu(self._contents, own_pages, present)

    def front_matter(self, page: Page) -> str:
        """Return the Markdown front matter that tells the theme and the search about a page."""
        meta: dict[str, object] = {
            "game_page": True,
            "hide": ["navigation", "toc"],
            "search": {"exclude": not page.searched},
            **self._link_previews.front_matter(page),
            **menu_front_matter(self._contents, page),
        }
        if page.has_feed:
            meta["feed"] = f"{page.address}{site_addresses.FEED}"
        if page.address:  # The front page uses the site's title.
            meta["title"] = page.title
        return f"---\n{json.dumps(meta)}\n---\n"

    def _feeds(self) -> dict[str, bytes]:
        feeds = feed.list_feeds(self._contents)
        times = self._repository.times(feed.commits_of(self._ledger, feeds))
        return {
            it.address: feed.atom_xml(self._ledger, it, times, partial(self._url, folder=it.page))
            for it in feeds
        }

    def _log_json(self) -> bytes:
        # A long game's log is large, so it is encoded piece by piece and never held twice.
        entries, sentences = self._ledger.entries, self._contents.sentences
        pieces = json_output.log_pieces(entries, lambda entry: sentences[entry.number])
        buffer = io.BytesIO()
        buffer.writelines(map(str.encode, pieces))
        return buffer.getvalue()

    def _url(self, address: str, folder: str = "") -> str:
        """Return the URL of an address. Without `site_url`, it is relative to `folder`."""
        root = (self._settings.site_url or "../" * folder.count("/") or ".").removesuffix("/")
        return f"{root}/{site_addresses.as_served(address, self._settings.directory_urls)}"
