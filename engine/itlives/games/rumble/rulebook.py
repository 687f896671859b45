"""What `data/` holds: the rules in words, and the ready-made Powers."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from itlives.core.articles import Rule
from itlives.language import work
from itlives.language.fields import Name, Text
from itlives.language.model import Model
from itlives.language.words import slug


class ReadyMade(Model):
    name: Name
    text: Text
    form: dict[str, Any]


class Rulebook:
    """It is read only when it is needed, since many ledgers never hold a Match."""

    def __init__(self, written: Mapping[str, Any]) -> None:
        self._written = written

    @cached_property
    def powers(self) -> dict[str, ReadyMade]:
        with work.uncharged():
            return {slug(each.name): each for each in map(ReadyMade.read, self._written["powers"])}

    @cached_property
    def rules(self) -> list[Rule]:
        return [Rule.read(each) for each in self._written["rules"]]
