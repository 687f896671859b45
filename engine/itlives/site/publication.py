"""A repository's whole site, as pages and files. The plugin and the export only carry it."""

import io
import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from itlives import pipeline
from itlives.core.coverage import Page
from itlives.desk.branch import game_branch, published_branch
from itlives.forge.links import Forge
from itlives.history.repository import Repository
from itlives.resources import MANUAL
from itlives.site import addresses, feed
from itlives.site.assets import assets
from itlives.site.chronicle import Chronicle
from itlives.site.render import Renderer
from itlives.views import documents, schema
from itlives.views.notices import notice_lines, uncommitted_lines

_MANUAL = [
    f"manual/{name}.md"
    for name in (
        *("index", "first-move", "playing", "changes", "running", "editions", "bots"),
        *("site", "check", "workflows", "trust", "keys"),
        *sorted(f"games/{path.stem}" for path in MANUAL.glob("games/*.md")),
        *("moves", "vocabulary", "commands", "events", "history", "promises"),
        *("architecture", "subgames", "speed"),
    )
]


class Settings(NamedTuple):
    repo_url: str | None = None
    forge: str | None = None
    branch: str | None = None
    site_url: str | None = None
    directory_urls: bool = True


class Publication:
    def __init__(self, repository: Repository, settings: Settings) -> None:
        self._repository, self._settings = repository, settings
        self._tip, chronicle = repository.resolve(None), Chronicle()
        self._ledger = pipeline.History(repository, self._tip, chronicle.at_dusk).ledger
        contents = chronicle.contents(self._ledger)
        self._news, self._sentences = contents.news, contents.sentences
        self.pages = {f"{page.address}index.md": page for page in contents.pages}
        """By the path of the Markdown file that each stands in for."""

        address = settings.repo_url or repository.git.answer("config", "remote.origin.url")
        self._forge = Forge.at(address, settings.forge)
        branch = settings.branch or published_branch(repository) or game_branch(repository)
        branch = branch or repository.branch or "main"
        self.body = Renderer(contents, self._forge, branch, settings.directory_urls).body

    @property
    def date(self) -> str:
        """The commit's, so that a later build of it is the same."""
        return feed.moment(self._repository.times([self._tip])[self._tip]).date().isoformat()

    def notices(self) -> Iterator[str]:
        yield from uncommitted_lines(pipeline.uncommitted_moves(self._repository))
        yield from notice_lines(self._ledger.notices)
        if self._settings.repo_url and not self._forge:
            yield (
                'Notice: "repo_url" in mkdocs.yml is no repository on a known forge, so the site '
                'has no links to it. Mend it, or give the plugin "forge: github", gitlab or gitea.'
            )

    def files(self) -> dict[str, bytes]:
        """All that is not a game page, by address. The manual is Markdown."""
        ledger, entries = self._ledger, feed.latest(self._ledger)
        times = self._repository.times({entry.commit for entry in entries})
        return {
            "state.json": documents.state_json(ledger).encode(),
            "audit.json": f"{json.dumps(documents.audit(ledger, self._tip), indent=2)}\n".encode(),
            "log.json": self._log(),
            "move.schema.json": schema.move_schema(ledger).encode(),
            addresses.FEED: feed.atom(ledger, entries, self._news, times, self._url),
            **assets(),
            **{path: (MANUAL.parent / path).read_bytes() for path in _MANUAL},
        }

    def menu(self, written: Sequence[str], present: Collection[str]) -> list[Any]:
        """As MkDocs' `nav`, with the Shelley's own pages after the game's."""
        game = {path: page.title for path, page in self.pages.items() if page.in_menu}
        return [
            *({title: path} for path, title in game.items() if path in present),
            *(path for path in written if path not in game and path not in _MANUAL),
            {"Manual": [path for path in _MANUAL if path in present]},
        ]

    def _log(self) -> bytes:
        """Piece by piece, since a long game's would fill the memory if it were held twice."""
        pieces = documents.log_pieces(self._ledger.entries, lambda e: self._sentences[e.number])
        buffer = io.BytesIO()
        buffer.writelines(map(str.encode, pieces))
        return buffer.getvalue()

    def _url(self, address: str) -> str:
        """Without the site's own, one that is relative to the feed."""
        root = (self._settings.site_url or ".").removesuffix("/")
        return f"{root}/{addresses.as_served(address, self._settings.directory_urls)}"


def front_matter(page: Page) -> str:
    meta = {
        "gazette": True,
        "hide": ["navigation", "toc"],
        "search": {"exclude": not page.searched},
    }
    title = {"title": page.title} if page.address else {}  # The front page goes by the site's.
    return f"---\n{json.dumps(meta | title)}\n---\n"
