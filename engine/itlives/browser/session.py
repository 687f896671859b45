"""What the engine remembers about one open page."""

from functools import cached_property
from typing import Any, cast

import jinja2

from itlives.browser.rendering import Links, render_macro
from itlives.browser.unplayed_menu import Listing
from itlives.browser.web_cipher import WebCipher
from itlives.ledger.state import Ledger
from itlives.preview.outlook import Outlook


class Session:
    """The game as a page knows it, who is playing, and the Moves that they have queued."""

    def __init__(self, ledger: Ledger, environment: jinja2.Environment, links: Links) -> None:
        self.ledger = ledger
        """The published state, or the practice game. Change it through `set_ledger`."""
        self.login = ""
        self.is_practice = False
        self.only_game: str | None = None
        """The one game whose Moves and panels are shown, beside the ledger's. None means all."""
        self.has_draft = False
        """Whether the next Move would share its file with others."""
        self.practice_page: Any = None
        """What `calls/practice.py` keeps between calls."""
        self.unpushed_freezes: list[str] = []
        """The games in which the Scribe's next step depends on Moves that are not pushed yet."""
        self.unplayed_moves: Listing = {}
        """The Moves of the games that the published state has not played."""
        self.player_keys: list[str] = []
        """The keys that this device holds for the player's notes, in any contest."""
        self.web_cipher = WebCipher()
        self._queued: Outlook | None = None
        self._environment = environment
        current = cast(Ledger, _CurrentLedger(self))
        environment.globals |= {"ledger": current, **links.template_globals(current)}
        environment.globals["is_practice"] = lambda: self.is_practice

    def set_ledger(self, ledger: Ledger) -> None:
        """Take a new state, or the same one after Moves were played on it. Nothing is queued."""
        self.ledger, self._queued = ledger, None
        self.__dict__.pop("landed", None)

    @cached_property
    def landed(self) -> Outlook:
        """What follows from the Moves that have landed, including any that wait for dice."""
        return Outlook.of(self.ledger)

    @property
    def outlook(self) -> Outlook:
        """What follows from those, and from the Moves that are queued on this page."""
        return self._queued or self.landed

    @outlook.setter
    def outlook(self, outlook: Outlook) -> None:
        self._queued = outlook

    @property
    def now(self) -> Ledger:
        """The state after the queued Moves, for one outcome of their dice. Never change it."""
        return self.outlook.ledger

    def render(self, template: str, macro: str, *args: object) -> str:
        return str(render_macro(self._environment, template, macro, *args))


class _CurrentLedger:
    """Stands for the session's ledger in templates, which read their globals only once."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def __getattr__(self, name: str) -> Any:
        return getattr(self._session.ledger, name)
