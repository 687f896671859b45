"""What an edition lets a game's rules say."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from pkgutil import resolve_name
from typing import Any


class Language(Mapping[str, Any]):
    """The effect classes that rules may use, by verb. Pass it as the context of `Model.read`.

    Edition 1 has the basic language. The extended one has more keys, and more ways to write a
    formula. What only the extended language has must stay refused in the basic one.
    """

    def __init__(self, *tables: str, is_extended: bool = False) -> None:
        """`tables` name mappings of verbs as `module:NAME`. They are imported on first use."""
        self._tables = tables
        self.is_extended = is_extended

    def extended(self, *tables: str) -> "Language":
        """Return the extended language, with these verbs too. A later table's verb wins."""
        return Language(*self._tables, *tables, is_extended=True)

    @cached_property
    def _verbs(self) -> dict[str, Any]:
        tables = map(resolve_name, self._tables)
        return {verb: effect for table in tables for verb, effect in table.items()}

    def __getitem__(self, verb: str) -> Any:
        return self._verbs[verb]

    def __iter__(self) -> Iterator[str]:
        return iter(self._verbs)

    def __len__(self) -> int:
        return len(self._verbs)


def is_extended(context: object) -> bool:
    """Return whether the context of a validator is the extended language."""
    return getattr(context, "is_extended", False)
