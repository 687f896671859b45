"""Reading the edits of a Change, and applying them to a rulebook in its YAML form."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from itlives.rules import fields, limits, work
from itlives.rules.fields import as_list
from itlives.rules.model import Node
from itlives.rules.refusal import Place, Refusal, within
from itlives.rules.words import join_words, normalize, quoted, slug, suggest

Keys = Mapping[str, Node]
"""The keys and values of one article, as written."""

VERBS = ("add", "alter", "retire")
# These keys hold lists. A single item written without a dash looks like a mapping, but it must
# replace the old list and not be merged into it.
_LIST_KEYS = ("effects", "requires", "where", "rulings")
_MORE = "more-"
"""The prefix of a key that appends to a list, as in `more-effects`."""
_FIRST = "first-"
"""In the extended language, the prefix of a key that adds to the start of a list."""
_EXTENDED_LIST_KEYS = ("opening", "closing", "moves")


class Label(NamedTuple):
    """The kind and the name that identify an article in a rulebook."""

    kind: str
    name: str

    def __str__(self) -> str:
        return f"the {self.kind} {quoted(self.name)}"


class Edit(NamedTuple):
    """One edit of a Change, such as `alter move: loot` and the keys below it."""

    verb: str
    kind: str
    name: str
    keys: Keys

    @property
    def head(self) -> str:
        """The edit's first key in its standard spelling, such as `alter-move`."""
        return f"{self.verb}-{self.kind}"


def read_edit(written: Node, kinds: Collection[str], example: str = "alter move: loot") -> Edit:
    """Parse one edit, or raise a `Refusal`.

    `kinds` are the kinds of article in the rulebook. `example` is a valid edit, for the message.
    """
    heads = {f"{verb}-{kind}": (verb, kind) for verb in VERBS for kind in kinds}
    keys = (
        {normalize(key): value for key, value in written.items()}
        if isinstance(written, dict)
        else {}
    )
    written_heads = [key for key in keys if key in heads]
    if not written_heads:
        reason = (
            f"An edit starts with {join_words(VERBS, 'or')}, and then {join_words(kinds, 'or')}, "
            f'as in "- {example}".'
        )
        raise Refusal("unknown-key", reason)
    head, *others = written_heads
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
    """Return the name of the article that an edit refers to, or raise a `Refusal`.

    `written` holds the rulebook's articles by kind and name. An edit may give a name or a title.
    """
    if name := _find_by_name_or_title(written[edit.kind], edit.name):
        return name
    fix, unknown = suggest(edit.name, written[edit.kind]), edit.name
    if edit.verb == "alter":
        fix += f' A new one starts with "add {edit.kind}".'
    for kind, articles in written.items():
        if name := _find_by_name_or_title(articles, edit.name):
            fix, unknown = f'Did you mean "{edit.verb} {kind}: {name}"?', ""
    reason = f"There is no {edit.kind} {quoted(edit.name)}. {fix}"
    raise Refusal("unknown-rule", reason, edit.head, unknown=unknown)


def _find_by_name_or_title(articles: Mapping[str, Keys], spelling: str) -> str | None:
    work.spend(work.MEMBER * 3 * len(articles))
    titles = {name: str(keys.get("title", name)) for name, keys in articles.items()}
    for spellings in ({name: name for name in articles}, titles):
        matches = [name for name in articles if slug(spellings[name]) == slug(spelling)]
        if len(matches) == 1:
            return matches[0]
    return None


def _merge(old: Keys, new: Keys) -> dict[str, Node]:
    """Merge mappings recursively. Lists and scalars replace, and `none` removes a key."""
    result = dict(old)
    for spelling, value in new.items():
        key, old_value = normalize(spelling), result.get(normalize(spelling))
        if isinstance(value, str) and normalize(value) == "none":
            if key not in result and old:
                reason = f"There is no {quoted(spelling)} here to take away. {suggest(key, old)}"
                raise Refusal("unknown-key", reason, key)
            result.pop(key, None)
        elif isinstance(value, dict) and key not in _LIST_KEYS and not key.startswith(_MORE):
            with within(key):
                result[key] = _merge(old_value if isinstance(old_value, dict) else {}, value)
        else:
            result[key] = value
    for more_key in [key for key in result if key.startswith(_MORE)]:
        key = more_key.removeprefix(_MORE)
        if isinstance(result[more_key], dict) and key not in _LIST_KEYS:
            reason = '"more" adds to a list. Leave it out here: keys within keys merge anyway.'
            raise Refusal("unknown-key", reason, more_key)
        result[key] = as_list(result.get(key, [])) + as_list(result.pop(more_key))
    return result


def _prepend(old: Keys, new: Keys) -> tuple[Keys, Keys]:
    """Carry out keys such as `first-effects`, and return the article and the rest of the edit."""
    old, new = dict(old), dict(new)
    for key in (*_LIST_KEYS, *_EXTENDED_LIST_KEYS):
        for spelling in (key, _MORE + key):
            if isinstance(value := new.get(spelling), dict):
                new[spelling] = [value]
        if _FIRST + key in new:
            base = new if key in new else old
            base[key] = as_list(new.pop(_FIRST + key)) + as_list(base.get(key, []))
    return old, new


def merge_keys(old: Keys, new: Keys, extended: bool = False) -> dict[str, Node]:
    """Return an article's keys after an edit. Refuse a result that is over the size limit."""
    if extended:
        old, new = _prepend(old, new)
    result = _merge(old, new)
    size = _text_size(result)
    work.spend(size)
    if size > limits.ARTICLE_TEXT:
        reason = f"This comes to more than {limits.ARTICLE_TEXT:,} characters. Split or shorten it."
        raise Refusal("too-long", reason)
    return result


def place_in(edit: Edit, result: Keys, place: Place) -> Place | None:
    """Translate a place in an edited article into the place in the edit that wrote it.

    `result` is the article after the edit. Return None if the edit did not write that place.
    """
    key, *rest = place or ("",)
    more_key = f"{_MORE}{key}"
    first_items = as_list(edit.keys.get(f"{_FIRST}{key}", []))
    if rest and isinstance(rest[0], int) and rest[0] < len(first_items):
        return (f"{_FIRST}{key}", *rest)
    if more_key in edit.keys and rest and isinstance(rest[0], int):
        old_length = len(as_list(result.get(str(key), []))) - len(as_list(edit.keys[more_key]))
        if rest[0] >= old_length:
            return (more_key, rest[0] - old_length, *rest[1:])
    if key in edit.keys:
        return place
    return (more_key,) if more_key in edit.keys and not rest else None


def _text_size(node: Node) -> int:
    if isinstance(node, str):
        return 1 + len(node)
    items: Sequence[Node] = [*node, *node.values()] if isinstance(node, dict) else node
    return 1 + sum(map(_text_size, items))
