"""Rumble's standard rulebook from `data/`: the rules in words, and the ready-made Powers."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from itlives.rules import work
from itlives.rules.fields import Name, Text
from itlives.rules.model import Model
from itlives.rules.rulebook.revisions import BuiltInRule
from itlives.rules.words import slug


class ReadyMadePower(Model):
    name: Name
    text: Text
    form: dict[str, Any]


class Rulebook:
    """Reads each part of the rulebook on first use, because many ledgers never hold a Match."""

    def __init__(self, written: Mapping[str, Any]) -> None:
        self._written = written

    @cached_property
    def powers(self) -> dict[str, ReadyMadePower]:
        """The ready-made Powers, by the slug of each name."""
        with work.uncharged():
            powers = map(ReadyMadePower.read, self._written["powers"])
            return {slug(power.name): power for power in powers}

    @cached_property
    def rules(self) -> list[BuiltInRule]:
        return [BuiltInRule.read(rule) for rule in self._written["rules"]]
