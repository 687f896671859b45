"""Bodyparts, and the two collections that hold those outside a Creature: spares and the Market."""

import heapq
from bisect import bisect_left, insort
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar, Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from itlives.rules import work


@dataclass(slots=True, eq=False)
class Part:
    """One Bodypart. Parts are compared by identity."""

    number: int
    template: str
    owner: str
    broken: bool = False
    price: int | None = None
    """Its price on the Market, or None if it is not on sale."""
    listing: int = 0
    """Its position in the order in which parts were put on sale."""
    finder: str = ""
    """The login of its first owner."""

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
        """Return the part as events and `state --json` show it."""
        return {"id": f"p{self.number}", "template": self.template}


Index = dict[str, dict[tuple[str, int | None], list[Part]]]
"""Sorted groups of parts by template, and then by owner and price. No group is empty."""


class PartCollection(dict[int, Part]):
    """Parts by number. Change it only through `add` and `remove`.

    Parts with the same template, owner and price form a group, so a part's owner and price must
    not change while it is here. A formula can tell the parts of a group apart only by comparing
    them with a part that has a role. Choosing a part therefore looks at only the first few of each
    group. Otherwise the time to replay a game would grow with the square of its parts.
    """

    sort_key: ClassVar["attrgetter[int]"]
    revision = 0
    """A number that rises whenever a part is added or removed."""
    _index: Index | None = None  # Built on first use, because most copies of a state never need it.

    @classmethod
    def of(cls, parts: Iterable[Part]) -> Self:
        return cls({part.number: part for part in parts})

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        """Tell pydantic to save the collection as a list of parts."""
        part_list = handler.generate_schema(list[Part])
        serializer = core_schema.plain_serializer_function_ser_schema(
            lambda parts: list(parts.values()), return_schema=part_list
        )
        return core_schema.no_info_after_validator_function(
            cls.of, part_list, serialization=serializer
        )

    def copy(self) -> Self:
        """Return a collection that holds a copy of each part."""
        parts = type(self)()
        for number, part in self.items():
            parts[number] = part.copy()
        parts.revision = self.revision
        return parts

    def add(self, part: Part) -> None:
        self[part.number] = part
        self.revision += 1
        if self._index is not None:
            self._add_to_index(self._index, part)

    def remove(self, part: Part) -> None:
        del self[part.number]
        self.revision += 1
        if self._index is not None:
            groups, key = self._index[part.template], (part.owner, part.price)
            del groups[key][bisect_left(groups[key], self.sort_key(part), key=self.sort_key)]
            if not groups[key]:
                del groups[key]

    def count(self, template: str) -> int:
        """Return how many of the parts have this template."""
        return sum(map(len, self._groups(template)))

    def representatives(
        self, template: str | None = None, with_roles: Collection[Part] = ()
    ) -> list[Part]:
        """Return, in order, enough parts of each group to stand for the whole group.

        `template` limits the result to one template. `with_roles` are the parts that a formula
        can already name, and so can compare the others with.
        """
        parts = {part for group in self._groups(template) for part in group[: 1 + len(with_roles)]}
        for part in with_roles:
            if part.number in self and part.template == template:
                parts.add(part)
        return sorted(parts, key=self.sort_key)

    def in_order(self) -> Iterator[Part]:
        """Yield all the parts in order. The first few come quickly, however many there are."""
        return heapq.merge(*self._groups(None), key=self.sort_key)

    def max_groups(self) -> int:
        """Return the largest number of groups that any one template has."""
        return max(map(len, self._get_index().values()), default=0)

    def _groups(self, template: str | None) -> list[list[Part]]:
        index = self._get_index()
        if template is None:
            groups = [group for of_template in index.values() for group in of_template.values()]
        else:
            groups = list(index.get(template, {}).values())
        work.spend(work.MEMBER * len(groups))
        return groups

    def _get_index(self) -> Index:
        if self._index is None:
            self._index = {}
            for part in sorted(self.values(), key=self.sort_key):
                self._add_to_index(self._index, part)
        return self._index

    def _add_to_index(self, index: Index, part: Part) -> None:
        group = index.setdefault(part.template, {}).setdefault((part.owner, part.price), [])
        insort(group, part, key=self.sort_key)


class Spares(PartCollection):
    """The parts that a player owns outside their Creature, including those on sale."""

    sort_key = attrgetter("number")


class Market(PartCollection):
    """The parts on sale, oldest listing first. Each is also among its owner's spares."""

    sort_key = attrgetter("listing")
