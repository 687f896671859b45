"""The filters and links that every template can use, in a build and in the browser alike."""

import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import Any
from urllib.parse import urlencode

import jinja2
from markupsafe import Markup, escape

from itlives.browser import yaml_text
from itlives.games.base import site_addresses
from itlives.games.base.pages import player_address
from itlives.games.base.scribe import sealed_phase
from itlives.games.engine import tables
from itlives.ledger.state import Ledger
from itlives.package_files import TEMPLATES
from itlives.preview.menu import game_key
from itlives.preview.odds import percent
from itlives.rules import words

_BACKTICKS = re.compile(r"`([^`]+)`")
_LEDGER_MOVE_DRAWINGS = {
    **dict.fromkeys(("apply", "delete", "mark", "unmark"), "slab"),
    **dict.fromkeys(("new-day", "pause", "resume"), "hourglass"),
    **dict.fromkeys(("propose", "vote"), "quill"),
    **dict.fromkeys(("roll", "recast"), "die"),
}


def create_environment(
    bytecode_cache: jinja2.BytecodeCache | None = None, loader: jinja2.BaseLoader | None = None
) -> jinja2.Environment:
    """Return a Jinja environment with the filters that every template can use."""
    environment = jinja2.Environment(
        loader=loader or jinja2.FileSystemLoader(TEMPLATES),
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
        "json": json.dumps,  # Jinja's "tojson" sorts keys, and an effect's verb must stay first.
        "with_a": words.with_a,
        "typed_yaml": yaml_text.typed_yaml,
        "keys_yaml": yaml_text.keys_yaml,
        "edits_yaml": yaml_text.edits_yaml,
        "article_yaml": yaml_text.article_yaml,
    }
    environment.globals |= {
        "tables": tables,
        "phase_name": _phase_name,
        "render": partial(render_macro, environment),
    }
    # A practice game's players and contests have no pages, so templates don't link to them.
    environment.globals["is_practice"] = lambda: False
    # With this, a game's macros reach its Python helpers in the browser too.
    environment.globals["module"] = import_module
    return environment


def render_macro(
    environment: jinja2.Environment, template: str, macro: str, *args: object
) -> Markup:
    html = getattr(environment.get_template(template).module, macro)(*args)
    return Markup(words.printable(str(html)))


class Links:
    """Makes links relative to the current page, so that the site works under any path."""

    def __init__(self, directory_urls: bool, drawings: Mapping[str, str], root: str = "") -> None:
        """`drawings` has the address of each drawing, by a name such as `scenery#die`."""
        self._directory_urls, self._drawings = directory_urls, drawings
        self.root = root
        """The path from the current page to the root of the site."""

    def template_globals(self, ledger: Ledger) -> dict[str, Callable[..., Any]]:
        link = self.link
        return {
            "drawing": self._drawing_link,
            "move_drawing": self._move_drawing,
            "link": link,
            "manual": self._manual_link,
            "move_link": partial(self._move_link, ledger),
            "game_link": lambda name: link(ledger.games[name].address),
            "rules_link": lambda name: link(ledger.games[name].rulebook_address),
            "history_link": lambda name: link(f"{ledger.games[name].rulebook_address}history/"),
            "player_link": lambda login: link(player_address(login)),
            "play_link": lambda login: link(site_addresses.play_address(login)),
            "nday_link": lambda nday: link(site_addresses.nday_address(nday)),
            "entry_link": lambda entry: link(site_addresses.entry_address(entry)),
        }

    def link(self, address: str) -> str:
        link = self.root + site_addresses.as_served(address, self._directory_urls)
        return link if link[:1] not in ("", "#") else f"./{link}"

    def _move_link(
        self, ledger: Ledger, game: str | None, move: str, login: str | None = None, /, **keys: str
    ) -> str:
        """Return the link to a Move's form, filled in. With a `login`, it is on their own page."""
        query = game_key(ledger, game, move)
        address = site_addresses.play_address(login) if login else site_addresses.PLAY
        return f"{self.link(address)}?{urlencode(query | {'move': move} | keys)}"

    def _manual_link(self, name: str) -> str:
        return self.link(f"manual/{name}{'/' if self._directory_urls else '.html'}")

    def _drawing_link(self, *names: str) -> str:
        """Return the link to the first of the named drawings that exists."""
        return self.root + next(filter(None, map(self._drawings.get, names)))

    def _move_drawing(self, game: str | None, move: str | None) -> str:
        """Return the name of the drawing that is shown beside a Move."""
        if not game or (game == "ledger" and move in _LEDGER_MOVE_DRAWINGS):
            return f"scenery#{_LEDGER_MOVE_DRAWINGS.get(move or '', 'seal')}"
        for name in (f"{game}/scenery#move-{move}", f"{game}/scenery#move"):
            if name in self._drawings:
                return name
        return "scenery#bolt"


def _phase_name(ledger: Ledger, game: str) -> str:
    """Return a name that only this open phase has. A contest with secrets has one key for all."""
    phase = sealed_phase(ledger, game)
    return f"{phase.key}:{phase.number}" if phase and phase.key else ""


def _with_code(text: str) -> Markup:
    """Escape one of the engine's descriptions, and show what is in backticks as code."""
    return Markup(_BACKTICKS.sub(r"<code>\1</code>", str(escape(text))))
