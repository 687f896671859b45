"""Sourcery's rulebook: what it derives, beyond the tables of every rulebook.

Every command loads this module, so it imports the models of its articles only when they are read.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from itlives.rules import work
from itlives.rules.edits import Keys, Label
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook import rulebook
from itlives.rules.rulebook.articles import About
from itlives.rules.words import quoted, slug, suggest

if TYPE_CHECKING:
    from itlives.games.sourcery.entrant import Entrant
    from itlives.games.sourcery.pieces.template import Template
    from itlives.games.sourcery.rulebook import articles

Cards = Mapping[str, int]
"""The number of copies of each card, by its template's name."""

PHASE_OF_MOVE = {"begin-turn": "placing", "block": "blocking", "end-turn": "moving"}
"""The phase that a duel is in while it waits for each of a turn's Moves."""


@dataclass(frozen=True, eq=False)
class Rulebook(rulebook.Rulebook):
    def _parse(self, kind: str, name: str, keys: Keys) -> Any:
        if kind != "piece":
            return super()._parse(kind, name, keys)
        from itlives.games.sourcery.pieces.template import read_template

        with within(kind, name):
            return read_template(name, keys, self.language.is_extended)

    # Cards.

    @cached_property
    def templates(self) -> dict[str, Template]:
        """The template of every piece by name, in the rulebook's order."""
        return self.section("piece")

    def read_one_template(self, name: str) -> Template:
        """Return a template without the time that it takes to parse all the others."""
        with work.uncharged():
            template: Template = self._parse("piece", name, self.written["piece"][name])
        return template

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

    @cached_property
    def starters(self) -> dict[str, articles.Starter]:
        return self.section("starter")

    def starter_deck(self, name: str) -> Cards:
        """Return a starter deck's cards, under the names that their templates have."""
        deck: dict[str, int] = {}
        for spelling, count in self.starters[name].cards.items():
            card = self.find(spelling, "cards", spelling).name
            deck[card] = deck.get(card, 0) + count
        return {card: count for card, count in deck.items() if count}

    # The built-in rules that have numbers.

    @cached_property
    def duel(self) -> articles.TheDuel:
        return cast("articles.TheDuel", self.rules["the-duel"])

    @cached_property
    def placing(self) -> articles.Placing:
        return cast("articles.Placing", self.rules["placing"])

    @cached_property
    def boxes(self) -> articles.Boxes:
        return cast("articles.Boxes", self.rules["boxes"])

    @cached_property
    def tournament(self) -> articles.TheTournament:
        return cast("articles.TheTournament", self.rules["the-tournament"])

    @cached_property
    def win_rule(self) -> articles.WhichWinsCount | None:
        """The limits on which wins count. Edition 1 has none."""
        return cast("articles.WhichWinsCount | None", self.rules.get("which-wins-count"))

    def level(self, entrant: Entrant) -> int:
        return entrant.rating // self.tournament.sublevels

    def sublevel(self, entrant: Entrant) -> int:
        return entrant.rating % self.tournament.sublevels

    def ndays_to_claim(self, move: str) -> int:
        """Return how long a duel must wait for one of a turn's Moves before it can be claimed."""
        ndays = self.phases[PHASE_OF_MOVE[move]].ndays
        assert ndays and ndays.constant
        return ndays.constant

    # What differs from other rulebooks.

    @cached_property
    def about(self) -> About:
        return About.model_construct(title="Sourcery", contest="tournament")

    def can_be_marked(self, label: Label) -> bool:
        return label.kind not in ("piece", "starter") and super().can_be_marked(label)

    def format_amount(self, name: str, number: int) -> str:
        return f"{number:,} rating" if name == "rating" else super().format_amount(name, number)


def card_lines(cards: Cards) -> list[str]:
    """Return the cards as a Move lists them, such as `4 salamander`."""
    return [f"{count} {name}" for name, count in cards.items()]
