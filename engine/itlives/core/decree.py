"""The keys of a `decree` that every Subgame shares."""

from typing import NamedTuple

from pydantic import Field

from itlives.core.move import Move
from itlives.language.fields import Date, Login, Number, Signed, Text, Word
from itlives.language.model import missing
from itlives.language.public_keys import KeyOrNone


class Adjustment(NamedTuple):
    key: str
    attribute: str
    amount: int

    def applied_to(self, held: int) -> int:
        return {"set": self.amount, "gain": held + self.amount, "lose": held - self.amount}[
            self.key
        ]


class Decree(Move):
    reason: Text = Field(description="why, for everyone to read")
    target: Login | None = Field(None, description="the login of the player it concerns")
    set: dict[Word, Signed] = Field({}, description="new values of the target's")
    gain: dict[Word, Number] = Field({}, description="what the target gains")
    lose: dict[Word, Number] = Field({}, description="what the target loses")
    date: Date | None = Field(None, description="the date to count as the last Nday's")
    key: KeyOrNone | None = Field(None, description="the target's new SSH key, or none")

    def adjustments(self) -> list[Adjustment]:
        return [
            Adjustment(key, attribute, amount)
            for key, amounts in (("set", self.set), ("gain", self.gain), ("lose", self.lose))
            for attribute, amount in amounts.items()
        ]

    def needed_target(self) -> str:
        if self.target is None:
            raise missing("target", Decree.model_fields["target"].description)
        return self.target
