"""The base class for everything that players write as keys and values."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic.fields import FieldInfo

from itlives.rules import work
from itlives.rules.language import is_extended
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, quoted, suggest

Node = str | list["Node"] | dict[str, "Node"]
"""A YAML value in which every scalar is still a string."""

NEEDS_UPGRADE = 'It needs edition 2. Ask the Shelley to run "itlives upgrade".'
_NEEDS_KEYS = 'This takes further keys. Write each as "key: value" on an indented line below it.'
_COMMA_HINT = " If it is the end of a value that holds a comma, put that value in quotes."


def _key_for_field(name: str) -> str:
    """Return a field's key in YAML: `only_if` is `only-if`, and `else_` is `else`."""
    return name.rstrip("_").replace("_", "-")


class Model(BaseModel):
    """A frozen pydantic model that reports every mistake as a `Refusal`.

    A key may be written in any case, and with spaces, hyphens or underscores. An unknown key is
    refused, and the message suggests the nearest known key.
    """

    # With `defer_build`, a command builds validators only for the models that it reads.
    model_config = ConfigDict(
        frozen=True, extra="forbid", alias_generator=_key_for_field, defer_build=True
    )

    hints: ClassVar[Mapping[str, str]] = {}
    """Advice for keys that people are likely to write here, but that belong somewhere else."""
    extended_keys: ClassVar[Collection[str]] = ()
    """The keys that only the extended language has."""

    @classmethod
    @cache
    def known_keys(cls) -> dict[str, FieldInfo]:
        """Return the model's fields, by their keys in YAML."""
        return {field.alias or name: field for name, field in cls.model_fields.items()}

    @classmethod
    @cache
    def required_keys(cls) -> tuple[str, ...]:
        return tuple(key for key, field in cls.known_keys().items() if field.is_required())

    @classmethod
    def read(cls, keys: object, context: object = None) -> Self:
        """Build the model from YAML keys, or raise a `Refusal` for the first mistake.

        `context` is passed on to the validators and to `model_post_init`.
        """
        try:
            model: Self = cls.__pydantic_validator__.validate_python(keys, context=context)
        except ValidationError as error:
            problem = error.errors(include_url=False, include_input=False)[0]
            refusal = problem.get("ctx", {}).get("error")
            if not isinstance(refusal, Refusal):
                reason = _NEEDS_KEYS if problem["type"] == "dict_type" else f"{problem['msg']}."
                refusal = Refusal("bad-value", reason)
            raise refusal.under(*(step for step in problem["loc"] if step != "[key]")) from None
        return model

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, keys: object, info: ValidationInfo) -> dict[str, Any]:
        """Refuse an unknown key, and then a missing one, before any value is converted."""
        if not isinstance(keys, dict):
            raise Refusal("bad-value", _NEEDS_KEYS)
        work.spend(work.KEY * (1 + len(keys)))
        known, required = _key_sets(cls, bool(cls.extended_keys) and is_extended(info.context))
        if not known.issuperset(keys):
            keys = {cls._standard_key(key, value, known): value for key, value in keys.items()}
        for key in required:
            if key not in keys:
                raise missing_key(key, cls.known_keys()[key].description)
        return keys

    @classmethod
    def _standard_key(cls, spelling: str, value: object, known: Collection[str]) -> str:
        """Return the standard spelling of a key, or refuse it if the model has no such key."""
        key = normalize(spelling)
        if key in known:
            return key
        # Between braces, YAML reads the text after a comma as a new key with no value.
        comma_hint = _COMMA_HINT if value == "" else ""
        choices = (choice for choice in cls.known_keys() if choice in known)
        fix = cls.hints.get(key) or suggest(key, choices) + comma_hint
        if key in cls.extended_keys:
            fix = NEEDS_UPGRADE
        raise Refusal("unknown-key", f"{quoted(spelling)} is not a key here. {fix}", key)


@cache
def _key_sets(model: type[Model], extended: bool) -> tuple[frozenset[str], tuple[str, ...]]:
    """Return the known keys and the required ones."""
    known = frozenset(model.known_keys()).difference(() if extended else model.extended_keys)
    return known, model.required_keys()


def missing_key(key: str, description: str | None) -> Refusal:
    """Return the refusal for a missing key. `description` says what its value should be."""
    reason = f'"{key}" is missing. Add a line "{key}:" with {description or "its value"}.'
    return Refusal("missing-key", reason)
