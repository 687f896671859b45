"""The editor of a Rumble Power's `form`."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from itlives.browser.editor import trees
from itlives.browser.editor.games.rumble import power_shape
from itlives.browser.editor.shapes import Shape
from itlives.browser.editor.subject import Recipe, Review, Subject, fault_in, standard_path
from itlives.browser.editor.trees import Action, Path
from itlives.games.rumble.powers.form import PowerForm, compile_form
from itlives.games.rumble.powers.wording import describe_form
from itlives.games.rumble.state import RumbleState
from itlives.ledger.state import Ledger
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal

_FORM = "all"


class PowerEditor(Subject):
    key = "form"
    template = "editor/power.html"

    def __init__(self, ledger: Ledger, file: str, values: Mapping[str, Any]) -> None:
        super().__init__(ledger, file, values)
        self.game = cast(RumbleState, ledger.games["rumble"])
        self.shape = power_shape(self.game.rulebook)
        self.tree = trees.long_form(self.document.node, self.shape)

    @property
    def text(self) -> str:
        return self.document.rewritten(trees.short_form(self.tree, self.shape))

    def act(self, action: Action) -> None:
        """Carry out an action on a field, or `recipe`, which is offered while the form is empty."""
        if action["do"] == "recipe":
            recipe = action["value"]
            self.tree = self.tree or trees.long_form(recipe["value"], self.shape)
            self.fill_if_empty(name=recipe["title"], text=recipe["text"])
        elif action["do"] == "remove" and not action["path"]:
            self.tree = {}
        else:
            self.tree = trees.apply(self.tree, self.shape, action)

    def judge(self) -> Review:
        if not self.tree:
            return Review()
        try:
            self.document.check_unambiguous()
        except Refusal as refusal:
            return Review(fault_in(self.tree, self.shape, refusal.at[1:], refusal))
        try:
            return Review(words={_FORM: list(describe_form(self._compile(self.document.node)))})
        except Refusal as refusal:
            return Review(fault_in(self.tree, self.shape, standard_path(refusal.at), refusal))

    def _compile(self, form: Any) -> PowerForm:
        return compile_form(form, self.shape.language)

    def fitting(self, recipes: Sequence[Recipe]) -> list[Recipe]:
        """The ready-made Powers come first."""
        ready_made = [
            Recipe(
                game="rumble", key=self.key, title=power.title, text=power.text, value=power.form
            )
            for power in self.game.rulebook.powers.values()
        ]
        own = (recipe for recipe in recipes if recipe["key"] == self.key)
        return [*ready_made, *(it for it in own if self.try_part((), it["value"]) is None)]

    def part_at(self, path: Path) -> tuple[Node, Shape, Path]:
        return self.tree, self.shape, path

    def try_part(self, path: Path, tree: Node) -> Path | None:
        try:
            self._compile(tree)
        except Refusal as refusal:
            return standard_path(refusal.at)
        return None
