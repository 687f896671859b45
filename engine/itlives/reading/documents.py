"""From YAML text to plain nodes, through libyaml's events, so that no scalar is ever guessed at."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml

from itlives.core.landing import Node
from itlives.language import limits
from itlives.language.refusal import Place, Refusal
from itlives.language.words import fold, quoted

# YAML lets no bare value start with @, but logins do. A noncharacter stands in while it is parsed.
_AT = "\ufdd0"
_QUOTE_IT = "If it is meant as text, put the whole value in quotes."
_TOO_DEEP = f"This nests more than {limits.NESTING} deep. Flatten it."
_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


@dataclass(slots=True)
class Item:
    """A document, or one item of a document that is a list."""

    line: int
    node: Node = ""
    lines: dict[Place, int] = field(default_factory=dict)
    duplicate: Refusal | None = None


def items(text: str) -> Iterator[Item]:
    """Raises a `Refusal` for what makes the whole text unreadable."""
    parser = yaml.CBaseLoader(text.replace("@", _AT))
    try:
        yield from _Reader(parser, restore="@" in text).items()
    except yaml.MarkedYAMLError as error:
        raise _explained(error, text.split("\n")) from None
    finally:
        parser.dispose()


class _Reader:
    def __init__(self, parser: Any, restore: bool) -> None:
        self._next = parser.get_event
        self._restore = restore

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
            return value.replace(_AT, "@") if self._restore else value
        if depth > limits.NESTING:
            raise Refusal("too-deep", _TOO_DEEP, line=event.start_mark.line + 1)
        if type(event) is yaml.MappingStartEvent:
            return self._mapping(item, place, depth + 1)
        nodes: list[Node] = []
        while type(event := self._next()) not in _ENDS:
            here = (*place, len(nodes))
            item.lines[here] = event.start_mark.line + 1
            nodes.append(self._node(event, item, here, depth + 1))
        return nodes

    def _mapping(self, item: Item, place: Place, depth: int) -> Node:
        nodes: dict[str, Node] = {}
        while type(event := self._next()) not in _ENDS:
            line = event.start_mark.line + 1
            key = self._node(event, item, place, depth)
            if not isinstance(key, str):
                raise Refusal("bad-yaml", f"A key must be a plain word. {_QUOTE_IT}", line=line)
            here = (*place, fold(key))
            if here in item.lines:
                item.duplicate = item.duplicate or _duplicate(key, item.lines[here], line)
            item.lines[here] = line
            nodes.setdefault(key, self._node(self._next(), item, here, depth))
        return nodes


def _duplicate(key: str, first: int, line: int) -> Refusal:
    reason = (
        f"{quoted(key)} is given twice, first on line {first}. "
        'Keep one, or put a line "---" between two Moves.'
    )
    return Refusal("duplicate-key", reason, line=line)


def _forbid_markup(event: Any) -> None:
    line = event.start_mark.line + 1
    if event.anchor:
        reason = f"A Move can't use YAML's aliases (* and &). Write the value out. {_QUOTE_IT}"
        raise Refusal("alias", reason, line=line)
    if event.tag:
        raise Refusal("tag", f"A Move can't use YAML's tags (!). {_QUOTE_IT}", line=line)


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> Refusal:
    """libyaml's words are for programmers, and its mark is often a line late."""
    context = error.context or ""
    unfinished = any(words in context for words in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unfinished else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "nesting" in (error.problem or ""):  # Some versions of libyaml look ahead, and stop first.
        return Refusal("too-deep", _TOO_DEEP, line=index + 1)
    if "mapping values" in (error.problem or "") and index and _lacks_space(lines[index - 1]):
        index -= 1
    written = lines[index].strip()
    if written.startswith("```"):
        fix = "Remove the lines of backticks, which belong to the page that it was copied from."
    elif "quoted" in context:
        fix = "Close the quotation, and write a backslash inside it twice."
    elif "flow" in context:
        fix = f"Close the bracket, and put commas between its items. {_QUOTE_IT}"
    elif _lacks_space(written) or "simple key" in context:
        fix = 'Write it as "key: value", with a space after the colon.'
    else:
        fix = (
            "Line it up with the keys around it, and put the whole value in quotes "
            "if it holds a colon or starts with a sign."
        )
    return Refusal("bad-yaml", f"{quoted(written)} can't be read as YAML. {fix}", line=index + 1)


def _lacks_space(line: str) -> bool:
    _, colon, rest = line.partition(":")
    return bool(colon and rest[:1].strip())
