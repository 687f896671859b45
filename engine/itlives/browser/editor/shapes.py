"""What kind of control each key needs, worked out from the engine's own models."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Literal, Union, get_args, get_origin

from pydantic import BeforeValidator
from pydantic.fields import FieldInfo

from itlives.browser.editor import labels
from itlives.browser.editor.hooks import hook_for
from itlives.rules import fields, limits
from itlives.rules.edits import Keys
from itlives.rules.effects import Effect
from itlives.rules.formula import ParsedFormula
from itlives.rules.language import Language
from itlives.rules.model import Model, Node
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.words import normalize, one_line, recording_choices, upper_first

PROBE = "qqprobe"
"""A word that means nothing anywhere, so the engine answers it with the words that do."""

_EXAMPLES = r"`[^`]*:[^`]*`(?:,? (?:or|and|with) `[^`]*`)*"
_FOR_YAML_WRITERS = re.compile(
    rf"^{_EXAMPLES} |(?::|, as in|, such as) {_EXAMPLES}| It needs edition 2\."
)


@dataclass(frozen=True)
class Value:
    """A single value. `words` is a list of names, which is typed with commas between them."""

    control: Literal["line", "prose", "number", "formula", "name", "words", "choice", "yaml"]
    choices: tuple[str, ...] = ()
    can_be_negative: bool = False
    kind: ClassVar = "value"


class Picked(Value):
    """A list of names that are picked and not typed, or with `is_single` one such name."""

    def __init__(self, titles: Callable[[], Mapping[str, str]], is_single: bool = False) -> None:
        """`titles` is called only once all edits are read, since a later one may add a name."""
        super().__init__("choice" if is_single else "words")
        self.titles = titles


ONLY_YAML = Value("yaml")
"""The shape of what no field can show."""


@dataclass(frozen=True)
class Items:
    """A list."""

    item: Shape
    kind: ClassVar = "items"

    @property
    def noun(self) -> str:
        if isinstance(self.item, Group):
            return labels.item_noun(self.item.model)
        return self.item.noun if isinstance(self.item, Variants) else "item"


@dataclass(frozen=True)
class Entries:
    """A mapping whose keys the player chooses, such as a cost."""

    value: Shape
    labels: Mapping[str, str] = field(default_factory=dict)
    """If only some keys are possible, the words for each."""
    kind: ClassVar = "entries"


@dataclass(frozen=True)
class Field:
    shape: Shape
    label: str
    is_required: bool = False
    is_usual: bool = False
    """Whether it is shown while it is empty. The others wait under "More"."""
    default: str = ""
    choice_words: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Group:
    """The keys of one model."""

    model: type[Model]
    rulebook: Rulebook
    language: Language
    short_key: str = ""
    """The key that a plain value stands for, as `target: player` does for `is`."""
    head: Mapping[str, Field] = field(default_factory=dict)
    """For a new article, the field for its name."""
    extra: Mapping[str, Field] = field(default_factory=dict)
    """Keys that an edit takes and the model does not."""
    only: Collection[str] | None = None
    """If it stands for an edit of the model, the keys that it may set. It needs none of them."""
    edited: Mapping[str, Mapping[str, Keys]] | None = None
    """For an article in a Change, all articles as that Change leaves them."""
    kind: ClassVar = "group"

    def articles(self, kind: str) -> Mapping[str, Keys]:
        return (self.edited or self.rulebook.written)[kind]

    @cached_property
    def verb(self) -> str | None:
        """For an effect, the key that must come first."""
        keys = self.model.known_keys()
        return next((key for key in keys if self.language.get(key) is self.model), None)

    @cached_property
    def fields(self) -> dict[str, Field]:
        hidden = () if self.language.is_extended else self.model.extended_keys
        known = self.model.known_keys()
        keys = sorted(known, key=lambda key: (key != self.verb, labels.position(key, known[key])))
        own = {key: self._field(key, known[key]) for key in keys if key not in hidden}
        return {**self.head, **(own if self.only is None else self._as_edit(own)), **self.extra}

    def _as_edit(self, own: Mapping[str, Field]) -> dict[str, Field]:
        """An edit can replace a list, or add to it with `more`."""
        found = {}
        for key in (key for key in own if key in (self.only or ())):
            plain = replace(own[key], is_required=False, is_usual=False, default="")
            if isinstance(plain.shape, Items) or plain.shape == Value("words"):
                is_usual, label = own[key].is_usual, plain.label
                found[f"more-{key}"] = replace(plain, label=f"{label}, added", is_usual=is_usual)
                found[key] = replace(plain, label=f"{label}, instead")
            else:
                found[key] = plain
        return found

    @property
    def description(self) -> str:
        """The first paragraph of the model's docstring, without its examples in YAML."""
        if self.only is not None:
            return ""
        text = one_line((inspect.getdoc(self.model) or "").partition("\n\n")[0])
        return upper_first(_FOR_YAML_WRITERS.sub("", text))

    def _field(self, key: str, info: FieldInfo) -> Field:
        shape = self._shape(info.annotation, info.metadata)
        if shape == Value("prose") and key not in labels.PROSE_KEYS:
            shape = Value("line")
        # A new article's title is made from its name.
        is_required = info.is_required() and not (self.head and key == "title")
        is_usual = is_required or bool(info.title) or labels.is_usual(self.model, key)
        label = info.title or labels.label(self.model, key)
        default, words = _default_in_words(info.default), labels.choice_words(self.model, key)
        usual = Field(shape, label, is_required, is_usual, default, words)
        return hook_for(self.model).field(self, key, usual)

    def _shape(self, annotation: Any, metadata: Collection[object] = ()) -> Shape:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return self._shape(arguments[0], [*arguments[1:], *metadata])
        if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
            return self._shape(arguments[0], metadata)
        readers = list(self._readers(metadata))
        if converter := next((it for it in metadata if isinstance(it, fields.FromText)), None):
            return _value(annotation, converter.schema, readers)
        if choices := _choices(readers):
            return Value("choice", choices)
        if origin is tuple:
            is_words = fields.split_at_commas in readers
            return Value("words") if is_words else Items(self._shape(arguments[0]))
        if origin is dict:
            return Entries(self._shape(arguments[1]))
        if annotation is Effect:
            return Variants("effect", self.language, self._verb)
        if isinstance(annotation, type) and issubclass(annotation, Model):
            expanded = (read(PROBE) for read in readers)
            short_key = next((next(iter(keys)) for keys in expanded if isinstance(keys, dict)), "")
            return Group(annotation, self.rulebook, self.language, short_key)
        return ONLY_YAML

    def _verb(self, verb: str, _keys: Mapping[str, Node]) -> Group:
        return Group(self.language[verb], self.rulebook, self.language)

    def _readers(self, metadata: Collection[object]) -> Iterator[Callable[..., object]]:
        for each in metadata:
            if isinstance(each, fields.ByLanguage) and self.language.is_extended:
                yield each.convert_extended
            elif isinstance(each, fields.FromText):
                yield each.convert
            elif isinstance(each, BeforeValidator):
                yield each.func


