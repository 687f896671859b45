"""Past sales, and the catalogue of parts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from itlives.core.entry import Entry
from itlives.games.it_lives.book.articles import Bodyparts, Template
from itlives.games.it_lives.glances import chances_of_finding
from itlives.games.it_lives.offers import varied
from itlives.games.it_lives.table import Part, Table

_STALLS = 200  # A phone is slow to draw many more.


class Sale(NamedTuple):
    entry: Entry
    template: str
    seller: str
    buyer: str
    price: int

    @property
    def point(self) -> tuple[int, int]:
        """On a chart of prices by Nday."""
        return self.entry.nday or 0, self.price


class Item(NamedTuple):
    """A template in the catalogue."""

    name: str
    template: Template
    chance: Fraction
    found: int
    listed: int


def sales(entries: Iterable[Entry]) -> list[Sale]:
    return [
        Sale(entry, event["part"]["template"], event["giver"], event["player"], event["price"])
        for entry in entries
        for event in entry.events
        if event["kind"] == "handed" and event["price"] is not None
    ]


def by_template(sold: Iterable[Sale]) -> dict[str, list[Sale]]:
    """The most traded first."""
    histories = defaultdict(list)
    for sale in sold:
        histories[sale.template].append(sale)
    return dict(sorted(histories.items(), key=lambda each: -len(each[1])))


def stalls(table: Table) -> tuple[list[Part], dict[str, list[Part]]]:
    """The listings to draw, in order of listing, and the others by template, the cheapest first."""
    ranked = varied(table.market.values())
    drawn, others = set(ranked[:_STALLS]), defaultdict(list)
    for part in ranked[_STALLS:]:
        others[part.template].append(part)
    return [part for part in table.market.values() if part in drawn], dict(sorted(others.items()))


def catalogue(table: Table, entries: Sequence[Entry]) -> dict[str, list[Item]]:
    """By Type, and the commonest first."""
    rulebook, chances = table.rulebook, chances_of_finding(table.rulebook)
    events = (event for entry in entries for event in entry.events)
    found = Counter(event["part"]["template"] for event in events if event["kind"] == "part-found")
    listed = Counter(part.template for part in table.market.values())
    shelves: dict[str, list[Item]] = {type_: [] for type_ in rulebook.built_in(Bodyparts).types}
    for name, template in sorted(rulebook.templates.items(), key=lambda each: each[1].rarity):
        chance = chances.get(name, Fraction(0))
        shelves[template.type].append(Item(name, template, chance, found[name], listed[name]))
    return shelves
