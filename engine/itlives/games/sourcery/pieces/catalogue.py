"""The templates in force, the starter decks and the rules in words."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from itlives.core.articles import Rule
from itlives.games.sourcery.pieces.template import Template, read_template
from itlives.language import work
from itlives.language.effects import Verbs
from itlives.language.fields import Number, Text
from itlives.language.model import Model
from itlives.language.refusal import Refusal
from itlives.language.words import advice, quoted, slug

Cards = Mapping[str, int]
"""How many of each, by the template's name."""


class Starter(Model):
    text: Text
    cards: dict[str, Number]


class Catalogue:
    """It is never altered, and is read only when needed, since many ledgers hold no duel."""

    def __init__(
        self, written: Mapping[str, Any], verbs: Verbs, read: Mapping[str, Template] = {}
    ) -> None:
        self.written, self.verbs, self._read = written, verbs, read

    @cached_property
    def templates(self) -> dict[str, Template]:
        with work.uncharged():
            return {
                name: self._read.get(name) or read_template(name, keys, self.verbs)
                for name, keys in self.written["pieces"].items()
            }

    @cached_property
    def starters(self) -> dict[str, Starter]:
        with work.uncharged():
            return {name: Starter.read(keys) for name, keys in self.written["starters"].items()}

    @cached_property
    def rules(self) -> list[Rule]:
        return [Rule.read(each) for each in self.written["rules"]]

    @cached_property
    def _by_slug(self) -> dict[str, Template]:
        return {slug(name): template for name, template in self.templates.items()}

    def get(self, spelling: str) -> Template | None:
        return self._by_slug.get(slug(spelling))

    def find(self, spelling: str, *at: str | int, among: Cards | None = None) -> Template:
        """A refusal's advice is from `among`, if that is given."""
        if template := self.get(spelling):
            return template
        fix = advice(spelling, among or self.templates)
        reason = f"There is no card {quoted(spelling.replace('-', ' '))}. {fix}"
        raise Refusal("no-such-card", reason, *at)
