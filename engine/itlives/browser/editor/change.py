"""The editor of a Change's `edits`."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, cast

from itlives.browser.editor import trees
from itlives.browser.editor.document import Fault
from itlives.browser.editor.edit import EditReader, ShownEdit
from itlives.browser.editor.hooks import hook_for
from itlives.browser.editor.shapes import Shape
from itlives.browser.editor.subject import Recipe, Review, Subject, fault_in, standard_path
from itlives.browser.editor.trees import Action, NoSuchFieldError, Path
from itlives.games.engine.added_game import AddedGame
from itlives.games.engine.game import RulebookGame
from itlives.ledger.entry import Entry
from itlives.ledger.slab import Change
from itlives.ledger.state import Ledger
from itlives.rules.edits import Label
from itlives.rules.fields import as_list
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import editing, vocabulary
from itlives.rules.rulebook.revisions import Article, Revision
from itlives.rules.rulebook.wording import describe_article
from itlives.rules.words import slug, upper_first

WHOLE = "all"
"""The place for the words that belong to no single edit, such as those of a repeal."""


class ChangeEditor(Subject):
    key = "edits"
    template = "editor/change.html"

    def __init__(self, ledger: Ledger, file: str, values: Mapping[str, Any]) -> None:
        super().__init__(ledger, file, values)
        self.repealed = ledger.slab.get(values.get("repeals") or "")
        name = self.repealed.game if self.repealed else values.get("game")
        self._choose_game(name or "", as_list(self.document.node or []))

    def _choose_game(self, name: str, nodes: Sequence[Node]) -> None:
        self.game = cast(RulebookGame, self.ledger.games.get(name) or self.ledger.game(None))
        self.rulebook, self.hook = self.game.state.rulebook, hook_for(type(self.game))
        self._read(nodes)

    def _read(self, nodes: Sequence[Node]) -> None:
        edition, new_game = self.ledger.edition, None
        if self.game.name == edition.ledger_name:
            new_game = AddedGame(edition.for_game(AddedGame), self.ledger.accounts).rulebook
        reader = self._reader = EditReader(self.rulebook, new_game)
        self.kinds, self.edits = reader.kinds, [reader.read(node) for node in nodes]

    @property
    def text(self) -> str:
        return self.document.rewritten([edit.written for edit in self.edits])

    # Choosing an article.

    @cached_property
    def articles(self) -> dict[str, list[tuple[str, str]]]:
        """The name and the title of each article that an edit can alter, by kind."""
        return {
            kind: sorted(
                (
                    (name, upper_first(str(keys.get("title", name))))
                    for name, keys in self.rulebook.written[kind].items()
                    if editing.allows(self.rulebook, "alter", Label(kind, name))
                ),
                key=lambda article: article[1],
            )
            for kind in sorted(self.kinds, key=lambda kind: kind not in ("move", "rule"))
        }

    def title(self, edit: ShownEdit) -> str:
        keys = self.rulebook.written[edit.kind].get(edit.name, {})
        return upper_first(str(keys.get("title", edit.name)))

    def can_retire(self, edit: ShownEdit) -> bool:
        return editing.allows(self.rulebook, "retire", Label(edit.kind, edit.name))

    # Actions.

    def act(self, action: Action) -> None:
        """Carry out an action on a field, or `alter`, `new`, `retire`, `recipe` or `link`."""
        path, shown = action["path"], self.edits
        kind = shown[int(path[0])].kind if path and int(path[0]) < len(shown) else ""
        self._act(action)
        if kind in self.hook.linked_kinds and action["do"] != "raise":
            self._follow_up(kind, shown)

    def _follow_up(self, kind: str, old_edits: Sequence[ShownEdit]) -> None:
        """Make the other articles agree with an action. An edit that is left empty is dropped."""
        today, before, after = (
            self._reader.trees_of(kind, edits) for edits in ((), old_edits, self.edits)
        )
        articles = self.hook.follow_up(today, before, after)
        nodes: list[Node | None] = [edit.written for edit in self.edits]
        places = {
            slug(edit.name): place
            for place, edit in enumerate(self.edits)
            if edit.tree is after.get(slug(edit.name))  # A new article may have a taken name.
        }
        for name, tree in articles.items():
            if name in places:
                edit = self.edits[places[name]].with_tree(tree)
                nodes[places[name]] = None if edit.is_empty else edit.written
            else:
                nodes.append(self._reader.read({f"alter {kind}": name}).with_tree(tree).written)
        if articles:
            self.filled["_redraw"] = "yes"
            self._read([node for node in nodes if node is not None])

    def _act(self, action: Action) -> None:
        nodes, path = [edit.written for edit in self.edits], action["path"]
        value: Any = action.get("value", "")
        match action["do"], path:
            case "recipe", _:
                nodes += value["value"]
                self.fill_if_empty(title=value["title"], text=value["text"] or f"{value['title']}.")
            case "link", _:
                self._follow_link(*value.split(":", 1))
                return
            case "alter", _:
                kind, _, name = value.partition(":")
                if not any((edit.kind, edit.name) == (kind, name) for edit in self.edits):
                    nodes.append({f"alter {kind}": name})
            case "new", _:
                self._read([*nodes, {f"add {value}": ""}])
                new = self.edits[-1]
                nodes.append(new.with_tree(trees.blank(new.shape)).written)
            case "retire", [int(index)]:
                nodes[index] = {f"retire {self._edit(path).kind}": self._edit(path).name}
            case "remove", [int(index)]:
                nodes = [node for place, node in enumerate(nodes) if place != index]
            case "raise", [int(index)]:
                nodes = trees.raised(nodes, index)
            case _:
                edit, inner = self._edit(path), action | {"path": path[1:]}
                tree = trees.apply(edit.tree, edit.shape, inner)
                nodes[int(path[0])] = edit.with_tree(tree).written
        self._read(nodes)

    def _follow_link(self, game: str, article: str = "") -> None:
        """Choose an article of any game, unless a Change to another one is being written."""
        if game != self.game.name and game in self.ledger.games:
            if self.repealed or not all(edit.is_empty for edit in self.edits):
                self.filled["_note"] = (
                    f"You are writing a Change to {self.game.title}. Add it, or remove its edits, "
                    f"before you change {self.ledger.games[game].title}."
                )
                return
            self._choose_game(game, [])
            self.filled["game"] = "" if self.game is self.ledger.game(None) else game
        self.act({"do": "alter", "path": [], "value": article})

    def _edit(self, path: Path) -> ShownEdit:
        if int(path[0]) >= len(self.edits) or not self.edits[int(path[0])].verb:
            raise NoSuchFieldError
        return self.edits[int(path[0])]

    # Checking.

    def judge(self) -> Review:
        """An `alter` that changes nothing yet is left out, and shows its article as it is."""
        numbers = [number for number, edit in enumerate(self.edits) if not edit.is_empty]
        words: dict[str, list[Revision | Article | None]] = {
            str(number): [describe_article(self.rulebook, Label(edit.kind, edit.name))]
            for number, edit in enumerate(self.edits)
            if edit.is_empty
        }
        if not numbers and not self.repealed:
            return Review(words=words)
        try:
            self.document.check_unambiguous()
        except Refusal as refusal:
            return Review(self._fault(refusal, range(len(self.edits))), words)
        try:
            revisions = self._amend([self.edits[number].written for number in numbers])
        except Refusal as refusal:
            return Review(self._fault(refusal, numbers), words)
        for revision in revisions:
            words.setdefault(self._place_of(revision, numbers), []).append(revision)
        return Review(words=words)

    def _amend(self, nodes: Sequence[Node]) -> Sequence[Revision]:
        entry, text = Entry(0, "", 0, "", 1, None, "propose"), self.values.get("text", "").strip()
        change = Change("", self.game.name, "", "", text, nodes, entry, self.document.draft)
        change.repeals = self.repealed.id if self.repealed and not nodes else None
        return self.game.amend(change).revisions

    def _place_of(self, revision: Revision, numbers: Sequence[int]) -> str:
        kind, name = ("game", revision.game) if revision.game else revision.article.label
        for number in reversed(numbers):
            if (self.edits[number].kind, slug(self.edits[number].name)) == (kind, slug(name)):
                return str(number)
        return WHOLE

    def _fault(self, refusal: Refusal, numbers: Sequence[int]) -> Fault:
        match standard_path(refusal.at):
            case ["edits", int(index), *at]:
                edit = self.edits[numbers[index]]
                fault = fault_in(edit.tree, edit.shape, edit.path_in_article(at), refusal)
                return fault._replace(path=[numbers[index], *fault.path])
        return Fault((), refusal.reason)

    def fitting(self, recipes: Sequence[Recipe]) -> list[Recipe]:
        own = (it for it in recipes if (it["game"], it["key"]) == (self.game.name, self.key))
        return [recipe for recipe in own if self._would_change_something(recipe["value"])]

    def _would_change_something(self, nodes: Sequence[Node]) -> bool:
        try:
            return any(revision.differences for revision in self._amend(nodes))
        except Refusal:
            return False

    # Suggesting names.

    def part_at(self, path: Path) -> tuple[Node, Shape, Path]:
        edit = self._edit(path)
        return edit.tree, edit.shape, path[1:]

    def try_part(self, path: Path, tree: Node) -> Path | None:
        """Any other edit that has a fault is left out, so that it can't hide the answer."""
        tried = self._edit(path).with_tree(tree)
        chosen = [tried if at == path[0] else edit for at, edit in enumerate(self.edits)]
        while True:
            try:
                self._amend([edit.written for edit in chosen])
            except Refusal as refusal:
                match standard_path(refusal.at):
                    case ["edits", int(index), *at] if chosen[index] is tried:
                        return tried.path_in_article(at)
                    case ["edits", int(index), *_]:
                        del chosen[index]
                        continue
            return None

    def words_for_names(self, path: Path) -> Mapping[str, str]:
        occasions = vocabulary.occasions(self.rulebook) if path[-1] == "on" else {}
        return {name: occasion.words for name, occasion in occasions.items()}
