"""Marks the fields of the state that hold compiled rules and not plain data."""

from typing import Annotated, Any, TypeVar

from pydantic_core import core_schema

T = TypeVar("T")


class _RestoredByContext:
    """Makes pydantic call `context.restore(the field's type, the saved value)` for a field."""

    def __get_pydantic_core_schema__(self, type_: type, _handler: object) -> core_schema.CoreSchema:
        def restore(saved: Any, info: core_schema.ValidationInfo) -> Any:
            assert info.context
            return info.context.restore(type_, saved)

        return core_schema.with_info_plain_validator_function(restore)


Compiled = Annotated[T, _RestoredByContext()]
"""A checkpoint stores such a field as it was written, and compiles it again. See `checkpoint`."""
