"""Making a Change's edits on a copy of the written rulebook, and tracing a fault to its edit."""

import re

from itlives.core.slab import Change
from itlives.games.it_lives.book.articles import BUILT_IN_RULES, FIXED, KINDS
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.language import edits, fields, limits
from itlives.language.edits import Edit, Keys, Label
from itlives.language.model import Node
from itlives.language.refusal import Refusal, within
from itlives.language.words import fold, printable, quoted, slug

_PUBLISHED = (
    *("gold", "turns", "torches", "heirlooms"),
    *("muscle", "dreadfulness", "speed", "intelligence"),
)
"""The Attributes that `state --json` promises, each in its place."""

_SIGN = re.compile(r"(?![A-Za-z0-9 '.\-])[\x00-\xbf]")
_IDS = {"template": re.compile("p-?[0-9]+"), "rule": re.compile("c[0-9]+")}


class Redraft:
    def __init__(self, rulebook: Rulebook, change: Change) -> None:
        written = rulebook.written
        self._built_in = {*BUILT_IN_RULES, *rulebook.edition_rules}
        self.written = {kind: dict(section) for kind, section in written.items()}
        self.marked: list[Label] = []
        self._change = change
        self._made: list[tuple[Edit, Label]] = []
        for place, node in enumerate(change.edits):
            with within("edits", place):
                edit = edits.read_edit(node, KINDS)
                name = self._add(edit) if edit.verb == "add" else self._edit(edit)
            self._made.append((edit, Label(edit.kind, name)))
        # Order decides dice and turns, so one that is retired and added again keeps its place.
        for kind, section in self.written.items():
            order = {**written[kind], **section}
            self.written[kind] = {name: section[name] for name in order if name in section}
        if not change.edits:
            self._put("rule", change.id, {"title": change.title, "text": change.text})
            self.marked.append(Label("rule", change.id))

    @property
    def labels(self) -> list[Label]:
        """Of the articles that it touches."""
        return [*(label for _, label in self._made), *self.marked]

    def blame(self, refusal: Refusal) -> Refusal:
        """From a place in the new rulebook to a place in the Change."""
        code, reason, made = refusal.code, refusal.reason, list(enumerate(self._made))
        if refusal.at:
            kind, name, *place = refusal.at
            label = Label(str(kind), str(name))
            own = [(number, edit) for number, (edit, of) in reversed(made) if of == label]
            for number, edit in own:
                if at := edits.place_in(edit, self.written[label.kind][label.name], tuple(place)):
                    return Refusal(code, reason, "edits", number, *at)
            if own:
                return Refusal(code, reason, "edits", own[0][0])
            reason = f"This would break {label}, unless an edit alters that too. {refusal.fault}"
        named = [number for number, (_, of) in made if quoted(of.name) in refusal.reason]
        return Refusal(code, reason, "edits", named[0] if named else len(made) - 1)

    def _add(self, edit: Edit) -> str:
        with within(edit.head):
            name = _new_name(edit)
            if any(slug(name) == slug(other) for other in self.written[edit.kind]):
                label = Label(edit.kind, name)
                reason = f'There is {label} already. Use "alter {edit.kind}", or another name.'
                raise Refusal("name-taken", reason)
        keys = edits.altered(_in_full({}, edit), edit.keys)
        if "title" in KINDS[edit.kind].keys_needed():
            keys = {"title": edit.name[0].upper() + edit.name[1:], **keys}
        if edit.kind == "weather" and edit.name != name:
            keys = {"title": edit.name, **keys}
        if edit.kind == "rule" and len(self._change.edits) == 1:
            keys.setdefault("text", self._change.text)
        self._put(edit.kind, name, keys)
        return name

    def _edit(self, edit: Edit) -> str:
        section = self.written[edit.kind]
        name = edits.find(self.written, edit)
        _check_editable(edit, name, section[name], self._built_in)
        if edit.verb == "alter":
            section[name] = edits.altered(_in_full(section[name], edit), edit.keys)
        elif "retired" in KINDS[edit.kind].keys_taken():  # Parts and formulas may still name it.
            section[name] = {**section[name], "retired": "yes"}
        else:
            del section[name]
        return name

    def _put(self, kind: str, name: str, keys: Keys) -> None:
        if len(self.written[kind]) >= limits.ARTICLES:
            reason = f"The rulebook has room for no other {kind}. Alter one, or retire one first."
            raise Refusal("too-long", reason)
        self.written[kind][name] = keys


def _in_full(old: Keys, edit: Edit) -> Keys:
    """With what was left unsaid or written short spelt out, where the edit adds to it."""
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
    if edit.kind in _IDS and _IDS[edit.kind].fullmatch(slug(edit.name)):
        raise Refusal("name-taken", f"{quoted(edit.name)} reads as an id. Choose another name.")
    if edit.kind == "attribute":
        return fields.one_word(edit.name)
    if edit.kind != "template":
        return fields.slug(slug(edit.name))
    if _SIGN.search(edit.name) or printable(edit.name) != edit.name:
        reason = "Use letters, digits, spaces, hyphens, full stops and apostrophes."
        raise Refusal("bad-value", f"{quoted(edit.name)} can't be a template's name. {reason}")
    return edit.name


def _check_editable(edit: Edit, name: str, old: Keys, built_in: set[str]) -> None:
    fix, holder = None, old.get("of", "player")
    moves_it = fold(str(edit.keys.get("of", holder))) != fold(str(holder))
    match edit.kind:
        case kind if (kind, name) in FIXED:
            fix = "It is the Shelley's, and no Change can edit it. Add a rule of your own."
        case "rule" if name in built_in and edit.verb == "retire":
            fix = 'Alter it, or ask the Shelley to "mark" it.'
        case "attribute" if name in _PUBLISHED and (edit.verb == "retire" or moves_it):
            fix = "Its words and its range can be altered, but it stays, and stays where it is."
    if fix:
        reason = f"The engine itself relies on {Label(edit.kind, name)}. {fix}"
        raise Refusal("fixed-rule", reason, edit.head)
