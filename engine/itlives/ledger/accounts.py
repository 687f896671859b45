"""Each player's points, shillings and titles. They outlast Rounds, and all games share them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from itlives.ledger.outcome import Outcome
from itlives.rules import limits
from itlives.rules.limits import clamp
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.words import pluralize


@dataclass(frozen=True, slots=True)
class Account:
    """One player's balances by name, and the titles that they have won.

    Copies of a ledger share it, so it is replaced and never changed.
    """

    balances: Mapping[str, int]
    titles: tuple[str, ...] = ()


class Accounts(dict[str, Account]):
    """The accounts by login, oldest first. `opening` holds the balances of a new account."""

    def __init__(self, opening: Mapping[str, int]) -> None:
        super().__init__()
        self.opening = opening
        self.treasury = 0
        """The house's shillings."""
        self.prizes: Mapping[str, int] = {}
        """The shillings that the Shelley has put up for the next winners of a game, by game."""
        self.shelley = ""
        """Who holds the post, for the games to read. `Ledger.link` sets it."""

    def copy(self) -> "Accounts":
        copy = Accounts(self.opening)
        copy.treasury, copy.prizes, copy.shelley = self.treasury, self.prizes, self.shelley
        copy.update(self)
        return copy

    def open(self, login: str) -> None:
        """Open an account for `login`, unless they have one."""
        if login not in self:
            self[login] = Account(dict(self.opening))

    def balance(self, login: str, name: str) -> int:
        """Return one balance. Someone with no account yet is judged by the opening balance."""
        return (self[login].balances if login in self else self.opening)[name]

    def change(self, login: str, name: str, value: int, outcome: Outcome, kind: str) -> None:
        """Set a balance, limited to its range, and record an event of this `kind` if it changed."""
        account = self[login]
        was, now = account.balances[name], clamp(value, limits.CEILING)
        if now != was:
            self[login] = Account({**account.balances, name: now}, account.titles)
            unit = BALANCES[name] if abs(now - was) == 1 else name
            outcome.record(kind, player=login, attribute=name, was=was, now=now, unit=unit)

    def give_title(self, login: str, title: str) -> None:
        account = self[login]
        self[login] = Account(account.balances, (*account.titles, title))

    def remove_title(self, login: str, title: str) -> None:
        titles = list(self[login].titles)
        titles.remove(title)
        self[login] = Account(self[login].balances, tuple(titles))

    def check_can_pay(self, login: str, shillings: int, *at: str) -> None:
        """Raise a `Refusal` at the place `at` if `login` has too few shillings."""
        if (balance := self.balance(login, "shillings")) < shillings:
            reason = f"That costs {pluralize(shillings, 'shilling')}, and {login} has {balance:,}."
            raise Refusal("cannot-pay", f"{reason} Spend less, or win some first.", *at)

    def charge(self, login: str, shillings: int, outcome: Outcome) -> None:
        """Take shillings from an account. The log shows them as the Move's cost."""
        balance = self.balance(login, "shillings")
        self.change(login, "shillings", balance - shillings, outcome, "paid")

    def credit(self, login: str, shillings: int, outcome: Outcome) -> None:
        balance = self.balance(login, "shillings")
        self.change(login, "shillings", balance + shillings, outcome, "changed")

    @contextmanager
    def withholding(self, login: str, amounts: Mapping[str, int]) -> Iterator[None]:
        """Judge a Move inside this block as if `login` had paid the balances among `amounts`."""
        account = self.get(login)
        balances = {name: self.balance(login, name) - amounts.get(name, 0) for name in BALANCES}
        opening, self.opening = self.opening, balances if account is None else self.opening
        if account:
            self[login] = Account(balances, account.titles)
        try:
            yield
        finally:
            self.opening = opening
            if account:
                self[login] = account

    def add_to_treasury(self, shillings: int, outcome: Outcome) -> None:
        was, self.treasury = self.treasury, clamp(self.treasury + shillings, limits.CEILING)
        if self.treasury != was:
            outcome.record("treasury-changed", was=was, now=self.treasury)

    def pay_prize(self, game: str, winners: Sequence[str], outcome: Outcome) -> None:
        """Share a game's prize among its winners. Any remainder goes back to the treasury."""
        if winners and (prize := self.prizes.get(game)):
            self.prizes = {name: other for name, other in self.prizes.items() if name != game}
            outcome.record("prize-won", game=game, winners=list(winners), shillings=prize)
            for login in winners:
                self.credit(login, prize // len(winners), outcome)
            self.add_to_treasury(prize % len(winners), outcome)
