"""What must hold for a Move to be legal, and what the player is told when it does not."""

from typing import Annotated

from itlives.language.blanks import fill
from itlives.language.fields import OneOrMore, Slug, Text, short_for
from itlives.language.formula import Formula
from itlives.language.model import Model
from itlives.language.names import TRUTH, Scope
from itlives.language.refusal import Refusal
from itlives.language.survey import Survey


class Requirement(Model):
    that: Formula
    text: Text | None = None
    """The requirement in words."""
    code: Slug = "unmet"
    otherwise: Text | None = None
    """The cause and the fix, with names in braces filled in."""

    def survey(self, survey: Survey) -> None:
        survey.formula(self.that, TRUTH, "that")
        survey.sentence(self.otherwise, "otherwise")

    def refusal(self, scope: Scope, *at: str) -> Refusal:
        if self.otherwise:
            return Refusal(self.code, fill(self.otherwise, scope), *at)
        needed = f'"{self.text}" ({self.that})' if self.text else f'"{self.that}"'
        return Refusal(self.code, f"This Move requires {needed}. Send it when that is so.", *at)


Requirements = OneOrMore[Annotated[Requirement, short_for("that")]]
