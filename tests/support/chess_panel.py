"""Playing Chess by taps, on the Play page or in practice."""

from playwright.sync_api import expect


class ChessPanel:
    def __init__(self, page, number=1):
        self.page, self.root = page, page.locator(f"#chess-{number}")

    def settled(self):
        """Wait until the script has started, and all that was tapped has been drawn."""
        self.root.locator("[data-square][tabindex='0']").wait_for(state="attached")
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        return self

    @property
    def prompt(self):
        return self.root.locator("[data-prompt]")

    def square(self, name):
        return self.root.locator(f"[data-square={name}]")

    def marked(self, mark=None):
        """Return the squares that have this mark, or any."""
        squares = self.settled().root.locator(f"[data-mark={mark}]" if mark else "[data-mark]")
        return {square.get_attribute("data-square") for square in squares.all()}

    def tap(self, squares):
        for name in squares.split():
            self.settled().square(name).tap()

    def button(self, name):
        return self.root.get_by_role("button", name=name)

    def press(self, *names):
        for name in names:
            self.settled().button(name).tap()
