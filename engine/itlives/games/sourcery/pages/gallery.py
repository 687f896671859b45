"""Sorting and grouping cards for the gallery and for deck lists."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from itlives.games.sourcery.pieces.template import Template
from itlives.games.sourcery.resources import CATEGORIES, VANILLA
from itlives.games.sourcery.rulebook.rulebook import Cards, Rulebook
from itlives.ledger.slab import Record

KINDS = ("creature", "spell", "artifact", "powerup", "generator")
"""The kinds of card in the order in which they are shown, the most interesting first."""


class CardGroup(NamedTuple):
    """The cards of one kind, or the retired cards."""

    kind: str
    cards: list[Template]
    plain_generators: list[Template]
    """Generators that differ only in their category. Each gets a line and not a whole card."""


def card_groups(rulebook: Rulebook, changed: Collection[str]) -> list[CardGroup]:
    """Return the gallery's sections. `changed` names the cards that a Change has touched."""

    def is_plain_generator(template: Template) -> bool:
        is_plain = (
            len(template.triggers) == 1 and not template.text and template.name not in changed
        )
        return template.kind == "generator" and template.category != VANILLA and is_plain

    groups = {kind: CardGroup(kind, [], []) for kind in (*KINDS, "retired")}
    for template in sorted(rulebook.templates.values(), key=_sort_key):
        group = groups["retired" if template.retired else template.kind]
        (group.plain_generators if is_plain_generator(template) else group.cards).append(template)
    return [group for group in groups.values() if group.cards or group.plain_generators]


def sorted_cards(rulebook: Rulebook, cards: Cards) -> list[tuple[Template, int]]:
    """Return a deck's templates with their counts, in the gallery's order."""
    counted = [(rulebook.templates[name], count) for name, count in cards.items() if count]
    return sorted(counted, key=lambda item: _sort_key(item[0]))


def histories(game: str, records: Iterable[Record]) -> Mapping[str, list[Record]]:
    """Return the records of what Changes did to each piece, by its name, oldest first."""
    by_name: dict[str, list[Record]] = {}
    for record in records:
        if record.game == game and (label := record.revision.article.label).kind == "piece":
            by_name.setdefault(label.name, []).append(record)
    return by_name


def _sort_key(template: Template) -> tuple[int, int, int]:
    category = (*CATEGORIES, VANILLA).index(template.category)
    return KINDS.index(template.kind), template.level, category
