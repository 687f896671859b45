"""How a Match and a checkpoint hold a Power's form."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pydantic_core import CoreSchema, core_schema

from itlives.rules import work
from itlives.rules.effects import Verbs
from itlives.rules.language import Language, is_extended

if TYPE_CHECKING:
    from itlives.games.rumble.powers.form import PowerForm

_BASIC_LANGUAGE = Language("itlives.games.rumble.powers.verbs:EDITION_1_VERBS")


class StoredForm:
    """A legal form as its author wrote it, together with its compiled version.

    A checkpoint holds only what was written. A restored form is compiled when it is first needed,
    so restoring compiles no Power, and does not even import the compiler.
    """

    def __init__(
        self, written: Mapping[str, Any], verbs: Verbs, compiled: PowerForm | None = None
    ) -> None:
        self.written = written
        self._verbs = verbs
        self._compiled = compiled

    @property
    def is_extended(self) -> bool:
        """Whether it was written in the extended language. An upgrade does not change that."""
        return is_extended(self._verbs)

    @property
    def compiled(self) -> PowerForm:
        if self._compiled is None:
            from itlives.games.rumble.powers.form import compile_form

            with work.uncharged():  # A Move must cost the same with and without a checkpoint.
                self._compiled = compile_form(self.written, self._verbs)
        return self._compiled

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        """Tell pydantic to save `written`, and to take the verbs from the validation's context."""

        def save(form: StoredForm) -> list[Any]:
            return [form.written, form.is_extended]

        def restore(saved: list[Any], info: core_schema.ValidationInfo[Any]) -> StoredForm:
            written, extended = saved
            return cls(written, info.context if extended else _BASIC_LANGUAGE)

        return core_schema.with_info_plain_validator_function(
            restore, serialization=core_schema.plain_serializer_function_ser_schema(save)
        )