@dataclass(frozen=True)
class Variants:
    """A mapping whose first key decides which others it has, as an effect's verb does."""

    noun: str
    heads: Collection[str]
    group: Callable[[str, Mapping[str, Node]], Group]
    """Takes the first key, and all the keys."""
    kind: ClassVar = "variants"

    def group_of(self, node: Node | None) -> Group | None:
        keys = {normalize(key): it for key, it in node.items()} if isinstance(node, dict) else {}
        head = next(iter(keys), "")
        return self.group(head, keys) if head in self.heads else None


Shape = Value | Items | Entries | Group | Variants


def _value(annotation: Any, schema: Mapping[str, Any], readers: list[Any]) -> Value:
    if annotation is bool:
        return Value("choice", ("yes", "no"))
    if annotation is ParsedFormula:
        return Value("formula")
    if get_origin(annotation) is tuple and get_args(annotation)[0] is not str:
        return Value("words")  # A `Reference` is a tuple too, of the parts of one name.
    if schema["type"] == "integer":
        return Value("number", can_be_negative=schema.get("minimum", -1) < 0)
    if choices := _choices(readers):
        return Value("choice", choices)
    if schema.get("maxLength") == limits.TEXT:
        return Value("prose")
    return Value("line" if fields.name in readers else "name")


def _choices(readers: list[Any]) -> tuple[str, ...]:
    with recording_choices() as recorded, suppress(Refusal):
        for read in readers:
            read(PROBE)
    return tuple(recorded.get(PROBE, ()))


def _default_in_words(default: object) -> str:
    if isinstance(default, bool):
        return "yes" if default else "no"
    if isinstance(default, int):
        return str(default) if default < limits.NUMBER else ""
    if isinstance(default, tuple):
        return ", ".join(default)
    return default if isinstance(default, str) else ""
