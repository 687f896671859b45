"""The keys of a `decree` that every game shares. A game adds its own in a subclass."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import Field

from itlives.ledger.crypto.public_keys import KeyOrNone
from itlives.ledger.move import MoveWithReason
from itlives.rules.fields import Date, Login, Number, Signed, Word
from itlives.rules.model import missing_key
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.words import quoted, suggest


class Adjustment(NamedTuple):
    """One change that a decree makes to a number. `key` is `set`, `gain` or `lose`."""

    key: str
    attribute: str
    amount: int

    def applied_to(self, current: int) -> int:
        """Return the new value. The caller must limit it to the number's range."""
        if self.key == "set":
            return self.amount
        return current + self.amount if self.key == "gain" else current - self.amount


class Decree(MoveWithReason):
    """A Move by which the Shelley corrects the state, in public."""

    target: Login | None = Field(None, description="the login of the player it concerns")
    set: dict[Word, Signed] = Field({}, description="new values for the target's numbers")
    gain: dict[Word, Number] = Field({}, description="what the target gains")
    lose: dict[Word, Number] = Field({}, description="what the target loses")
    date: Date | None = Field(None, description="the date to count as the last Nday's")
    key: KeyOrNone | None = Field(None, description="the target's new SSH key, or none")

    def adjustments(self) -> list[Adjustment]:
        """Return every change to a number, in the order in which they are applied."""
        return [
            Adjustment(key, attribute, amount)
            for key, amounts in (("set", self.set), ("gain", self.gain), ("lose", self.lose))
            for attribute, amount in amounts.items()
        ]

    def adjustments_to(self, game: str, figures: Collection[str]) -> list[Adjustment]:
        """Return the adjustments to a game's own numbers, whose names are in `figures`.

        Balances are left out, and any other name is refused. `game` is the game's title.
        """
        own = [change for change in self.adjustments() if change.attribute not in BALANCES]
        for key, name, _ in own:
            if name not in figures:
                fix = suggest(name, [*figures, *BALANCES])
                raise Refusal(
                    "unknown-key", f"{game} has no {quoted(name)} to change. {fix}", key, name
                )
        return own

    def needed_target(self) -> str:
        """Return the target, or raise a `Refusal` if there is none."""
        if self.target is None:
            raise missing_key("target", Decree.model_fields["target"].description)
        return self.target
