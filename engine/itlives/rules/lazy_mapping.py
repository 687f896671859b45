"""A mapping that is loaded on first use."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any


class LazyMapping(Mapping[str, Any]):
    def __init__(self, load: Callable[[], Mapping[str, Any]]) -> None:
        self._load = cache(load)

    def __getitem__(self, key: str) -> Any:
        return self._load()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._load())

    def __len__(self) -> int:
        return len(self._load())
