"""How a Match and a checkpoint hold a Power's form."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from pydantic_core import CoreSchema, core_schema

from itlives.games.rumble.powers.form import PowerForm, compile_form
from itlives.rules import work
from itlives.rules.effects import Verbs


class StoredForm:
    """A legal form as its author wrote it, together with its compiled version.

    A checkpoint holds only what was written. A restored form is compiled when it is first needed,
    so restoring compiles none of the Powers of finished Matches.
    """

    def __init__(
        self, written: Mapping[str, Any], verbs: Verbs, compiled: PowerForm | None = None
    ) -> None:
        self.written = written
        self._verbs = verbs
        self._compiled = compiled

    @property
    def compiled(self) -> PowerForm:
        if self._compiled is None:
            with work.uncharged():  # A Move must cost the same with and without a checkpoint.
                self._compiled = compile_form(self.written, self._verbs)
        return self._compiled

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        """Tell pydantic to save `written`, and to take the verbs from the validation's context."""
        return core_schema.with_info_plain_validator_function(
            lambda written, info: cls(written, info.context),
            serialization=core_schema.plain_serializer_function_ser_schema(attrgetter("written")),
        )
