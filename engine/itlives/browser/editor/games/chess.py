"""The fields of a card's edits, and of a zone's squares."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from itlives.browser.editor.hooks import GameHook
from itlives.browser.editor.shapes import Field, Group, Items, Value, Variants
from itlives.games.chess.rulebook import articles
from itlives.rules.model import Model, Node


class _Hook(GameHook):
    def field(self, group: Group, key: str, usual: Field) -> Field:
        if (group.model, key) == (articles.Card, "edits"):
            edit = Variants("edit", ("alter-piece", "alter-rule"), partial(_edit_of_card, group))
            return replace(usual, shape=Items(edit))
        if (group.model, key) == (articles.Zone, "squares"):
            return replace(usual, shape=Value("words"))
        return usual


def _edit_of_card(card: Group, head: str, _keys: Mapping[str, Node]) -> Group:
    model: type[Model] = articles.PieceRule
    label, names = "Piece", tuple(card.rulebook.written["piece"])
    if head == "alter-rule":
        model, label, names = articles.Moving, "Rule", ("moving",)
    name = Field(Value("choice", names), label, is_required=True, is_usual=True)
    only = articles.keys_that_a_card_alters(model)
    return Group(model, card.rulebook, card.language, head={head: name}, only=only)


HOOK = _Hook()
