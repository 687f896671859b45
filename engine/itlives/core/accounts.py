"""Points, shillings and titles, which outlast every Round and belong to no one Subgame."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from itlives.core.outcome import Outcome
from itlives.language import limits
from itlives.language.limits import held_to
from itlives.language.refusal import Refusal
from itlives.language.words import counted

BALANCES = {"points": "point", "shillings": "shilling"}
"""What an account holds, and the word for one of it."""


@dataclass(slots=True)
class Account:
    balances: dict[str, int]
    titles: list[str] = field(default_factory=list)


class Accounts(dict[str, Account]):
    """The accounts by login, oldest first."""

    def __init__(self, opening: Mapping[str, int]) -> None:
        super().__init__()
        self.opening = opening

    def copy(self) -> "Accounts":
        twin = Accounts(self.opening)
        for login, account in self.items():
            twin[login] = Account(dict(account.balances), list(account.titles))
        return twin

    def open(self, login: str) -> None:
        if login not in self:
            self[login] = Account(dict(self.opening))

    def balance(self, login: str, name: str) -> int:
        """A newcomer's first Move is judged by the account that playing it would open."""
        return (self[login].balances if login in self else self.opening)[name]

    def change(self, login: str, name: str, value: int, outcome: Outcome, kind: str) -> None:
        """Set a balance, stopping at the edge of its range, and record an event of `kind`."""
        balances = self[login].balances
        was, now = balances[name], held_to(value, limits.CEILING)
        balances[name] = now
        if now != was:
            unit = BALANCES[name] if abs(now - was) == 1 else name
            outcome.record(kind, player=login, attribute=name, was=was, now=now, unit=unit)

    def check_can_pay(self, login: str, shillings: int, *at: str) -> None:
        if (held := self.balance(login, "shillings")) < shillings:
            reason = f"That costs {counted(shillings, 'shilling')}, and {login} has {held:,}."
            raise Refusal("cannot-pay", f"{reason} Spend less, or win some first.", *at)

    def charge(self, login: str, shillings: int, outcome: Outcome) -> None:
        """It is told as the Move's cost."""
        self.change(
            login, "shillings", self.balance(login, "shillings") - shillings, outcome, "paid"
        )

    def credit(self, login: str, shillings: int, outcome: Outcome) -> None:
        held = self.balance(login, "shillings")
        self.change(login, "shillings", held + shillings, outcome, "changed")
