"""The catalogue: the piece templates, the starter decks and the text of the rules."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from itlives.rules import work
from itlives.rules.effects import Verbs
from itlives.rules.fields import Number, Text
from itlives.rules.model import Model
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.revisions import BuiltInRule
from itlives.rules.words import quoted, slug, suggest

if TYPE_CHECKING:
    from itlives.games.sourcery.pieces.template import Template

Cards = Mapping[str, int]
"""The number of copies of each card, by its template's name."""


class Starter(Model):
    """A ready-made deck that a newcomer can choose."""

    text: Text
    cards: dict[str, Number]


class Catalogue:
    """One version of Sourcery's rulebook. A Change or an upgrade makes a new catalogue.

    Each part is compiled on first use, because many ledgers never play Sourcery. No request is
    charged for that work, so its cost does not depend on what was used before.
    """

    def __init__(
        self, written: Mapping[str, Any], verbs: Verbs, compiled: Mapping[str, Template] = {}
    ) -> None:
        """`written` is the rulebook as YAML. `compiled` holds templates that are ready for use."""
        self.written, self.verbs, self._compiled = written, verbs, dict(compiled)

    def template(self, name: str) -> Template:
        """Return the template with exactly this name, without compiling the others."""
        if name not in self._compiled:
            from itlives.games.sourcery.pieces.template import read_template

            with work.uncharged():
                self._compiled[name] = read_template(name, self.written["pieces"][name], self.verbs)
        return self._compiled[name]

    @cached_property
    def templates(self) -> dict[str, Template]:
        """Every template by name, in the rulebook's order."""
        return {name: self.template(name) for name in self.written["pieces"]}

    @cached_property
    def starters(self) -> dict[str, Starter]:
        with work.uncharged():
            return {name: Starter.read(keys) for name, keys in self.written["starters"].items()}

    @cached_property
    def rules(self) -> list[BuiltInRule]:
        return [BuiltInRule.read(rule) for rule in self.written["rules"]]

    @cached_property
    def _by_slug(self) -> dict[str, Template]:
        return {slug(name): template for name, template in self.templates.items()}

    def get(self, spelling: str) -> Template | None:
        """Return the template that a player means by `spelling`, or None."""
        return self._by_slug.get(slug(spelling))

    def find(self, spelling: str, *at: str | int, among: Cards | None = None) -> Template:
        """Return the template that a player means, or raise a `Refusal` that points at `at`.

        The refusal suggests a name from `among` if that is given, and otherwise from all cards.
        """
        if template := self.get(spelling):
            return template
        fix = suggest(spelling, among or self.templates)
        reason = f"There is no card {quoted(spelling.replace('-', ' '))}. {fix}"
        raise Refusal("no-such-card", reason, *at)


def card_lines(cards: Cards) -> list[str]:
    """Return the cards as a Move lists them, such as `4 salamander`."""
    return [f"{count} {name}" for name, count in cards.items()]
