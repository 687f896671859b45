"""What the editors of a Change and of a Power share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypedDict

from itlives.browser.editor import trees
from itlives.browser.editor.document import Document, Fault
from itlives.browser.editor.shapes import Shape
from itlives.browser.editor.trees import Action, Path
from itlives.ledger.state import Ledger
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize

_MISSING_KEY = re.compile(r'"([a-z-]+)" is missing\. Add a line "[a-z-]+:" with (.*)')


class Recipe(TypedDict):
    """An example from the manual. `site/recipes.py` reads them."""

    game: str
    key: str
    """The key of a Move that it is for: `edits` or `form`."""
    title: str
    text: str
    value: Any


class Review(NamedTuple):
    fault: Fault | None = None
    words: Mapping[str, Any] = {}
    """What the templates put into words, by the name of the place where it is shown."""


class Subject(ABC):
    """The value of one key of a Move, while it is being written. Actions change it in place."""

    key: ClassVar[str]
    template: ClassVar[str]

    def __init__(self, ledger: Ledger, file: str, values: Mapping[str, Any]) -> None:
        """`file` is a Move with this key. `values` has the other fields of its form."""
        self.ledger, self.values = ledger, values
        self.document = Document.read(ledger, file, self.key)
        self.filled: dict[str, str] = {}
        """New values for the other fields, and under `_note` anything to tell the player.

        `_redraw` is there if an action has changed more than its own field.
        """

    @property
    @abstractmethod
    def text(self) -> str:
        """The YAML of the value as it is now."""

    @abstractmethod
    def act(self, action: Action) -> None: ...

    @abstractmethod
    def judge(self) -> Review: ...

    @abstractmethod
    def part_at(self, path: Path) -> tuple[Node, Shape, Path]:
        """Return the tree that holds a field, its shape, and the field's path in it."""

    @abstractmethod
    def try_part(self, path: Path, tree: Node) -> Path | None:
        """Check another tree in place of that one, and return the place of any fault in it."""

    @abstractmethod
    def fitting(self, recipes: Sequence[Recipe]) -> list[Recipe]:
        """Return the recipes that today's rules would accept."""

    def words_for_names(self, path: Path) -> Mapping[str, str]:
        """Return plain words for some of the names that a field takes."""
        return {}

    def fill_if_empty(self, **values: str) -> None:
        self.filled |= {key: text for key, text in values.items() if not self.values.get(key)}


def standard_path(at: Path) -> Path:
    return [normalize(step) if isinstance(step, str) else step for step in at]


def fault_in(tree: Node, shape: Shape, path: Path, refusal: Refusal) -> Fault:
    """Return a refusal as a fault of a field. Advice on how to write YAML is left out."""
    if missing := _MISSING_KEY.fullmatch(refusal.reason):
        text = "Fill this in." if missing[2] == "its value." else f"Fill this in: {missing[2]}"
        return Fault([*path, missing[1]], text, is_unfinished=True)
    if trees.find(tree, shape, path)[0] == "":
        return Fault(path, "Fill this in.", is_unfinished=True)
    return Fault(path, refusal.reason)
