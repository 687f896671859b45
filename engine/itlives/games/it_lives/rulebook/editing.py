"""Applying a Change's edits to a copy of the written rulebook."""

import re

from itlives.games.it_lives.rulebook.articles import BUILT_IN_RULES, FIXED, KINDS
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.ledger.slab import Change
from itlives.rules import edits, fields, limits
from itlives.rules.edits import Edit, Keys, Label
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import normalize, printable, quoted, slug

_PUBLISHED_ATTRIBUTES = (
    *("gold", "turns", "torches", "heirlooms"),
    *("muscle", "dreadfulness", "speed", "intelligence"),
)
"""The Attributes that `state --json` promises. They can't be retired or given another holder."""

_FORBIDDEN_IN_NAME = re.compile(r"(?![A-Za-z0-9 '.\-])[\x00-\xbf]")
_ID_PATTERNS = {"template": re.compile("p-?[0-9]+"), "rule": re.compile("c[0-9]+")}


class EditedRulebook:
    """The written articles after a Change. They have not been parsed or checked yet.

    A Change without edits adds one rule in prose, and marks it.
    """

    def __init__(self, rulebook: Rulebook, change: Change) -> None:
        written = rulebook.written
        self._built_in = {*BUILT_IN_RULES, *rulebook.edition_rules}
        self.written = {kind: dict(section) for kind, section in written.items()}
        self.new_marks: list[Label] = []
        self._change = change
        self._edits: list[tuple[Edit, Label]] = []
        for index, node in enumerate(change.edits):
            with within("edits", index):
                edit = edits.read_edit(node, KINDS)
                name = self._add(edit) if edit.verb == "add" else self._alter_or_retire(edit)
            self._edits.append((edit, Label(edit.kind, name)))
        # The order of articles decides how dice are read and which effects play first. So an
        # article that is retired and added again keeps its position.
        for kind, section in self.written.items():
            order = {**written[kind], **section}
            self.written[kind] = {name: section[name] for name in order if name in section}
        if not change.edits:
            self._insert("rule", change.id, {"title": change.title, "text": change.text})
            self.new_marks.append(Label("rule", change.id))

    @property
    def changed_labels(self) -> list[Label]:
        """The articles that the Change adds, alters or retires."""
        return [*(label for _, label in self._edits), *self.new_marks]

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
                    return Refusal(code, reason, "edits", number, *at)
            if own_edits:
                return Refusal(code, reason, "edits", own_edits[0][0])
            reason = (
                f"This would break {label}, unless an edit alters that too. "
                f"{refusal.first_sentence}"
            )
        mentioned = [
            number
            for number, (_, edited_label) in numbered_edits
            if quoted(edited_label.name) in refusal.reason
        ]
        return Refusal(
            code, reason, "edits", mentioned[0] if mentioned else len(numbered_edits) - 1
        )

    def _add(self, edit: Edit) -> str:
        """Add an article, and return its name."""
        with within(edit.head):
            name = _new_name(edit)
            if any(slug(name) == slug(other) for other in self.written[edit.kind]):
                label = Label(edit.kind, name)
                reason = f'There is {label} already. Use "alter {edit.kind}", or another name.'
                raise Refusal("name-taken", reason)
        keys = edits.merge_keys(_expand_shorthand({}, edit), edit.keys)
        if "title" in KINDS[edit.kind].required_keys():
            keys = {"title": edit.name[0].upper() + edit.name[1:], **keys}
        if edit.kind == "weather" and edit.name != name:
            keys = {"title": edit.name, **keys}
        if edit.kind == "rule" and len(self._change.edits) == 1:
            keys.setdefault("text", self._change.text)
        self._insert(edit.kind, name, keys)
        return name

    def _alter_or_retire(self, edit: Edit) -> str:
        """Alter or retire an article, and return its name."""
        section = self.written[edit.kind]
        name = edits.find(self.written, edit)
        _check_editable(edit, name, section[name], self._built_in)
        if edit.verb == "alter":
            section[name] = edits.merge_keys(_expand_shorthand(section[name], edit), edit.keys)
        elif "retired" in KINDS[edit.kind].known_keys():  # Parts and formulas may still name it.
            section[name] = {**section[name], "retired": "yes"}
        else:
            del section[name]
        return name

    def _insert(self, kind: str, name: str, keys: Keys) -> None:
        if len(self.written[kind]) >= limits.ARTICLES:
            reason = f"The rulebook has room for no other {kind}. Alter one, or retire one first."
            raise Refusal("too-long", reason)
        self.written[kind][name] = keys


def _expand_shorthand(old: Keys, edit: Edit) -> Keys:
    """Write out the defaults and the short forms in `old` that the edit is about to add to."""
    if edit.kind == "weather" and "more-on" in edit.keys:
        return {"on": "weather", **old}
    keys = old.get("keys")
    if "keys" not in edit.keys or not isinstance(keys, dict):
        return old
    full: dict[str, Node] = {
        name: {"is": key} if isinstance(key, str) else key for name, key in keys.items()
    }
    return {**old, "keys": full}


def _new_name(edit: Edit) -> str:
    """Return the name under which a new article is stored, or refuse the name."""
    if edit.kind in _ID_PATTERNS and _ID_PATTERNS[edit.kind].fullmatch(slug(edit.name)):
        raise Refusal("name-taken", f"{quoted(edit.name)} reads as an id. Choose another name.")
    if edit.kind == "attribute":
        return fields.one_word(edit.name)
    if edit.kind != "template":
        return fields.slug(slug(edit.name))
    if _FORBIDDEN_IN_NAME.search(edit.name) or printable(edit.name) != edit.name:
        reason = "Use letters, digits, spaces, hyphens, full stops and apostrophes."
        raise Refusal("bad-value", f"{quoted(edit.name)} can't be a template's name. {reason}")
    return edit.name


def _check_editable(edit: Edit, name: str, old: Keys, built_in: set[str]) -> None:
    """Refuse an edit that would take away something that the engine relies on."""
    fix, holder = None, old.get("of", "player")
    changes_holder = normalize(str(edit.keys.get("of", holder))) != normalize(str(holder))
    match edit.kind:
        case kind if (kind, name) in FIXED:
            fix = "It is the Shelley's, and no Change can edit it. Add a rule of your own."
        case "rule" if name in built_in and edit.verb == "retire":
            fix = 'Alter it, or ask the Shelley to "mark" it.'
        case "attribute" if name in _PUBLISHED_ATTRIBUTES and (
            edit.verb == "retire" or changes_holder
        ):
            fix = 'Alter its words or its range instead: it stays, and its "of" can\'t change.'
    if fix:
        reason = f"The engine itself relies on {Label(edit.kind, name)}. {fix}"
        raise Refusal("fixed-rule", reason, edit.head)
