"""Reading a model without pydantic, where its keys are plain and well spelt.

Nearly every Move is so. This takes a third of the time, and spares building the model's validator.
"""

import types
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar, get_args

from itlives.language.fields import FromText
from itlives.language.model import Model
from itlives.language.refusal import Refusal

M = TypeVar("M", bound=Model)


class Shortcut(Generic[M]):
    def __init__(self, model: type[M]) -> None:
        """The model must have no validator of its own, and no private attribute."""
        self._model = model
        self._needed = frozenset(model.keys_needed())
        self._defaults = {name: field.default for name, field in model.model_fields.items()}
        self._plain: dict[str, tuple[str, Callable[..., Any]]] = {}
        for name, field in model.model_fields.items():
            match field.metadata, get_args(field.annotation):
                case [FromText(convert)], _:
                    self._plain[field.alias or name] = (name, convert)
                case [], [optional, types.NoneType]:
                    match getattr(optional, "__metadata__", ()):
                        case [FromText(convert)]:
                            self._plain[field.alias or name] = (name, convert)

    def read(self, keys: Mapping[str, object], **known: object) -> M:
        """As `Model.read`, which is left to deal with any other key, and with every fault.

        The `known` have been converted already.
        """
        values = self._defaults | known
        try:
            for key in keys:
                if key not in known:
                    name, convert = self._plain[key]
                    values[name] = convert(keys[key])
        except (KeyError, Refusal):
            return self._model.read(keys)
        if not keys.keys() >= self._needed:
            return self._model.read(keys)
        found = object.__new__(self._model)
        object.__setattr__(found, "__dict__", values)
        return found
