"""What must hold for a Move to be legal, and what the player is told when it does not."""

import re

from itlives.language.fields import Text, Word
from itlives.language.formula import Formula
from itlives.language.model import Model
from itlives.language.names import Scope
from itlives.language.refusal import Refusal

_BLANK = re.compile(r"\{([a-z][a-z0-9.-]*)\}")


class Requirement(Model):
    that: Formula
    text: Text
    """The requirement as the rulebook prints it."""
    code: Word
    otherwise: Text
    """The cause and the fix, with names in braces filled in."""

    def refusal(self, scope: Scope, *at: str) -> Refusal:
        return Refusal(self.code, fill(self.otherwise, scope), *at)


def fill(sentence: str, scope: Scope) -> str:
    """Put the value of each `{name}` in its place."""
    return _BLANK.sub(lambda blank: str(scope.look(tuple(blank[1].split(".")))), sentence)
