"""Reading and changing a YAML value by its shape.

The editor works on the *long form* of a value, in which every list is a list, every short form is
written out and every key has its standard spelling. A part that does not fit its shape stays as
it was written.
"""

from collections.abc import Callable, Sequence
from typing import Any, NotRequired, TypedDict

from itlives.browser.editor.shapes import (
    ONLY_YAML,
    Entries,
    Group,
    Items,
    Picked,
    Shape,
    Value,
    Variants,
)
from itlives.rules.fields import as_list
from itlives.rules.model import Node
from itlives.rules.words import normalize

Path = Sequence[str | int]


class Action(TypedDict):
    """What a player did to a field or a button."""

    do: str
    path: list[str | int]
    value: NotRequired[Any]


class NoSuchFieldError(Exception):
    """An action names a field that the text does not have, because the page was out of date."""


def resolve(shape: Shape, node: Node | None) -> Shape:
    """Return the shape that can show a value in its long form."""
    if isinstance(shape, Variants):
        return shape.group_of(node) or ONLY_YAML
    if node is None:
        return shape
    if isinstance(shape, Value) and shape.control == "words":
        return shape if all(isinstance(word, str) for word in as_list(node)) else ONLY_YAML
    wanted = str if isinstance(shape, Value) else list if isinstance(shape, Items) else dict
    return shape if isinstance(node, wanted) else ONLY_YAML


def shape_of_child(shape: Shape, step: str | int) -> Shape:
    match shape:
        case Items():
            return shape.item
        case Entries():
            return shape.value
        case Group() if step in shape.fields:
            return shape.fields[str(step)].shape
    return ONLY_YAML


def long_form(node: Node, shape: Shape) -> Node:
    match shape:
        case Value(control="words") if resolve(shape, node) is shape:
            return [word.strip() for word in ",".join(as_list(node)).split(",") if word.strip()]
        case Items():
            return [long_form(item, shape.item) for item in as_list(node)] if node != "" else []
        case Group() if shape.short_key and isinstance(node, str):
            return {shape.short_key: node}
        case Group() | Entries() if node == "":
            return {}
    shape = resolve(shape, node)
    if isinstance(shape, Value) or not isinstance(node, dict):
        return node
    keys = {normalize(key): value for key, value in node.items()}
    return {key: long_form(value, shape_of_child(shape, key)) for key, value in keys.items()}


def short_form(node: Node, shape: Shape) -> Node:
    """Return a value as a person would write it."""
    shape = resolve(shape, node)
    if isinstance(shape, Value):
        return ", ".join(as_list(node)) if shape.control == "words" else node
    if isinstance(node, list):
        return [short_form(item, shape_of_child(shape, 0)) for item in node]
    assert isinstance(node, dict)
    if isinstance(shape, Group) and list(node) == [shape.short_key]:
        return node[shape.short_key] if isinstance(node[shape.short_key], str) else node
    heads = shape.head if isinstance(shape, Group) else ()
    return {
        key.replace("-", " ") if key in heads else key: short_form(it, shape_of_child(shape, key))
        for key, it in node.items()
    }


def blank(shape: Shape, head: str = "") -> Node:
    """Return a new value, which has only the keys that it must have. `head` picks a variant."""
    match shape:
        case Variants():
            return blank(shape.group(head, {}))
        case Group():
            return {key: blank(it.shape) for key, it in shape.fields.items() if it.is_required}
        case Items() | Value(control="words"):
            return []
    return {} if isinstance(shape, Entries) else ""


def child(node: Node | None, step: str | int) -> Node | None:
    if isinstance(node, list) and isinstance(step, int):
        return node[step] if 0 <= step < len(node) else None
    return node.get(step) if isinstance(node, dict) and isinstance(step, str) else None


def find(node: Node | None, shape: Shape, path: Path) -> tuple[Node | None, Shape]:
    """Return the value at a path, or None if it is not written, and its shape."""
    for step in path:
        node, shape = child(node, step), shape_of_child(resolve(shape, node), step)
    return node, resolve(shape, node)


def apply(tree: Node, shape: Shape, action: Action) -> Node:
    """Return the tree after an action: `set`, `add`, `remove` or `raise`."""
    path, value = action["path"], action.get("value", "")
    match action["do"]:
        case "set":
            return update(tree, shape, path, lambda _, inner: long_form(value, inner))
        case "add":
            return update(tree, shape, path, lambda node, inner: _with_new(node, inner, value))
        case "raise":
            return update(tree, shape, path[:-1], lambda node, _: raised(node, int(path[-1])))
    return update(tree, shape, path[:-1], lambda node, _: _without(node, path[-1]))


def update(tree: Node, shape: Shape, path: Path, change: Callable[[Node, Shape], Node]) -> Node:
    """Return the tree with one value changed. An optional key that is left empty is dropped."""
    shape = resolve(shape, tree)
    if not path:
        return change(tree, shape)
    step, inner = path[0], shape_of_child(shape, path[0])
    old = child(tree, step)
    if isinstance(shape, Value) or (old is None and isinstance(tree, list)):
        raise NoSuchFieldError
    new = update(blank(inner) if old is None else old, inner, path[1:], change)
    if isinstance(tree, list):
        return [new if index == step else item for index, item in enumerate(tree)]
    assert isinstance(tree, dict)
    field = shape.fields.get(str(step)) if isinstance(shape, Group) else None
    if field and not field.is_required and not new:
        return _without(tree, step)
    return {**tree, str(step): new}


def raised(items: Node, index: int) -> list[Node]:
    """Return a list with one item moved before the one above it."""
    if not isinstance(items, list) or not 0 < index < len(items):
        raise NoSuchFieldError
    return [*items[: index - 1], items[index], items[index - 1], *items[index + 1 :]]


def _with_new(node: Node, shape: Shape, name: str) -> Node:
    if isinstance(shape, Items) and isinstance(node, list):
        return [*node, blank(shape.item, name)]
    if isinstance(shape, Picked) and isinstance(node, list):
        return node if name in node else [*node, name]
    if isinstance(shape, Entries) and isinstance(node, dict):
        key = normalize(name)
        return {**node, key: node.get(key, blank(shape.value))} if key else node
    raise NoSuchFieldError


def _without(node: Node, step: str | int) -> Node:
    if isinstance(node, list):
        return [item for index, item in enumerate(node) if index != step]
    if isinstance(node, dict):
        return {key: value for key, value in node.items() if key != step}
    raise NoSuchFieldError
