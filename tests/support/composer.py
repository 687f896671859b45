"""Two ways to compose a Sourcery turn: through the engine's call alone, and on the Play page."""

import json

from playwright.sync_api import expect

from itlives.games.sourcery.pages.duel_panel import place_of
from itlives.games.sourcery.state import sourcery_of
from support.browser_engine import PageEngine
from support.site import ParsedPage
from support.sourcery import move_text


class Composing:
    """Uses the controls that the engine draws, as the page's script does, with no browser."""

    def __init__(self, ledger, login="alice", duel=1):
        self.engine, self.login, self._work = PageEngine(ledger, login), login, None
        self.place = place_of(sourcery_of(ledger).running[duel])
        self.act()

    def act(self, *action):
        result = self.engine.call(
            "sourcery.compose", place=self.place, work=self._work, action=action
        )
        self._work, self.move, self.html = result["work"], result["move"], result["html"]
        self.page = ParsedPage(self.html)

    def tap(self, *names):
        """Tap each square or card in turn. `player` taps the opponent."""
        for name in names:
            self.act("tap" if len(name) == 2 or name == "player" else "card", name)

    def use(self, key, *value):
        self.act(*json.loads(self.controls[key]["data-do"]), *value)

    @property
    def controls(self):
        """The attributes of the controls that can be used, by key."""
        usable = (tag for _, tag in self.page.tags if "data-do" in tag and "disabled" not in tag)
        return {tag["data-key"]: tag for tag in usable}

    def choices(self, key):
        """Return the values that a list offers."""
        html = self.html.partition(f'<select data-key="{key}"')[2].partition("</select>")[0]
        return [tag["value"] for name, tag in ParsedPage(html).tags if name == "option"]

    @property
    def squares(self):
        return {tag["data-square"]: tag for _, tag in self.page.tags if "data-square" in tag}

    @property
    def lit(self):
        """The squares that a tap would make a step with, and `player` if the opponent is one."""
        squares = {square for square, tag in self.squares.items() if tag["class"] == "il-open"}
        return squares | ({"player"} if "other" in self.controls else set())

    @property
    def prompt(self):
        return ParsedPage(self.html.partition('role="status">')[2].partition("</p>")[0]).text

    @property
    def moves(self):
        return [self.move["keys"], *self.move["further"]]

    @property
    def file(self):
        return "---\n".join(move_text(self.login, **keys) for keys in self.moves)


class ComposerPage:
    def __init__(self, page, duel=1):
        self.page, self.root = page, page.locator(f"#duel-{duel}")

    def settled(self):
        """Wait until the engine has answered all that was done, and return this object."""
        expect(self.root.locator("[data-body]")).to_have_attribute("aria-busy", "false")
        return self

    @property
    def prompt(self):
        return self.root.get_by_role("status")

    @property
    def steps(self):
        return self.settled().root.locator(".il-composer__steps li > span").all_text_contents()

    def square(self, name):
        return self.root.locator(f"[data-square={name}]")

    def tap(self, *names):
        """Tap each square or card in turn. `player` taps the opponent."""
        for name in names:
            self.settled()
            if name == "player":
                self.root.locator("[data-other]").tap()
            elif len(name) == 2:
                self.square(name).tap()
            else:
                self.root.locator(f'[data-hand="{name}"]').tap()

    def button(self, name):
        return self.root.get_by_role("button", name=name)

    def press(self, *names):
        for name in names:
            self.settled().button(name).tap()
