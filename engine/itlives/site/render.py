"""Renders the body of a page from its Jinja template in `site_templates/`.

This needs no MkDocs, and a player's text never passes through Markdown.
"""

from collections.abc import Callable
from functools import lru_cache
from types import SimpleNamespace

import jinja2

from itlives.browser.rendering import Links, create_environment, render_macro
from itlives.games import sentences
from itlives.games.base.pages import Page
from itlives.history import forge_address
from itlives.package_files import TEMPLATES
from itlives.rules import words
from itlives.site import assets, charts
from itlives.site.contents import Contents
from itlives.site.runtime.published import NO_ENGINE, EngineFiles
from itlives.site.send_target import SendTarget

_HOOKS = (
    "notice",  # () On the front page, and in the list of all games.
    "nday_summary",  # (nday) In the gazette of an Nday.
    "move_details",  # (entry, full) Under the sentence that describes a Move.
    "illustration",  # (picture) Beside a headline.
    "player_summary",  # (login) On a player's page.
    "badge",  # (login) Beside a name on the newcomers' Play page.
    "article_picture",  # (kind, name) In the corner of an article in the rulebook.
    "article_footer",  # (article) At the end of an article in the rulebook.
    "change_picture",  # (preview, own_page) Above the edits of a pending Change to the game.
)
"""The macros that a game's `hooks.html` may define, to add something to the shared pages."""

_CACHED_MACRO_CALLS = 2_048


class Renderer:
    """Renders pages. Every template can use the globals that are set here."""

    def __init__(
        self,
        contents: Contents,
        target: SendTarget,
        directory_urls: bool,
        bytecode_cache: jinja2.BytecodeCache | None = None,
        engine: EngineFiles = NO_ENGINE,
    ) -> None:
        self._links = Links(directory_urls, assets.drawing_addresses())
        self._call_cache = lru_cache(_CACHED_MACRO_CALLS)(lambda _root, macro, *args: macro(*args))
        self._jinja = create_environment(bytecode_cache)
        hooks: dict[str, SimpleNamespace] = {}
        hooks_in_use: list[SimpleNamespace] = []  # Those of the games that have had a Move.
        self._jinja.globals |= {
            **contents._asdict(),
            "forge": target.address,
            "forge_kinds": forge_address.FORGE_KINDS.values(),
            "link_templates": target.link_templates,
            "longest_link": forge_address.LONGEST_LINK,
            "hooks": hooks,
            "hooks_in_use": hooks_in_use,
            "describe_cost": sentences.cost,
            "added_games": contents.ledger.added_games,
            "plot": charts.plot,
            "engine_config": lambda: engine.config(self._links.root),
            "cached": self._cached,
            **self._links.template_globals(contents.ledger),
        }
        # The hooks use the globals, so they are loaded last.
        hooks |= {game: self._load_hooks(game) for game in contents.views}
        games_with_moves = {entry.game for entry in contents.ledger.entries}
        hooks_in_use += (own for game, own in hooks.items() if game in games_with_moves)

    def body(self, page: Page) -> str:
        """Return the page's HTML, without the theme's header and footer."""
        self._links.root = "../" * page.address.count("/")
        html = self._jinja.get_template(page.template).render(page.context)
        return f'<div class="il-page">\n{words.printable(html)}\n</div>'

    def macro(self, root: str, template: str, macro: str, *args: object) -> str:
        """Return the HTML of a macro, for a page whose path to the site's root is `root`."""
        self._links.root = root
        return str(render_macro(self._jinja, template, macro, *args))

    def _load_hooks(self, game: str) -> SimpleNamespace:
        """Return the game's hooks. Any that the game does not define renders nothing."""
        name = f"{game}/hooks.html"
        macros = self._jinja.get_template(name).module if (TEMPLATES / name).is_file() else None
        return SimpleNamespace(**{hook: getattr(macros, hook, lambda *_: "") for hook in _HOOKS})

    def _cached(self, macro: Callable[..., str], *args: object) -> str:
        """Call a macro that depends only on its arguments and the page's depth, or reuse a result.

        The same pictures appear on many pages. With the caches in the game's `portraits.py`, this
        saves a seventh of the processor time of `build` at 5,000 Moves.
        """
        html: str = self._call_cache(self._links.root, macro, *args)
        return html
