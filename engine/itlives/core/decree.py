"""The keys of a `decree` that every Subgame shares."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import Field

from itlives.core.accounts import BALANCES
from itlives.core.move import Explained
from itlives.language.fields import Date, Login, Number, Signed, Word
from itlives.language.model import missing
from itlives.language.public_keys import KeyOrNone
from itlives.language.refusal import Refusal
from itlives.language.words import advice, quoted


class Adjustment(NamedTuple):
    key: str
    attribute: str
    amount: int

    def applied_to(self, held: int) -> int:
        return {"set": self.amount, "gain": held + self.amount, "lose": held - self.amount}[
            self.key
        ]


class Decree(Explained):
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

    def adjustments_to(self, game: str, figures: Collection[str]) -> list[Adjustment]:
        """Those of a game's own `figures`. Any other but a balance is refused."""
        own = [each for each in self.adjustments() if each.attribute not in BALANCES]
        for key, name, _ in own:
            if name not in figures:
                fix = advice(name, [*figures, *BALANCES])
                raise Refusal(
                    "unknown-key", f"{game} has no {quoted(name)} to change. {fix}", key, name
                )
        return own

    def needed_target(self) -> str:
        if self.target is None:
            raise missing("target", Decree.model_fields["target"].description)
        return self.target
