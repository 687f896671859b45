"""The smallest `alter` edit that turns one article into another."""

from collections.abc import Mapping

from itlives.browser.editor.shapes import Entries, Group, Shape
from itlives.browser.editor.trees import resolve, shape_of_child, short_form
from itlives.rules.model import Node
from itlives.rules.words import normalize

_PREPENDABLE_KEYS = ("effects", "requires", "opening", "closing")


def difference(
    old: Mapping[str, Node], new: Mapping[str, Node], shape: Shape, can_prepend: bool = False
) -> dict[str, Node]:
    """Return the keys of the edit. Both articles are in their long form."""
    edit: dict[str, Node] = {}
    for key in {**old, **new}:
        before, after, inner = old.get(key), new.get(key), shape_of_child(shape, key)
        if after is None or (isinstance(after, str) and normalize(after) == "none"):
            edit |= {key: "none"} if before is not None else {}
        elif before == after:
            continue
        elif isinstance(after, dict) and _merges(before, after, inner):
            keys = difference(before if isinstance(before, dict) else {}, after, inner)
            edit |= {key: keys} if keys or before is None else {}
        elif before and isinstance(before, list) and isinstance(after, list):
            edit |= _list_edit(key, before, after, inner, can_prepend and key in _PREPENDABLE_KEYS)
        else:
            edit[key] = short_form(after, inner)
    return edit


def _merges(before: Node | None, after: Node, shape: Shape) -> bool:
    """Return whether to compare key by key. A new value with a short form is written whole."""
    shape = resolve(shape, after)
    if isinstance(shape, Group) and shape.short_key:
        return isinstance(before, dict)
    return isinstance(shape, Group | Entries)


def _list_edit(
    key: str, old: list[Node], new: list[Node], shape: Shape, can_prepend: bool
) -> dict[str, Node]:
    """Add to the ends of a list if that is enough, so that other Changes to it are kept."""
    for start in range(len(new) - len(old) + 1) if can_prepend else (0,):
        if new[start : start + len(old)] == old:
            ends = {f"first {key}": new[:start], f"more {key}": new[start + len(old) :]}
            return {name: short_form(items, shape) for name, items in ends.items() if items}
    return {key: short_form(new, shape)}
