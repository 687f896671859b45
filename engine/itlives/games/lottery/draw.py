"""The data of one draw. It is immutable, so copies of the game can share it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pydantic_core import CoreSchema, core_schema

from itlives.ledger.contest import contest_view

Ending = Literal["won", "lapsed", "abandoned"]


@dataclass(frozen=True, slots=True, eq=False)
class Sale:
    """One purchase of tickets, which are numbered from 1 in the order of sale.

    Sales form a linked list, so that a new one copies none of the others. With a tuple, the time
    to replay a draw would grow with the square of its sales.
    """

    player: str
    first_ticket: int
    previous: "Sale | None" = field(repr=False)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        """Tell pydantic to save the sales as a flat list, because JSON can't nest so deeply."""
        serializer = core_schema.plain_serializer_function_ser_schema(_save_sales)
        return core_schema.no_info_plain_validator_function(
            _restore_sales, serialization=serializer
        )


def _newest_first(sale: Sale | None) -> Iterator[Sale]:
    while sale:
        yield sale
        sale = sale.previous


def _save_sales(last_sale: Sale) -> list[tuple[str, int]]:
    return [(sale.player, sale.first_ticket) for sale in _newest_first(last_sale)]


def _restore_sales(saved: list[tuple[str, int]]) -> Sale | None:
    sale = None
    for player, first_ticket in reversed(saved):
        sale = Sale(player, first_ticket, sale)
    return sale


@dataclass(frozen=True, slots=True)
class Draw:
    number: int
    price: int
    """The shillings that one ticket costs."""
    house: int
    """The house's share of the takings, in percent."""
    began: int
    """The Nday on which the Shelley opened the draw."""
    due: int | None
    """The Nday at whose start the winner is drawn. Without one, the draw waits for the Shelley."""
    sold: int = 0
    """The number of tickets sold."""
    holdings: Counter[str] = field(default_factory=Counter)
    """How many tickets each player has. Never change it in place."""
    last_sale: Sale | None = None
    """The sales are kept only while the draw is open."""
    ended: int | None = None
    """The Nday on which the draw ended."""
    ending: Ending | None = None
    winning_ticket: int | None = None
    winner: str | None = None

    @property
    def prize(self) -> int:
        """The takings less the house's share, which is rounded down."""
        takings = self.sold * self.price
        return takings - takings * self.house // 100

    def holder_of(self, ticket: int) -> str:
        """Return the login of the player who bought a ticket of this open draw."""
        sales = _newest_first(self.last_sale)
        return next(sale.player for sale in sales if sale.first_ticket <= ticket)

    def with_sale(self, player: str, tickets: int) -> "Draw":
        """Return a copy of the draw in which `player` has bought that many more tickets."""
        holdings = self.holdings.copy()
        holdings[player] += tickets
        sale = Sale(player, self.sold + 1, self.last_sale)
        return replace(self, sold=self.sold + tickets, holdings=holdings, last_sale=sale)

    def view(self) -> dict[str, Any]:
        """Return the draw as `state --json` shows it."""
        winners = [self.winner] if self.winner else []
        return {
            **contest_view(self.number, self.began, self.ended, self.ending, winners),
            "price": self.price,
            "house": self.house,
            "due": self.due,
            "prize": self.prize,
            "ticket": self.winning_ticket,
            "tickets": dict(self.holdings),
        }
