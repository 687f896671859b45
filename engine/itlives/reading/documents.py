"""From YAML text to plain nodes, through libyaml's events, so that no scalar is ever guessed at."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from itlives.language import limits
from itlives.language.model import Node
from itlives.language.refusal import Place, Refusal
from itlives.language.words import fold, quoted
from itlives.reading import signs, syntax_errors
from itlives.reading.syntax_errors import QUOTE_IT

_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


class Position(NamedTuple):
    """Both count from 0."""

    line: int
    column: int


class Scalar(NamedTuple):
    """A value, and where it was written."""

    place: Place
    value: str
    is_bare: bool
    """Whether it is neither in quotes nor a block."""
    key_start: Position
    """Where its key begins, or the dash of its item in a list."""
    start: Position
    end: Position


Restorer = Callable[[str, str], str]
"""Takes a scalar and the quote that it was written in, and undoes what was done to the file."""


@dataclass(slots=True)
class Item:
    """A document, or one item of a document that is a list."""

    line: int
    node: Node = ""
    lines: dict[Place, int] = field(default_factory=dict)
    duplicate: Refusal | None = None
    scalars: list[Scalar] = field(default_factory=list)
    """In the order written. They are only noted for a caller that gives a `Restorer`."""


def items(text: str, restorer: Restorer | None = None) -> Iterator[Item]:
    """Raises a `Refusal` for what makes the whole text unreadable."""
    hidden = signs.hide(text)
    parser = yaml.CBaseLoader(hidden)
    try:
        yield from _Reader(parser, hidden != text, restorer).items()
    except yaml.MarkedYAMLError as error:
        raise syntax_errors.explained(error, text) from None
    except UnicodeDecodeError:
        raise syntax_errors.undecodable_tag(text) from None
    finally:
        parser.dispose()


class _Reader:
    def __init__(self, parser: Any, has_signs: bool, restorer: Restorer | None) -> None:
        self._next = parser.get_event
        self._has_signs, self._restorer = has_signs, restorer

    def items(self) -> Iterator[Item]:
        while event := self._next():
            kind = type(event)
            if kind is yaml.SequenceStartEvent:
                _forbid_markup(event)
                while type(event := self._next()) not in _ENDS:
                    yield self._item(event, depth=2)
            elif kind is yaml.DocumentStartEvent or not isinstance(event, yaml.NodeEvent):
                continue
            elif (item := self._item(event, depth=1)).node != "":
                yield item

    def _item(self, event: Any, depth: int) -> Item:
        item = Item(event.start_mark.line + 1)
        item.node = self._node(event, item, (), depth)
        return item

    def _node(self, event: Any, item: Item, place: Place, depth: int) -> Node:
        if event.anchor or event.tag:
            _forbid_markup(event)
        if type(event) is yaml.ScalarEvent:
            value: str = event.value
            value = signs.restore(value) if self._has_signs else value
            return self._restorer(value, event.style or "") if self._restorer else value
        if depth > limits.NESTING:
            raise syntax_errors.too_deep(event.start_mark.line + 1)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(item, place, depth + 1)
        nodes: list[Node] = []
        while type(event := self._next()) not in _ENDS:
            here = (*place, len(nodes))
            item.lines[here] = event.start_mark.line + 1
            nodes.append(self._node(event, item, here, depth + 1))
            if self._restorer:
                dash = Position(event.start_mark.line, event.start_mark.column - len("- "))
                _note(item, here, nodes[-1], dash, event)
        return nodes

    def _mapping(self, item: Item, place: Place, depth: int) -> Node:
        nodes: dict[str, Node] = {}
        while type(event := self._next()) not in _ENDS:
            line = event.start_mark.line + 1
            key = self._node(event, item, place, depth)
            if not isinstance(key, str):
                raise Refusal("bad-yaml", f"A key must be a plain word. {QUOTE_IT}", line=line)
            value = self._next()
            if ":" in key and getattr(value, "value", None) == "":  # `{turns:2}` lacks its space.
                key, _, value.value = key.partition(":")
                if value.value.startswith(("'", '"')):
                    raise Refusal("bad-yaml", syntax_errors.SPACE_IT, line=line)
            here = (*place, fold(key))
            if here in item.lines:
                item.duplicate = item.duplicate or _duplicate(key, item.lines[here], line)
            item.lines[here] = line
            nodes.setdefault(key, self._node(value, item, here, depth))
            if self._restorer:
                _note(item, here, nodes[key], _position(event.start_mark), value)
        return nodes


def _note(item: Item, place: Place, node: Node, key_start: Position, event: Any) -> None:
    if isinstance(node, str) and type(event) is yaml.ScalarEvent:
        start, end = _position(event.start_mark), _position(event.end_mark)
        item.scalars.append(Scalar(place, node, not event.style, key_start, start, end))


def _position(mark: Any) -> Position:
    return Position(mark.line, mark.column)


def _duplicate(key: str, first: int, line: int) -> Refusal:
    reason = (
        f"{quoted(key)} is given twice, first on line {first}. "
        'Keep one, or put a line "---" between two Moves.'
    )
    return Refusal("duplicate-key", reason, line=line)


def _forbid_markup(event: Any) -> None:
    line = event.start_mark.line + 1
    if event.anchor:
        reason = f"A Move can't use YAML's aliases (* and &). Write the value out. {QUOTE_IT}"
        raise Refusal("alias", reason, line=line)
    if event.tag:
        raise syntax_errors.tag(line)
