"""One draw. Its tickets are numbered from 1, in the order in which they were sold."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from itlives.core.contest import contest_view

Ending = Literal["won", "lapsed", "abandoned"]


@dataclass(frozen=True, slots=True, eq=False)
class Sale:
    player: str
    first: int
    last: int
    previous: "Sale | None" = field(repr=False)
    """Each links to the one before, so that a new sale copies none of the others."""


@dataclass(frozen=True, slots=True)
class Draw:
    number: int
    price: int
    house: int
    """Its share of the takings, in percent."""
    began: int
    due: int | None
    """The Nday at whose start it draws itself."""
    last_sale: Sale | None = None
    holdings: Counter[str] = field(default_factory=Counter)
    """How many tickets each player has. It is never altered in place."""
    ended: int | None = None
    ending: Ending | None = None
    ticket: int | None = None
    """The one that won."""

    @property
    def sold(self) -> int:
        return self.last_sale.last if self.last_sale else 0

    @property
    def prize(self) -> int:
        """The house's share is rounded down."""
        takings = self.sold * self.price
        return takings - takings * self.house // 100

    @property
    def winner(self) -> str | None:
        return self.holder(self.ticket) if self.ticket else None

    def holder(self, ticket: int) -> str:
        sale = self.last_sale
        while sale and ticket < sale.first:
            sale = sale.previous
        assert sale
        return sale.player

    def selling(self, player: str, tickets: int) -> "Draw":
        sale = Sale(player, self.sold + 1, self.sold + tickets, self.last_sale)
        holdings = self.holdings.copy()
        holdings[player] += tickets
        return replace(self, last_sale=sale, holdings=holdings)

    def view(self) -> dict[str, Any]:
        winners = filter(None, [self.winner])
        return {
            **contest_view(self.number, self.began, self.ended, self.ending, winners),
            **{key: getattr(self, key) for key in ("price", "house", "due", "prize", "ticket")},
            "tickets": dict(self.holdings),
        }
