"""The cards, sorted onto shelves."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from itlives.core.slab import Record
from itlives.games.sourcery.pieces.catalogue import Cards, Catalogue
from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.resources import CATEGORIES, VANILLA

KINDS = ("creature", "spell", "artifact", "powerup", "generator")
"""The liveliest first."""


class Shelf(NamedTuple):
    kind: str
    cards: list[Template]
    alike: list[Template]
    """Generators that differ in little but their category, and get a line each."""


def shelves(catalogue: Catalogue, changed: Collection[str]) -> list[Shelf]:
    def is_alike(it: Template) -> bool:
        is_plain = len(it.triggers) == 1 and not it.text and it.name not in changed
        return it.kind == "generator" and it.category != VANILLA and is_plain

    found = {kind: Shelf(kind, [], []) for kind in (*KINDS, "retired")}
    for template in sorted(catalogue.templates.values(), key=_place):
        shelf = found["retired" if template.retired else template.kind]
        (shelf.alike if is_alike(template) else shelf.cards).append(template)
    return [shelf for shelf in found.values() if shelf.cards or shelf.alike]


def listed(catalogue: Catalogue, cards: Cards) -> list[tuple[Template, int]]:
    """A deck's cards with their counts, in the gallery's order."""
    found = [(catalogue.templates[name], count) for name, count in cards.items() if count]
    return sorted(found, key=lambda each: _place(each[0]))


def histories(game: str, records: Iterable[Record]) -> Mapping[str, list[Record]]:
    """By the piece's name, the oldest step first."""
    found: dict[str, list[Record]] = {}
    for record in records:
        if record.game == game and (label := record.revision.article.label).kind == "piece":
            found.setdefault(label.name, []).append(record)
    return found


def _place(template: Template) -> tuple[int, int, int]:
    category = (*CATEGORIES, VANILLA).index(template.category)
    return KINDS.index(template.kind), template.level, category
