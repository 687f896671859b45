"""The two pages that every rulebook gets: its articles, and their history."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from itlives.games.base.pages import Page
from itlives.games.engine.game import RulebookGame
from itlives.ledger.slab import Record
from itlives.ledger.state import Ledger
from itlives.rules.edits import Label
from itlives.rules.rulebook import editing
from itlives.rules.rulebook.revisions import Article
from itlives.rules.rulebook.wording import describe_article, section

_HEADINGS = {"rule": "Rules and rulings"}
_FIRST_KINDS = ("move", "phase", "ending")


class Book:
    """A game's rules in words, which templates know as `book`.

    `headings` has a heading for each kind of article that the game calls something else. The page
    shows the kinds in the order of `order`, or else with the Moves first and the rules last.
    """

    def __init__(
        self,
        game: RulebookGame,
        ledger: Ledger,
        headings: Mapping[str, str] | None = None,
        order: tuple[str, ...] = (),
    ) -> None:
        self.game, self.rulebook = game, game.state.rulebook
        written = self.rulebook.written
        usual = sorted(written, key=lambda kind: (kind == "rule", kind not in _FIRST_KINDS))
        self._kinds = [kind for kind in order or usual if written[kind]]
        self.headings = (
            {kind: f"{kind.capitalize()}s" for kind in written} | _HEADINGS | dict(headings or {})
        )
        self.histories: dict[Label, list[Record]] = {}
        for record in ledger.slab.history:
            if record.game == game.name:
                self.histories.setdefault(record.revision.article.label, []).append(record)

    @cached_property
    def articles(self) -> dict[str, list[Article]]:
        """The articles by kind. Only the process that renders their page has to word them."""
        written = self.rulebook.written
        return {
            kind: [self._describe(Label(kind, name)) for name in written[kind]]
            for kind in self._kinds
        }

    def _describe(self, label: Label) -> Article:
        """A built-in Move's article has only the keys that formulas see. The page shows all."""
        article = describe_article(self.rulebook, label)
        assert article
        is_built_in = label.kind == "move" and self.rulebook.is_built_in(*label)
        if not (is_built_in and (move_type := self.game.move_types().get(label.name))):
            return article
        fields = move_type.model.known_keys()
        keys = (
            f"`{key}:` {fields[key].description}" + " (optional)" * (not fields[key].is_required())
            for key in move_type.model.own_keys()
        )
        (write,) = section("Write", f"`move: {label.name}`", *keys)
        sections = [write if old.heading == "Write" else old for old in article.sections]
        return replace(article, sections=sections)

    def can_be_edited(self, article: Article) -> bool:
        return editing.allows(self.rulebook, "alter", article.label)

    def if_marked(self, article: Article) -> str | None:
        """Say what a mark would do to an article, or return None if it can't have one."""
        return article.ignoring if self.game.settings.get("marks", True) else None

    def pages(
        self, title: str, template: str = "rulebook.html", in_menu: bool = False, **extra: Any
    ) -> list[Page]:
        """Return the rulebook's page and the history's. `template` extends `rulebook.html`."""
        address, context = self.game.rulebook_address, {"book": self, "rulebook": self.rulebook}
        return [
            Page(address, title, template, context | extra, in_menu),
            Page(
                f"{address}history/",
                "History of the rules",
                "rule_history.html",
                context,
                searched=bool(self.histories),
            ),
        ]
