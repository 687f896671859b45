"""The fields of a piece's triggers, which have verbs of their own."""

from dataclasses import replace

from itlives.browser.editor.hooks import GameHook
from itlives.browser.editor.shapes import Entries, Field, Group
from itlives.games.sourcery.pieces.template import TemplateSpec, TriggerSpec
from itlives.games.sourcery.pieces.vocabulary import BASIC_LANGUAGE, EXTENDED_LANGUAGE


class _Hook(GameHook):
    def field(self, group: Group, key: str, usual: Field) -> Field:
        if (group.model, key) == (TemplateSpec, "triggers"):
            verbs = EXTENDED_LANGUAGE if group.language.is_extended else BASIC_LANGUAGE
            return replace(usual, shape=Entries(Group(TriggerSpec, group.rulebook, verbs)))
        return usual


HOOK = _Hook()
