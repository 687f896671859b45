"""A condition that must hold for a Move to be legal, and the refusal for when it does not."""

from typing import Annotated

from itlives.rules.fields import OneOrMore, Slug, Text, short_for
from itlives.rules.formula import Formula
from itlives.rules.model import Model
from itlives.rules.names import TRUTH, Scope
from itlives.rules.placeholders import fill
from itlives.rules.refusal import Refusal
from itlives.rules.type_check import TypeChecker


class Requirement(Model):
    """One item of a Move's `requires` list."""

    that: Formula
    text: Text | None = None
    """The requirement in words."""
    code: Slug = "unmet"
    """The code of the refusal."""
    otherwise: Text | None = None
    """The refusal's message, with the cause and the fix. It may have `{name}` placeholders."""

    def check(self, checker: TypeChecker) -> None:
        checker.formula(self.that, TRUTH, "that")
        checker.sentence(self.otherwise, "otherwise")

    def refusal(self, scope: Scope, at: str, words: str = "") -> Refusal:
        """Return the refusal for a Move that does not meet this requirement.

        `words` is its formula as a clause.
        """
        if self.otherwise:
            return Refusal(self.code, fill(self.otherwise, scope), at)
        needed = f"that {words} ({self.that})" if words else f'"{self.that}"'
        if self.text:
            needed = f'"{self.text}" ({words or self.that})'
        return Refusal(self.code, f"This Move requires {needed}. Send it when that is so.", at)


Requirements = OneOrMore[Annotated[Requirement, short_for("that")]]
"""The type of a `requires` field. An item may be just its formula."""
