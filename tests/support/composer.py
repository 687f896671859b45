"""A page object for composing a Sourcery turn on the Play page, by tapping."""


class ComposerPage:
    def __init__(self, page, duel=1):
        self.page, self.root = page, page.locator(f"#duel-{duel}")

    @property
    def prompt(self):
        return self.root.get_by_role("status")

    @property
    def steps(self):
        return self.root.locator("[data-steps] li > span").all_text_contents()

    @property
    def lit(self):
        """The squares that can be tapped now, and `player` if the opponent can be."""
        return set(self.root.evaluate(LIT))

    def square(self, name):
        return self.root.locator(f"[data-square={name}]")

    def tap(self, *names):
        """Tap each square or card in turn. `player` taps the opponent."""
        for name in names:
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
            self.button(name).tap()


LIT = """root => [
    ...[...root.querySelectorAll('.il-open')].map(each => each.dataset.square),
    ...(root.querySelector('[data-other]').disabled ? [] : ['player']),
]"""
