"""The edits of a Change, which work on a rulebook as it is written."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from itlives.language import fields, limits, work
from itlives.language.fields import listed
from itlives.language.model import Node
from itlives.language.refusal import Place, Refusal, within
from itlives.language.words import advice, fold, quoted, series, slug

Keys = Mapping[str, Node]
"""An article as it is written."""

VERBS = ("add", "alter", "retire")
_LISTS = ("effects", "requires", "where", "rulings")  # One item may be bare, yet never merges.
_MORE = "more-"


class Label(NamedTuple):
    """Which article of a rulebook is meant."""

    kind: str
    name: str

    def __str__(self) -> str:
        return f"the {self.kind} {quoted(self.name)}"


class Edit(NamedTuple):
    verb: str
    kind: str
    name: str
    keys: Keys

    @property
    def head(self) -> str:
        return f"{self.verb}-{self.kind}"


def read_edit(written: Node, kinds: Collection[str], example: str = "alter move: loot") -> Edit:
    heads = {f"{verb}-{kind}": (verb, kind) for verb in VERBS for kind in kinds}
    keys = {fold(key): value for key, value in written.items()} if isinstance(written, dict) else {}
    found = [key for key in keys if key in heads]
    if not found:
        reason = (
            f"An edit starts with {series(VERBS, 'or')}, and then {series(kinds, 'or')}, "
            f'as in "- {example}".'
        )
        raise Refusal("unknown-key", reason)
    head, *others = found
    if others:
        reason = f'"{others[0].replace("-", " ")}" is another edit. Start its line with a dash.'
        raise Refusal("unknown-key", reason, others[0])
    if isinstance(keys[head], dict):
        reason = "Write the name after the colon, and line up the other keys under the verb."
        raise Refusal("bad-value", reason, head)
    with within(head):
        edit = Edit(*heads[head], fields.name(keys.pop(head)), keys)
    if edit.verb == "alter" and not keys:
        reason = "This edit alters nothing. Write the new values below it, with no dash."
        raise Refusal("missing-key", reason, head)
    if edit.verb == "retire" and keys:
        reason = 'Retiring takes no other key. Remove it, or use "alter".'
        raise Refusal("unknown-key", reason, next(iter(keys)))
    return edit


def find(written: Mapping[str, Mapping[str, Keys]], edit: Edit) -> str:
    """The name of the article that an edit means by its name or its title."""
    if name := _called(written[edit.kind], edit.name):
        return name
    fix = advice(edit.name, written[edit.kind])
    if edit.verb == "alter":
        fix += f' A new one starts with "add {edit.kind}".'
    for kind, articles in written.items():
        if name := _called(articles, edit.name):
            fix = f'Did you mean "{edit.verb} {kind}: {name}"?'
    raise Refusal("unknown-rule", f"There is no {edit.kind} {quoted(edit.name)}. {fix}", edit.head)


def _called(articles: Mapping[str, Keys], spelling: str) -> str | None:
    work.spend(work.MEMBER * 3 * len(articles))
    titles = {name: str(keys.get("title", name)) for name, keys in articles.items()}
    for spellings in ({name: name for name in articles}, titles):
        found = [name for name in articles if slug(spellings[name]) == slug(spelling)]
        if len(found) == 1:
            return found[0]
    return None


def _merged(old: Keys, new: Keys) -> dict[str, Node]:
    """Further keys merge, lists and values replace, and `none` takes a key away."""
    result = dict(old)
    for spelling, value in new.items():
        key, was = fold(spelling), result.get(fold(spelling))
        if isinstance(value, str) and fold(value) == "none":
            if key not in result and old:
                reason = f"There is no {quoted(spelling)} here to take away. {advice(key, old)}"
                raise Refusal("unknown-key", reason, key)
            result.pop(key, None)
        elif isinstance(value, dict) and key not in _LISTS and not key.startswith(_MORE):
            with within(key):
                result[key] = _merged(was if isinstance(was, dict) else {}, value)
        else:
            result[key] = value
    for more in [key for key in result if key.startswith(_MORE)]:
        key = more.removeprefix(_MORE)
        if isinstance(result[more], dict) and key not in _LISTS:
            reason = '"more" adds to a list. Leave it out here: keys within keys merge anyway.'
            raise Refusal("unknown-key", reason, more)
        result[key] = listed(result.get(key, [])) + listed(result.pop(more))
    return result


def altered(old: Keys, new: Keys) -> dict[str, Node]:
    result = _merged(old, new)
    size = _size(result)
    work.spend(size)
    if size > limits.ARTICLE_TEXT:
        reason = f"This comes to more than {limits.ARTICLE_TEXT:,} characters. Split or shorten it."
        raise Refusal("too-long", reason)
    return result


def place_in(edit: Edit, result: Keys, place: Place) -> Place | None:
    """Where an edit wrote what stands at a place in its `result`, if it wrote that."""
    key, *rest = place or ("",)
    more = f"{_MORE}{key}"
    if more in edit.keys and rest and isinstance(rest[0], int):
        kept = len(listed(result.get(str(key), []))) - len(listed(edit.keys[more]))
        if rest[0] >= kept:
            return (more, rest[0] - kept, *rest[1:])
    if key in edit.keys:
        return place
    return (more,) if more in edit.keys and not rest else None


def _size(node: Node) -> int:
    if isinstance(node, str):
        return 1 + len(node)
    items: Sequence[Node] = [*node, *node.values()] if isinstance(node, dict) else node
    return 1 + sum(map(_size, items))
