"""One draw. Its tickets are numbered from 1, in the order in which they were sold."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from itlives.core.contest import contest_view

Ending = Literal["won", "lapsed", "abandoned"]


class Sale(NamedTuple):
    player: str
    first: int
    last: int


@dataclass(frozen=True, slots=True)
class Draw:
    number: int
    price: int
    house: int
    """Its share of the takings, in percent."""
    began: int
    due: int | None
    """The Nday at whose start it draws itself."""
    sales: tuple[Sale, ...] = ()
    ended: int | None = None
    ending: Ending | None = None
    ticket: int | None = None
    """The one that won."""

    @property
    def sold(self) -> int:
        return self.sales[-1].last if self.sales else 0

    @property
    def prize(self) -> int:
        """The house's share is rounded down."""
        takings = self.sold * self.price
        return takings - takings * self.house // 100

    @property
    def holdings(self) -> Counter[str]:
        tickets = Counter[str]()
        for player, first, last in self.sales:
            tickets[player] += last - first + 1
        return tickets

    @property
    def winner(self) -> str | None:
        return self.holder(self.ticket) if self.ticket else None

    def holder(self, ticket: int) -> str:
        return next(sale.player for sale in self.sales if ticket <= sale.last)

    def view(self) -> dict[str, Any]:
        winners = filter(None, [self.winner])
        return {
            **contest_view(self.number, self.began, self.ended, self.ending, winners),
            **{key: getattr(self, key) for key in ("price", "house", "due", "prize", "ticket")},
            "tickets": dict(self.holdings),
        }
