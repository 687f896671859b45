"""The data for the Market page and the catalogue of parts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from itlives.games.it_lives.inventory import Part
from itlives.games.it_lives.preview.key_choices import interleave_parts
from itlives.games.it_lives.rulebook.articles import Bodyparts, Template
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.games.it_lives.state import ItLivesState
from itlives.ledger.entry import Entry

_MAX_PICTURED_LISTINGS = 200  # A phone is slow to draw many more.


class Sale(NamedTuple):
    entry: Entry
    template: str
    seller: str
    buyer: str
    price: int

    @property
    def point(self) -> tuple[int, int]:
        """The sale's point on a chart of prices by Nday."""
        return self.entry.nday or 0, self.price


class CatalogueItem(NamedTuple):
    name: str
    template: Template
    chance: Fraction
    """The chance that a random Bodypart has this template."""
    times_found: int
    on_sale: int


def find_sales(entries: Iterable[Entry]) -> list[Sale]:
    return [
        Sale(entry, event["part"]["template"], event["giver"], event["player"], event["price"])
        for entry in entries
        for event in entry.events
        if event["kind"] == "handed" and event["price"] is not None
    ]


def group_by_template(sales: Iterable[Sale]) -> dict[str, list[Sale]]:
    """Return the sales of each template, with the most traded template first."""
    groups = defaultdict(list)
    for sale in sales:
        groups[sale.template].append(sale)
    return dict(sorted(groups.items(), key=lambda item: -len(item[1])))


def split_listings(state: ItLivesState) -> tuple[list[Part], dict[str, list[Part]]]:
    """Return the listings that get a picture, oldest first, and the others by template.

    The cheapest listings of each template get the pictures. The others are cheapest first too.
    """
    ranked = interleave_parts(state.market.values())
    pictured, others = set(ranked[:_MAX_PICTURED_LISTINGS]), defaultdict(list)
    for part in ranked[_MAX_PICTURED_LISTINGS:]:
        others[part.template].append(part)
    oldest_first = [part for part in state.market.values() if part in pictured]
    return oldest_first, dict(sorted(others.items()))


def catalogue(state: ItLivesState, entries: Sequence[Entry]) -> dict[str, list[CatalogueItem]]:
    """Return the templates of each Type, with the most common first."""
    rulebook, chances = state.rulebook, _chances_of_finding(state.rulebook)
    events = (event for entry in entries for event in entry.events)
    finds = Counter(event["part"]["template"] for event in events if event["kind"] == "part-found")
    on_sale = Counter(part.template for part in state.market.values())
    types = rulebook.built_in(Bodyparts).types
    by_type: dict[str, list[CatalogueItem]] = {type_: [] for type_ in types}
    for name, template in sorted(rulebook.templates.items(), key=lambda item: item[1].rarity):
        chance = chances.get(name, Fraction(0))
        item = CatalogueItem(name, template, chance, finds[name], on_sale[name])
        by_type[template.type].append(item)
    return by_type


def _chances_of_finding(rulebook: Rulebook) -> dict[str, Fraction]:
    """Return the chance that a part which is found has each template."""
    if "gaining-bodyparts" in rulebook.ignored_rules:
        return {}
    chances = defaultdict[str, Fraction](Fraction)
    for templates in rulebook.templates_below_rarity:
        for name in templates:
            chances[name] += Fraction(1, len(rulebook.templates_below_rarity) * len(templates))
    return dict(chances)
