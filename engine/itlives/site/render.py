"""Drawing pages as HTML. It needs no MkDocs, and no player's text ever passes through Markdown."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from markupsafe import Markup, escape

from itlives.check.wording import percent
from itlives.core.coverage import Page, player_address
from itlives.forge import links
from itlives.games import game_of
from itlives.language import words
from itlives.resources import TEMPLATES
from itlives.site import addresses, assets, charts, listing, play
from itlives.site.chronicle import Contents
from itlives.site.jinja import Environment
from itlives.views import narration

_CODE = re.compile(r"`([^`]+)`")
_MACROS = (
    *("notice", "column", "account", "illustration", "standing"),
    *("badge", "seat", "hint", "preview", "articles"),
)
_KEPT = 2_048
_PLAIN = bytes(range(0x20, 0x7F)) + b"\n"


class _Macros:
    """Those of a game's `coverage.html`. One that it lacks draws nothing."""

    def __getattr__(self, name: str) -> Callable[..., str]:
        if name not in _MACROS:
            raise AttributeError(name)
        return lambda *_: ""


class Renderer:
    def __init__(
        self, contents: Contents, forge: links.Forge | None, branch: str, directory_urls: bool
    ) -> None:
        self._directory_urls = directory_urls
        self._root = ""
        # For a macro that depends on nothing but what it is given, and on the page's depth.
        self._once = lru_cache(_KEPT)(lambda _root, macro, *given: macro(*given))
        self._jinja = Environment()
        self._jinja.filters |= {
            "first": lambda items: next(iter(items), None),  # Jinja's has nothing for none.
            "counted": words.counted,
            "series": words.series,
            "number": "{:,}".format,
            "percent": percent,
            "slug": words.slug,
            "sentence": lambda text: text[:1].upper() + text[1:],
            "with_code": _with_code,
            "keys_yaml": listing.of_keys,
            "edits_yaml": listing.of_edits,
            "article_yaml": listing.of_article,
        }
        coverage: dict[str, object] = {}
        self._jinja.globals |= {
            **contents._asdict(),
            "forge": forge,
            "forges": links,
            "branch": branch,
            "coverage": coverage,
            "narration": narration,
            "blanks": partial(play.blanks, contents.ledger),
            "factored": play.factored,
            "plot": charts.plot,
            "once": lambda macro, *given: self._once(self._root, macro, *given),
            "link": self._link,
            "manual": self._manual,
            "rules_link": lambda name: self._link(
                game_of(contents.ledger.games[name]).rules_address
            ),
            "drawing": self._drawing,
            "move_drawing": assets.move_drawing,
            "player_link": lambda login: self._link(player_address(login)),
            "seat_link": lambda login: self._link(addresses.seat_address(login)),
            "nday_link": lambda nday: self._link(addresses.nday_address(nday)),
            "entry_link": lambda entry: self._link(addresses.entry_address(entry)),
        }
        for name in contents.desks:
            coverage[name] = _Macros()
            if (TEMPLATES / (path := f"{name}/coverage.html")).is_file():
                vars(coverage[name]).update(vars(self._jinja.get_template(path).module))

    def body(self, page: Page) -> str:
        self._root = "../" * page.address.count("/")
        html = self._jinja.get_template(page.template).render(page.context)
        return f'<div class="il-page">\n{_printable(html)}\n</div>'

    def _link(self, address: str) -> str:
        """Relative to the page being drawn, so that the site works under any path."""
        link = self._root + addresses.as_served(address, self._directory_urls)
        return link if link[:1] not in ("", "#") else f"./{link}"

    def _manual(self, name: str) -> str:
        return self._link(f"manual/{name}{'/' if self._directory_urls else '.html'}")

    def _drawing(self, *names: str) -> str:
        """The first of them that has been drawn."""
        return self._root + next(filter(None, map(assets.drawings().get, names)))


def _printable(html: str) -> str:
    """Plain ASCII is sifted out first, which is far quicker than searching a whole page."""
    rest = (
        html.encode(errors="surrogatepass").translate(None, _PLAIN).decode(errors="surrogatepass")
    )
    return html if words.printable(rest) == rest else words.printable(html)


def _with_code(text: str) -> Markup:
    """For the engine's own descriptions, which put formulas in backticks."""
    return Markup(_CODE.sub(r"<code>\1</code>", str(escape(text))))
