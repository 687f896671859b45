"""The fields of a ready-made Power, whose form has verbs of its own."""

from dataclasses import replace

from itlives.browser.editor.hooks import GameHook
from itlives.browser.editor.shapes import Field, Group
from itlives.games.rumble.articles import ReadyMadePower
from itlives.games.rumble.powers.form import PowerForm
from itlives.rules.rulebook.rulebook import Rulebook


class _Hook(GameHook):
    def field(self, group: Group, key: str, usual: Field) -> Field:
        if (group.model, key) == (ReadyMadePower, "form"):
            return replace(usual, shape=power_shape(group.rulebook))
        return usual


def power_shape(rulebook: Rulebook) -> Group:
    return Group(PowerForm, rulebook, rulebook.settings["power-verbs"])


HOOK = _Hook()
