"""Drawing pages as HTML. It needs no MkDocs, and no player's text ever passes through Markdown."""

import re

import jinja2
from markupsafe import Markup, escape

from itlives.core.ledger import Ledger
from itlives.core.presenter import Page, player_address
from itlives.language import words
from itlives.resources import TEMPLATES
from itlives.site import listing
from itlives.site.pages import entry_address, nday_address
from itlives.views import documents, narration

STYLESHEET = "assets/itlives.css"
_CODE = re.compile(r"`([^`]+)`")


def attachments(ledger: Ledger) -> dict[str, str]:
    """The files that are not pages, by address."""
    return {
        "state.json": documents.state_json(ledger),
        "log.json": documents.log_json(ledger.entries),
        STYLESHEET: (TEMPLATES / STYLESHEET).read_text(encoding="utf-8"),
    }


class Renderer:
    def __init__(self, ledger: Ledger, directory_urls: bool = True) -> None:
        self._directory_urls = directory_urls
        self._root = ""
        self._jinja = jinja2.Environment(
            loader=jinja2.FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=_printable,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._jinja.filters |= {
            "counted": words.counted,
            "series": words.series,
            "number": "{:,}".format,
            "slug": words.slug,
            "with_code": _with_code,
            "edits_yaml": listing.of_edits,
            "article_yaml": listing.of_article,
        }
        self._jinja.globals |= {
            "ledger": ledger,
            "narration": narration,
            "link": self._link,
            "manual": self._manual,
            "player_link": lambda login: self._link(player_address(login)),
            "nday_link": lambda nday: self._link(nday_address(nday)),
            "entry_link": lambda entry: self._link(entry_address(entry)),
        }

    def body(self, page: Page) -> str:
        self._root = "../" * page.address.count("/")
        return self._jinja.get_template(page.template).render(page.context)

    def _link(self, address: str) -> str:
        """Relative to the page being drawn, so that the site works under any path."""
        path, mark, anchor = address.partition("#")
        if not self._directory_urls and (not path or path.endswith("/")):
            path += "index.html"
        return f"{self._root + path or './'}{mark}{anchor}"

    def _manual(self, name: str) -> str:
        return self._link(f"manual/{name}{'/' if self._directory_urls else '.html'}")


def _printable(value: object) -> object:
    return words.printable(value) if type(value) is str else value


def _with_code(text: str) -> Markup:
    """For the engine's own descriptions, which put formulas in backticks."""
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(words.printable(text)))))
