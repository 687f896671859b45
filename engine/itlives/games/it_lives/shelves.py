"""A Bodypart, and where those lie that are in no Creature: a player's spares, and the Market."""

import heapq
from bisect import bisect_left, insort
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar

from itlives.language import work


@dataclass(slots=True, eq=False)
class Part:
    number: int
    template: str
    owner: str
    broken: bool = False
    price: int | None = None
    """While it is on sale."""
    listing: int = 0
    """Its place in the order of listing."""
    finder: str = ""
    """The player for whom it was made."""

    @property
    def id(self) -> str:
        return f"p{self.number}"

    def __str__(self) -> str:
        return f"{self.template} ({self.id})"

    def copy(self) -> "Part":
        return Part(
            self.number,
            self.template,
            self.owner,
            self.broken,
            self.price,
            self.listing,
            self.finder,
        )

    def view(self) -> dict[str, Any]:
        return {"id": f"p{self.number}", "template": self.template}


Piles = dict[str, dict[tuple[str, int | None], list[Part]]]
"""By template, and then by owner and price. None is empty, and each is in its shelf's order."""


class Shelf(dict[int, Part]):
    """Parts by number. A part's owner and price must not change while it is here.

    A formula can tell apart two that share a template, an owner and a price only by comparing them
    with a part that has a role. So those lie in one pile, and choosing among thousands of parts
    looks only at the top of each.
    """

    order: ClassVar["attrgetter[int]"]
    _piles: Piles | None = None  # Sorted on first use, since most copies of a table have none.

    def put(self, part: Part) -> None:
        self[part.number] = part
        if self._piles is not None:
            self._file(self._piles, part)

    def take(self, part: Part) -> None:
        del self[part.number]
        if self._piles is not None:
            piles, key = self._piles[part.template], (part.owner, part.price)
            del piles[key][bisect_left(piles[key], self.order(part), key=self.order)]
            if not piles[key]:
                del piles[key]

    def count(self, template: str) -> int:
        return sum(map(len, self._of(template)))

    def tops(self, template: str | None = None, cast: Collection[Part] = ()) -> list[Part]:
        """Enough of each pile, or of one template's, to stand for it beside parts with roles."""
        found = {part for pile in self._of(template) for part in pile[: 1 + len(cast)]}
        found.update(part for part in cast if part.number in self and part.template == template)
        return sorted(found, key=self.order)

    def in_order(self, template: str | None = None) -> Iterator[Part]:
        """The first few come at once, however many there are."""
        return heapq.merge(*self._of(template), key=self.order)

    def most_piles(self) -> int:
        """Of any one template."""
        return max(map(len, self._sorted().values()), default=0)

    def _of(self, template: str | None) -> list[list[Part]]:
        piles = self._sorted()
        groups = piles.values() if template is None else [piles.get(template, {})]
        found = [pile for group in groups for pile in group.values()]
        work.spend(work.MEMBER * len(found))
        return found

    def _sorted(self) -> Piles:
        if self._piles is None:
            self._piles = {}
            for part in sorted(self.values(), key=self.order):
                self._file(self._piles, part)
        return self._piles

    def _file(self, piles: Piles, part: Part) -> None:
        pile = piles.setdefault(part.template, {}).setdefault((part.owner, part.price), [])
        insort(pile, part, key=self.order)


class Spares(Shelf):
    order = attrgetter("number")


class Market(Shelf):
    order = attrgetter("listing")
