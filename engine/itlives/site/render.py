"""Renders the body of a page from its Jinja template in `site_templates/`.

This needs no MkDocs, and a player's text never passes through Markdown.
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from types import SimpleNamespace
from urllib.parse import urlencode

import jinja2
from markupsafe import Markup, escape

from itlives.admin.check.wording import percent
from itlives.admin.output import site_addresses
from itlives.admin.package_files import TEMPLATES
from itlives.games import sentences
from itlives.games.base.pages import Page, player_address
from itlives.games.engine import tables
from itlives.history import forge_address
from itlives.rules import words
from itlives.site import assets, charts, move_forms, yaml_text
from itlives.site.contents import Contents
from itlives.site.runtime.published import NO_ENGINE, EngineFiles
from itlives.site.send_target import SendTarget

_HOOKS = (
    "front_page_notice",  # () Among the notices on the front page.
    "nday_summary",  # (nday) In the gazette of an Nday.
    "move_details",  # (entry, full) Under the sentence that describes a Move.
    "illustration",  # (picture) Beside a headline.
    "player_summary",  # (login) On a player's page.
    "badge",  # (login) Beside a name on the newcomers' Play page.
    "play_summary",  # (login) Above the Moves on a player's Play page.
    "key_hint",  # (key) Under a field of a Move's form.
    "move_picture",  # (picture) In the forecast of a Move.
    "article_picture",  # (kind, name) In the corner of an article in the rulebook.
    "article_footer",  # (article) At the end of an article in the rulebook.
)
"""The macros that a game's `hooks.html` may define, to add something to the shared pages."""

_CACHED_MACRO_CALLS = 2_048
_BACKTICKS = re.compile(r"`([^`]+)`")


def create_environment(bytecode_cache: jinja2.BytecodeCache | None) -> jinja2.Environment:
    """Return a Jinja environment with the filters that every template can use."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=bytecode_cache,
        auto_reload=False,
        optimized=False,  # Looking for constant expressions takes longer than it saves.
    )
    environment.filters |= {
        "first": lambda items: next(iter(items), None),  # Jinja's own is undefined if empty.
        "pluralize": words.pluralize,
        "join_words": words.join_words,
        "number": "{:,}".format,
        "percent": percent,
        "slug": words.slug,
        "upper_first": words.upper_first,
        "with_code": _with_code,
        "keys_yaml": yaml_text.keys_yaml,
        "edits_yaml": yaml_text.edits_yaml,
        "article_yaml": yaml_text.article_yaml,
    }
    return environment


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
        self._ledger, self._directory_urls = contents.ledger, directory_urls
        self._path_to_root = ""
        self._call_cache = lru_cache(_CACHED_MACRO_CALLS)(lambda _root, macro, *args: macro(*args))
        self._jinja = create_environment(bytecode_cache)
        hooks: dict[str, SimpleNamespace] = {}
        self._jinja.globals |= {
            **contents._asdict(),
            "forge": target.address,
            "forge_kinds": forge_address.FORGE_KINDS.values(),
            "link_templates": target.link_templates,
            "longest_link": forge_address.LONGEST_LINK,
            "hooks": hooks,
            "describe_cost": sentences.cost,
            "build_form": partial(move_forms.build_form, contents.ledger),
            "split_common_prefix": move_forms.split_common_prefix,
            "tables": tables,
            "added_games": {
                name: game
                for name, game in contents.ledger.games.items()
                if type(game) is contents.ledger.edition.added_game
            },
            "plot": charts.plot,
            "engine_config": lambda: engine.config(self._path_to_root),
            "cached": self._cached,
            "drawing": self._drawing_link,
            "move_drawing": assets.move_drawing,
            "link": self._link,
            "manual": self._manual_link,
            "move_link": self._move_link,
            "game_link": lambda name: self._link(contents.ledger.games[name].address),
            "rules_link": lambda name: self._link(contents.ledger.games[name].rulebook_address),
            "history_link": lambda name: self._link(
                f"{contents.ledger.games[name].rulebook_address}history/"
            ),
            "player_link": lambda login: self._link(player_address(login)),
            "play_link": lambda login: self._link(site_addresses.play_address(login)),
            "nday_link": lambda nday: self._link(site_addresses.nday_address(nday)),
            "entry_link": lambda entry: self._link(site_addresses.entry_address(entry)),
        }
        # The hooks use the globals, so they are loaded last.
        hooks |= {game: self._load_hooks(game) for game in contents.views}

    def body(self, page: Page) -> str:
        """Return the page's HTML, without the theme's header and footer."""
        self._path_to_root = "../" * page.address.count("/")
        html = self._jinja.get_template(page.template).render(page.context)
        return f'<div class="il-page">\n{words.printable(html)}\n</div>'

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
        html: str = self._call_cache(self._path_to_root, macro, *args)
        return html

    def _link(self, address: str) -> str:
        """Return a link relative to the current page, so that the site works under any path."""
        link = self._path_to_root + site_addresses.as_served(address, self._directory_urls)
        return link if link[:1] not in ("", "#") else f"./{link}"

    def _move_link(
        self, game: str | None, move: str, login: str | None = None, /, **keys: str
    ) -> str:
        """Return the link to a Move's form, filled in. With a `login`, it is on their own page."""
        ledger, first = self._ledger, self._ledger.game(None)
        if game is None and move in first.move_types():  # The players' Move has taken the name.
            game = ledger.edition.ledger_name
        query = {"game": game} if game and game != first.name else {}
        address = site_addresses.play_address(login) if login else site_addresses.PLAY
        return f"{self._link(address)}?{urlencode(query | {'move': move} | keys)}"

    def _manual_link(self, name: str) -> str:
        return self._link(f"manual/{name}{'/' if self._directory_urls else '.html'}")

    def _drawing_link(self, *names: str) -> str:
        """Return the link to the first of the named drawings that exists."""
        addresses = assets.drawing_addresses()
        return self._path_to_root + next(filter(None, map(addresses.get, names)))


def _with_code(text: str) -> Markup:
    """Escape one of the engine's descriptions, and show what is in backticks as code."""
    return Markup(_BACKTICKS.sub(r"<code>\1</code>", str(escape(text))))
