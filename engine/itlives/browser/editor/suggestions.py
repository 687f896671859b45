"""The names that are valid in a field.

The editor knows no names itself. It puts a made-up word in the field, has the engine check the
result, and notes which words the engine would have suggested instead.
"""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from itlives.browser.editor import labels, trees
from itlives.browser.editor.shapes import PROBE, Entries, Group, Items, Shape, Value, Variants
from itlives.browser.editor.subject import Subject
from itlives.browser.editor.trees import Path
from itlives.rules.model import Node
from itlives.rules.words import recording_choices

_FILLER = "qqfiller"
_MOST_TRIES = 6


class Suggestion(NamedTuple):
    text: str
    """What it puts in the field, in place of the word that is being typed."""
    words: str = ""


def kinds_of_item(shape: Variants) -> list[Suggestion]:
    return [Suggestion(head, shape.group(head, {}).description) for head in shape.heads]


def names_for(subject: Subject, path: Path, before: str, after: str) -> list[Suggestion]:
    """Return the names that can stand between `before` and `after` in a field.

    For a mapping, they are the keys that it can gain.
    """
    tree, shape, inner = subject.part_at(path)
    node, own = trees.find(tree, shape, inner)
    if isinstance(own, Entries) and own.labels:
        return [Suggestion(*it) for it in own.labels.items() if it[0] not in (node or ())]
    holder = re.search(r"[a-z][\w.]*\.$|$", before)
    assert holder
    prefix, words = holder[0], subject.words_for_names(path)

    def probe(text: str) -> list[str]:
        value: Node = trees.long_form(text, own)
        if isinstance(own, Entries):
            value = {text: _filled(trees.blank(own.value), own.value, "", count())}
        return _choices(subject, path, trees.update(tree, shape, inner, lambda *_: value))

    is_formula = own == Value("formula")
    in_context = probe(before + PROBE + after) if is_formula and (before or after) else []
    names = in_context or probe(prefix + PROBE)
    if is_formula and before.count('"') % 2 == 0:
        names = [f'"{name}"' if " " in name else name for name in names]
    # A name such as `target` also leads to others, such as `target.gold`.
    holders = [] if not names else [f"{name}." for name in probe(f"{prefix}{PROBE}.{PROBE}")]
    taken = node if isinstance(node, dict) else ()
    typed = "" if isinstance(own, Entries) else prefix
    return [
        Suggestion(name.removeprefix(typed), words.get(name, ""))
        for name in dict.fromkeys([*names, *holders])
        if name not in taken
    ]


def _choices(subject: Subject, path: Path, tree: Node) -> list[str]:
    """Check a tree that has the made-up word, and work around whatever is unfinished in it."""
    _, shape, _ = subject.part_at(path)
    tree = _filled(tree, shape, "", count())
    for _ in range(_MOST_TRIES):
        with recording_choices() as recorded:
            fault = subject.try_part(path, tree)
        if PROBE in recorded or fault is None:
            return recorded.get(PROBE, [])
        fillers = {word: names[0] for word, names in recorded.items() if _FILLER in word and names}
        repaired = _replaced(tree, fillers) if fillers else _without(tree, shape, fault)
        if repaired == tree:
            break
        tree = repaired
    return []


def _filled(node: Node, shape: Shape, key: str, numbers: Iterator[int]) -> Node:
    """Return a value with something in each field that must not be empty."""
    shape = trees.resolve(shape, node)
    match shape, node:
        case Group(), dict():
            blank = trees.blank(shape)
            assert isinstance(blank, dict)
            node = {**node, **{name: it for name, it in blank.items() if name not in node}}
            if "effects" in node and "on" in shape.fields and not shape.fields["on"].default:
                node.setdefault("on", [f"{_FILLER}{next(numbers)}"])
        case Items(), list():
            return [_filled(item, shape.item, key, numbers) for item in node]
        case Value(), "":
            return _filler(shape, key, numbers)
    if isinstance(shape, Value) or not isinstance(node, dict):
        return node
    return {
        name: _filled(value, trees.shape_of_child(shape, name), name, numbers)
        for name, value in node.items()
    }


def _filler(shape: Value, key: str, numbers: Iterator[int]) -> str:
    if shape.control == "formula" and key in labels.CONDITION_KEYS:
        return "1 == 1"
    if shape.control in ("formula", "number") or not key:
        return "1"
    return shape.choices[0] if shape.choices else f"{_FILLER}{next(numbers)}"


def _replaced(node: Node, words: dict[str, str]) -> Node:
    if isinstance(node, str):
        return words.get(node, node)
    if isinstance(node, list):
        return [_replaced(item, words) for item in node]
    return {key: _replaced(value, words) for key, value in node.items()}


def _without(tree: Node, shape: Shape, fault: Path) -> Node:
    """Remove the largest part that has the fault and not the made-up word."""
    for length in range(1, len(fault) + 1):
        node, _ = trees.find(tree, shape, fault[:length])
        if node is not None and PROBE not in f"{fault[length - 1]} {node}":
            return trees.apply(tree, shape, {"do": "remove", "path": list(fault[:length])})
    return tree
