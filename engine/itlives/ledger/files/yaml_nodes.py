"""Parsing YAML into strings, lists and dicts, with the line of every key.

This uses the parser's events directly, so that every scalar stays a string: `no` is never turned
into False, or `010` into 8.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from itlives.ledger.files import signs, syntax_errors
from itlives.ledger.files.syntax_errors import QUOTE_IT
from itlives.rules import limits
from itlives.rules.model import Node
from itlives.rules.refusal import Place, Refusal
from itlives.rules.words import normalize, quoted

_END_EVENTS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


class _PythonParser(yaml.BaseLoader):
    """PyYAML's own parser, made to refuse an escape that is not a character, as libyaml does."""

    def get_event(self) -> Any:
        try:
            event = super().get_event()  # type: ignore[no-untyped-call]
            getattr(event, "value", "").encode()
        except (ValueError, OverflowError):
            mark = self.get_mark()
            raise yaml.MarkedYAMLError("while parsing a quoted scalar", mark) from None
        return event


# In a browser PyYAML has no libyaml. The commands require it: see `history.pipeline.History`.
_Parser = getattr(yaml, "CBaseLoader", _PythonParser)


class Position(NamedTuple):
    """A position in the text. Both numbers count from 0."""

    line: int
    column: int


class Scalar(NamedTuple):
    """A value, and where it was written."""

    place: Place
    value: str
    is_unquoted: bool
    """Whether it is written without quotes, and not as a block with `|` or `>`."""
    key_start: Position
    """Where its key starts, or its dash if it is an item in a list."""
    start: Position
    end: Position


Restorer = Callable[[str, str], str]
"""A function that undoes `autocorrect`'s substitutions. It takes a scalar and its quote style."""


@dataclass(slots=True)
class Item:
    """One possible Move: a YAML document, or one item of a document that is a list."""

    line: int
    node: Node = ""
    lines: dict[Place, int] = field(default_factory=dict)
    """The line of each key and list item, counted from 1."""
    duplicate: Refusal | None = None
    """The refusal for the first key that is given twice."""
    scalars: list[Scalar] = field(default_factory=list)
    """Every scalar, in order. They are recorded only if the caller passes a `Restorer`."""


def items(text: str, restorer: Restorer | None = None) -> Iterator[Item]:
    """Yield the items in a text. Raise a `Refusal` if a mistake makes all of it unreadable."""
    hidden = signs.hide(text)
    parser = _Parser(hidden)
    try:
        yield from _Reader(parser, hidden != text, restorer).items()
    except yaml.MarkedYAMLError as error:
        raise syntax_errors.explain(error, text) from None
    except UnicodeDecodeError:
        raise syntax_errors.undecodable_tag(text) from None
    finally:
        parser.dispose()


class _Reader:
    """Builds items from the events of one YAML parser."""

    def __init__(self, parser: Any, has_signs: bool, restorer: Restorer | None) -> None:
        self._next_event = parser.get_event
        self._has_signs, self._restorer = has_signs, restorer

    def items(self) -> Iterator[Item]:
        while event := self._next_event():
            kind = type(event)
            if kind is yaml.SequenceStartEvent:
                _forbid_alias_and_tag(event)
                while type(event := self._next_event()) not in _END_EVENTS:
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
            _forbid_alias_and_tag(event)
        if type(event) is yaml.ScalarEvent:
            value: str = event.value
            value = signs.restore(value) if self._has_signs else value
            return self._restorer(value, event.style or "") if self._restorer else value
        if depth > limits.NESTING:
            raise syntax_errors.too_deep(event.start_mark.line + 1)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(item, place, depth + 1)
        nodes: list[Node] = []
        while type(event := self._next_event()) not in _END_EVENTS:
            child_place = (*place, len(nodes))
            item.lines[child_place] = event.start_mark.line + 1
            nodes.append(self._node(event, item, child_place, depth + 1))
            if self._restorer:
                dash = Position(event.start_mark.line, event.start_mark.column - len("- "))
                _record_scalar(item, child_place, nodes[-1], dash, event)
        return nodes

    def _mapping(self, item: Item, place: Place, depth: int) -> Node:
        nodes: dict[str, Node] = {}
        while type(event := self._next_event()) not in _END_EVENTS:
            line = event.start_mark.line + 1
            key = self._node(event, item, place, depth)
            if not isinstance(key, str):
                raise Refusal("bad-yaml", f"A key must be a plain word. {QUOTE_IT}", line=line)
            value = self._next_event()
            if ":" in key and getattr(value, "value", None) == "":  # `{turns:2}` has no space.
                key, _, value.value = key.partition(":")
                if value.value.startswith(("'", '"')):
                    raise Refusal("bad-yaml", syntax_errors.SPACE_IT, line=line)
            child_place = (*place, normalize(key))
            if child_place in item.lines:
                item.duplicate = item.duplicate or _duplicate(key, item.lines[child_place], line)
            item.lines[child_place] = line
            nodes.setdefault(key, self._node(value, item, child_place, depth))
            if self._restorer:
                _record_scalar(item, child_place, nodes[key], _position(event.start_mark), value)
        return nodes


def _record_scalar(item: Item, place: Place, node: Node, key_start: Position, event: Any) -> None:
    if isinstance(node, str) and type(event) is yaml.ScalarEvent:
        start, end = _position(event.start_mark), _position(event.end_mark)
        item.scalars.append(Scalar(place, node, not event.style, key_start, start, end))


def _position(mark: Any) -> Position:
    return Position(mark.line, mark.column)


def _duplicate(key: str, first_line: int, line: int) -> Refusal:
    reason = (
        f"{quoted(key)} is given twice, first on line {first_line}. "
        'Keep one, or put a line "---" between two Moves.'
    )
    return Refusal("duplicate-key", reason, line=line)


def _forbid_alias_and_tag(event: Any) -> None:
    line = event.start_mark.line + 1
    if event.anchor:
        reason = f"A Move can't use YAML's aliases (* and &). Write the value out. {QUOTE_IT}"
        raise Refusal("alias", reason, line=line)
    if event.tag:
        raise syntax_errors.forbidden_tag(line)
