"""Applying a Change's edits to a copy of the written rulebook."""

import re
from collections.abc import Sequence

from itlives.rules import edits, fields, limits
from itlives.rules.edits import Edit, Keys, Label
from itlives.rules.model import NEEDS_UPGRADE, Node
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.articles import is_id
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import normalize, quoted, slug, upper_first

_KEYS_THAT_PYTHON_DECIDES = ("keys", "by", "anytime")


class EditedRulebook:
    """The written articles after some edits. They have not been parsed or checked yet."""

    def __init__(
        self, rulebook: Rulebook, nodes: Sequence[Node], text: str = "", key: str = "edits"
    ) -> None:
        """`text` is the Change's text. `key` is the YAML key that lists the edits."""
        self._rulebook, self._key = rulebook, key
        self._text = text if len(nodes) == 1 else ""
        self.written = {kind: dict(section) for kind, section in rulebook.written.items()}
        self._edits: list[tuple[Edit, Label]] = []
        for index, node in enumerate(nodes):
            with within(key, index):
                edit = self._read(node)
                name = self._add(edit) if edit.verb == "add" else self._alter_or_retire(edit)
                if (keys := self.written[edit.kind].get(name)) is not None:
                    rulebook.extension.after_edit(rulebook, edit, name, keys)
            self._edits.append((edit, Label(edit.kind, name)))
        # The order of articles decides how dice are read and which effects play first. So an
        # article that is retired and added again keeps its position.
        for kind, section in self.written.items():
            order = {**rulebook.written[kind], **section}
            self.written[kind] = {name: section[name] for name in order if name in section}

    @property
    def labels(self) -> list[Label]:
        """The articles that the edits add, alter or retire."""
        return [label for _, label in self._edits]

    def insert(self, kind: str, name: str, keys: Keys) -> None:
        is_editable = kind in self._rulebook.settings.get("kinds", self.written)
        if is_editable and len(self.written[kind]) >= limits.ARTICLES:
            reason = f"The rulebook has room for no other {kind}. Alter one, or retire one first."
            raise Refusal("too-long", reason)
        self.written[kind][name] = keys

    def trace_to_edit(self, refusal: Refusal) -> Refusal:
        """Turn a refusal that points into the new rulebook into one that points at an edit."""
        code, reason, numbered_edits = refusal.code, refusal.reason, list(enumerate(self._edits))
        if refusal.at:
            kind, name, *place = refusal.at
            label = Label(str(kind), str(name))
            own_edits = [
                (number, edit)
                for number, (edit, edited_label) in reversed(numbered_edits)
                if edited_label == label
            ]
            for number, edit in own_edits:
                if at := edits.place_in(edit, self.written[label.kind][label.name], tuple(place)):
                    return Refusal(code, reason, self._key, number, *at, unknown=refusal.unknown)
            if own_edits:
                return Refusal(code, reason, self._key, own_edits[0][0])
            reason = (
                f"This would break {label}, unless an edit alters that too. "
                f"{refusal.first_sentence}"
            )
        mentioned = [
            number
            for number, (_, edited_label) in numbered_edits
            if quoted(edited_label.name) in refusal.reason
        ]
        last = len(numbered_edits) - 1
        return Refusal(code, reason, self._key, mentioned[0] if mentioned else last)

    def _read(self, node: Node) -> Edit:
        kinds = self._rulebook.settings.get("kinds", self.written)
        moves = [name for name in self.written["move"] if name != "join"]
        example = (
            f"alter move: {next(iter(moves), 'NAME')}"
            if "move" in kinds
            else f"add {kinds[0]}: NAME"
        )
        try:
            return edits.read_edit(node, kinds, example)
        except Refusal as refusal:
            keys = [normalize(key) for key in node] if isinstance(node, dict) else []
            verb, _, kind = next(iter(keys), "").partition("-")
            if verb not in edits.VERBS or kind in kinds or refusal.at:
                raise
            if kind == "game":
                fix = 'Give the Change the line "game: ledger".'
            elif kind in self.written:
                fix = NEEDS_UPGRADE
            else:
                raise
            raise Refusal(refusal.code, f'"{verb} {kind}" is not an edit here. {fix}') from None

    def _add(self, edit: Edit) -> str:
        """Add an article, and return its name."""
        rulebook = self._rulebook
        with within(edit.head):
            name = rulebook.extension.new_name(edit, self.written[edit.kind]) or _new_name(edit)
            if any(slug(name) == slug(other) for other in self.written[edit.kind]):
                label = Label(edit.kind, name)
                reason = f'There is {label} already. Use "alter {edit.kind}", or another name.'
                raise Refusal("name-taken", reason)
        keys = self._merge({}, edit)
        model = rulebook.extension.kinds[edit.kind]
        if "title" in model.required_keys():
            keys = {"title": upper_first(edit.name), **keys}
        elif "title" in model.known_keys() and edit.name != name:
            keys = {"title": edit.name, **keys}
        if edit.kind == "rule" and self._text:
            keys.setdefault("text", self._text)
        self.insert(edit.kind, name, keys)
        return name

    def _alter_or_retire(self, edit: Edit) -> str:
        """Alter or retire an article, and return its name."""
        section = self.written[edit.kind]
        self._check_not_the_ledgers(edit)
        name = edits.find(self.written, edit)
        self._check_editable(edit, name)
        edit = edit._replace(name=name)
        if edit.verb == "alter":
            section[name] = self._merge(section[name], edit)
            return name
        old = self._rulebook.extension.before_edit(section[name], edit)
        if "retired" in self._rulebook.extension.kinds[edit.kind].known_keys():
            section[name] = {**old, "retired": "yes"}  # Things and formulas may still name it.
        else:
            del section[name]
        return name

    def _merge(self, old: Keys, edit: Edit) -> dict[str, Node]:
        old = self._rulebook.extension.before_edit(old, edit)
        keys = old.get("keys")
        if "keys" in edit.keys and isinstance(keys, dict):  # Write out the short forms.
            full: dict[str, Node] = {
                name: {"is": key} if isinstance(key, str) else key for name, key in keys.items()
            }
            old = {**old, "keys": full}
        return edits.merge_keys(old, edit.keys, self._rulebook.language.is_extended)

    def _check_not_the_ledgers(self, edit: Edit) -> None:
        rulebook, name = self._rulebook, slug(edit.name)
        is_ledgers = name in rulebook.ledger_moves and name not in self.written["move"]
        if edit.kind == "move" and is_ledgers and rulebook.language.is_extended:
            fix = "No Change can alter it or take it away."
            if name in ("propose", "vote"):
                fix = 'Give the Change the line "game: ledger".'
            reason = f"{quoted(name)} is one of the ledger's own Moves. {fix}"
            raise Refusal("fixed-rule", reason, edit.head)

    def _check_editable(self, edit: Edit, name: str) -> None:
        """Refuse an edit that would take away something that the engine relies on."""
        fix, old = None, self.written[edit.kind][name]
        if (edit.kind, name) in self._rulebook.extension.fixed:
            fix = "It is the Shelley's, and no Change can edit it. Add a rule of your own."
        elif self._rulebook.is_built_in(edit.kind, name):
            changed = [
                key
                for key in _KEYS_THAT_PYTHON_DECIDES
                if edit.kind == "move" and edit.keys.get(key, old.get(key)) != old.get(key)
            ]
            if edit.verb == "retire":
                can_mark = self._rulebook.can_be_marked(Label(edit.kind, name))
                fix = (
                    'Alter it, or ask the Shelley to "mark" it.'
                    if can_mark
                    else "Alter it instead."
                )
            elif changed:
                fix = f'Its "{changed[0]}" must stay. Alter its cost, requirements or effects.'
        if fix:
            reason = f"The engine itself relies on {Label(edit.kind, name)}. {fix}"
            raise Refusal("fixed-rule", reason, edit.head)


def allows(rulebook: Rulebook, verb: str, label: Label) -> bool:
    """Return whether some Change could `alter` or `retire` an article."""
    if label.kind not in rulebook.settings.get("kinds", rulebook.written):
        return False
    if label in rulebook.extension.fixed or (verb == "retire" and rulebook.is_built_in(*label)):
        return False
    old = rulebook.written[label.kind].get(label.name, {})
    try:
        rulebook.extension.before_edit(old, Edit(verb, *label, {}))
    except Refusal:
        return False
    return True


def _new_name(edit: Edit) -> str:
    """Return the name under which a new article is stored, or refuse the name."""
    name = slug(edit.name)
    is_change_id = edit.kind == "rule" and re.fullmatch("c[0-9]+", name)
    if is_change_id or (edit.kind == "template" and is_id(name)):
        raise Refusal("name-taken", f"{quoted(edit.name)} reads as an id. Choose another name.")
    return fields.one_word(edit.name) if edit.kind == "attribute" else fields.slug(name)
