"""One edit of a Change, as the article that it would leave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import cast

from itlives.browser.editor import trees
from itlives.browser.editor.differences import difference
from itlives.browser.editor.hooks import Tree
from itlives.browser.editor.shapes import ONLY_YAML, Field, Group, Items, Shape, Value, Variants
from itlives.browser.editor.trees import Path
from itlives.games.engine.added_game import AddedGame
from itlives.rules import edits
from itlives.rules.edits import Keys
from itlives.rules.fields import as_list
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import About
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import normalize, slug

_NAME = Field(Value("line"), "Name", is_required=True, is_usual=True)


@dataclass(frozen=True)
class ShownEdit:
    """An edit as the editor shows it. It has no `verb` if only YAML can show it."""

    written: Node
    verb: str = ""
    kind: str = ""
    name: str = ""
    shape: Shape = ONLY_YAML
    tree: Node = field(default_factory=dict)
    """The article after the edit, in its long form. That of an `add` is the edit itself."""
    before: Keys = field(default_factory=dict)
    """The article that an `alter` starts from."""

    @property
    def is_empty(self) -> bool:
        return self.verb == "alter" and len(self.written) == 1

    def with_tree(self, tree: Node) -> "ShownEdit":
        """Return the smallest edit that leaves this article."""
        assert isinstance(tree, dict)
        if self.verb == "add":
            return replace(self, written=trees.short_form(tree, self.shape), tree=tree)
        assert isinstance(self.shape, Group)
        keys = difference(self.before, tree, self.shape, self.shape.language.is_extended)
        return replace(self, written={f"alter {self.kind}": self.name, **keys}, tree=tree)

    def path_in_article(self, at: Path) -> Path:
        """Turn a place in the edit, such as one under `more effects`, into a path of the tree."""
        key, *rest = at or ("",)
        prefix, _, name = str(key).partition("-")
        if self.verb != "alter" or prefix not in ("more", "first"):
            return at
        if prefix == "more" and rest and isinstance(rest[0], int):
            written = _standard_keys(self.written)[str(key)]
            rest[0] += len(as_list(trees.child(self.tree, name))) - len(as_list(written))
        return [name, *rest]


class EditReader:
    """Reads the edits of one Change in order, since each starts from what those before it left."""

    def __init__(self, rulebook: Rulebook, new_game: Rulebook | None) -> None:
        """`new_game` is the empty rulebook of a game that an edit adds."""
        self._rulebook, self._new_game = rulebook, new_game
        self._written = {kind: dict(section) for kind, section in rulebook.written.items()}
        self.kinds = tuple(rulebook.settings.get("kinds", rulebook.written))

    def read(self, node: Node) -> ShownEdit:
        keys = _standard_keys(node)
        verb, _, kind = (head := next(iter(keys), "")).partition("-")
        name = keys.pop(head, None)
        if verb not in edits.VERBS or kind not in self.kinds or not isinstance(name, str):
            return ShownEdit(node)
        if verb == "add":
            return self._read_add(node, kind, name, keys)
        try:
            edit = edits.Edit(verb, kind, name, keys)
            edit = edit._replace(name=edits.find(self._written, edit))
            if verb == "alter":
                return self._read_alter(node, edit)
        except Refusal:
            return ShownEdit(node)
        return ShownEdit(node) if keys else ShownEdit(node, verb, kind, edit.name)

    def trees_of(self, kind: str, shown: Sequence[ShownEdit]) -> dict[str, Tree]:
        """Return the articles of a kind as these edits leave them. A new one needs a free name."""
        rulebook = self._rulebook
        shape = Group(rulebook.extension.kinds[kind], rulebook, rulebook.language)
        old = rulebook.written[kind]
        found = {name: trees.long_form(dict(keys), shape) for name, keys in old.items()}
        for edit in (it for it in shown if it.kind == kind and slug(it.name)):
            if edit.verb == "retire":
                found.pop(slug(edit.name), None)
            elif edit.verb == "alter" or slug(edit.name) not in found:
                found[slug(edit.name)] = edit.tree
        return cast(dict[str, Tree], found)

    def _read_add(self, node: Node, kind: str, name: str, keys: Keys) -> ShownEdit:
        shape = replace(_new_article(self._rulebook, f"add-{kind}", keys), edited=self._written)
        if kind == "game" and self._new_game:
            heads = [f"add-{kind}" for kind in AddedGame.extension.kinds]
            articles = Items(Variants("article", heads, partial(_new_article, self._new_game)))
            extra = {"articles": Field(articles, "Its rules", is_required=True, is_usual=True)}
            shape = Group(About, self._new_game, self._new_game.language, "", shape.head, extra)
        self._written[kind].setdefault(name, keys)
        return ShownEdit(node, "add", kind, name, shape, trees.long_form(node, shape))

    def _read_alter(self, node: Node, edit: edits.Edit) -> ShownEdit:
        rulebook, (_, kind, name, keys) = self._rulebook, edit
        is_extended, old = rulebook.language.is_extended, self._written[kind][name]
        model = rulebook.extension.model(kind, name, old, is_extended)
        shape = Group(model, rulebook, rulebook.language, edited=self._written)
        before = trees.long_form(dict(rulebook.extension.before_edit(old, edit)), shape)
        assert isinstance(before, dict)
        after = self._written[kind][name] = edits.merge_keys(before, keys, is_extended)
        return ShownEdit(node, "alter", kind, name, shape, trees.long_form(after, shape), before)


def _new_article(rulebook: Rulebook, head: str, keys: Mapping[str, Node]) -> Group:
    kind = head.removeprefix("add-")
    model = rulebook.extension.model(kind, "", keys, rulebook.language.is_extended)
    return Group(model, rulebook, rulebook.language, head={head: _NAME})


def _standard_keys(node: Node) -> dict[str, Node]:
    return {normalize(key): it for key, it in node.items()} if isinstance(node, dict) else {}
