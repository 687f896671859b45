"""How a game fits the editor to its own articles and verbs."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from itlives.browser.editor.shapes import Field, Group
    from itlives.rules.model import Node

Tree = dict[str, "Node"]
"""An article's keys, in their long form."""
Articles = Mapping[str, Tree]
"""All articles of one kind, by name."""


class GameHook:
    """The base class changes nothing."""

    linked_kinds: Collection[str] = ()
    """The kinds of article that must agree with each other, so that one edit leads to more."""

    def field(self, group: Group, key: str, usual: Field) -> Field:
        """Return the field for a key of one of the game's own models."""
        return usual

    def follow_up(self, current_rules: Articles, before: Articles, after: Articles) -> Articles:
        """Return the articles that must change too, after an action on one of a linked kind.

        `current_rules` lacks the Change. The others have it, before and after the action.
        """
        return {}


@cache
def hook_for(own_class: type) -> GameHook:
    """Return the hook of the game that defines a class. No other game's code is imported."""
    match own_class.__module__.split("."):
        case ["itlives", "games", game, *_]:
            if find_spec(name := f"{__package__}.games.{game}"):
                hook: GameHook = import_module(name).HOOK
                return hook
    return GameHook()
