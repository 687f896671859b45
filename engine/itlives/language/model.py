"""Typed models of what people write, whose faults come out as refusals."""

from collections.abc import Mapping
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic.fields import FieldInfo

from itlives.language import work
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, quoted

Node = str | list["Node"] | dict[str, "Node"]
"""YAML in which every scalar is still text."""

_SHAPE = 'This takes further keys. Write each as "key: value" on an indented line below it.'
_COMMA = " If it is the end of a value that holds a comma, put that value in quotes."


def _key(field: str) -> str:
    return field.rstrip("_").replace("_", "-")


class Model(BaseModel):
    """Keys match in any spelling. An unknown one is refused with the nearest that is known."""

    model_config = ConfigDict(frozen=True, extra="forbid", alias_generator=_key, defer_build=True)

    hints: ClassVar[Mapping[str, str]] = {}
    """What to do about a key that people may well write here, though it belongs elsewhere."""

    @classmethod
    @cache
    def keys_taken(cls) -> dict[str, FieldInfo]:
        return {field.alias or name: field for name, field in cls.model_fields.items()}

    @classmethod
    @cache
    def keys_needed(cls) -> tuple[str, ...]:
        return tuple(key for key, field in cls.keys_taken().items() if field.is_required())

    @classmethod
    def read(cls, keys: object, context: object = None) -> Self:
        """Convert the text in `keys`, or raise the first `Refusal`."""
        try:
            return cls.model_validate(keys, context=context)
        except ValidationError as error:
            first = error.errors(include_url=False, include_input=False)[0]
            cause = first.get("ctx", {}).get("error")
            if not isinstance(cause, Refusal):
                shape = _SHAPE if first["type"] == "dict_type" else f"{first['msg']}."
                cause = Refusal("bad-value", shape)
            raise cause.under(*(step for step in first["loc"] if step != "[key]")) from None

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, written: Any) -> dict[str, Any]:
        if not isinstance(written, dict):
            raise Refusal("bad-value", _SHAPE)
        work.spend(work.KEY * (1 + len(written)))
        taken = cls.keys_taken()
        keys = {}
        for spelling, value in written.items():
            key = fold(spelling)
            if key not in taken:
                # Between braces, a comma in a value makes the rest of it a key with no value.
                fix = cls.hints.get(key) or advice(key, taken) + (_COMMA if value == "" else "")
                raise Refusal("unknown-key", f"{quoted(spelling)} is not a key here. {fix}", key)
            keys[key] = value
        for key in cls.keys_needed():
            if key not in keys:
                raise missing(key, taken[key].description)
        return keys


def missing(key: str, meaning: str | None) -> Refusal:
    reason = f'"{key}" is missing. Add a line "{key}:" with {meaning or "its value"}.'
    return Refusal("missing-key", reason)
