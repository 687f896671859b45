"""The Lottery's Moves and its state."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from itlives.core.move import NOTHING, Explained, Form, Move, Plan, by_name
from itlives.core.outcome import Outcome
from itlives.core.subgame import Subgame
from itlives.games.lottery.draw import Draw, Ending
from itlives.language.fields import Count, Number, between
from itlives.language.refusal import Refusal


class OpenDraw(Move):
    price: Count = Field(description="the shillings that a ticket costs")
    house: Annotated[int, between(0, 100)] = Field(0, description="the house's share, in percent")
    ndays: Count | None = Field(None, description="the Ndays after which it draws itself")


class BuyTickets(Move):
    price: Number = Field(description="the most that you will pay for a ticket")
    tickets: Count = Field(1, description="how many, if more than one")


class Lottery(Subgame):
    name = "lottery"
    title = "Lottery"

    draw: Draw | None = None
    """The open one."""
    past: tuple[Draw, ...] = ()

    def forms(self) -> Mapping[str, Form]:
        return _FORMS

    def view(self) -> dict[str, Any]:
        return {"draws": [draw.view() for draw in (*self.past, self.draw) if draw]}

    def figures(self, login: str) -> dict[str, int]:
        draw = self.draw or Draw(0, price=0, house=0, began=0, due=None)
        own = {"price": draw.price, "prize": draw.prize, "sold": draw.sold}
        return super().figures(login) | own | {"tickets": draw.holdings.get(login, 0)}

    def new_day(self, nday: int) -> Plan:
        return self._drawing(self.draw) if self.draw and self.draw.due == nday else NOTHING

    def open_draw(self, move: OpenDraw) -> Plan:
        if self.draw:
            reason = f"Draw {self.draw.number} is still open. "
            fix = 'End it with "draw-winner" or "abandon-draw".'
            raise Refusal("draw-running", reason + fix, "move")
        due = move.ndays and self.nday + move.ndays
        draw = Draw(len(self.past) + 1, move.price, move.house, self.nday, due)

        def play(outcome: Outcome) -> None:
            self.draw = draw
            terms = {"price": draw.price, "house": draw.house, "due": draw.due}
            outcome.record("draw-opened", player=move.player, draw=draw.number, **terms)

        return Plan(play)

    def buy_tickets(self, move: BuyTickets) -> Plan:
        draw = self._open()
        if draw.price > move.price:
            reason = f"Draw {draw.number} asks {draw.price:,} a ticket. Offer that, if you will."
            raise Refusal("price-too-high", reason, "price")
        self.accounts.check_can_pay(move.player, move.tickets * draw.price)
        numbers = {"first": draw.sold + 1, "last": draw.sold + move.tickets}

        def play(outcome: Outcome) -> None:
            self.accounts.charge(move.player, move.tickets * draw.price, outcome)
            self.draw = draw.selling(move.player, move.tickets)
            outcome.record("tickets-sold", draw=draw.number, player=move.player, **numbers)

        return Plan(play)

    def draw_winner(self, move: Move) -> Plan:
        return self._drawing(self._open())

    def abandon_draw(self, move: Explained) -> Plan:
        draw = self._open()

        def play(outcome: Outcome) -> None:
            self._close(draw, "abandoned")
            facts = {"draw": draw.number, "reason": move.reason}
            outcome.record("draw-abandoned", player=move.player, **facts)
            for login, tickets in draw.holdings.items():
                self.accounts.credit(login, tickets * draw.price, outcome)

        return Plan(play)

    def _drawing(self, draw: Draw) -> Plan:
        def play(outcome: Outcome) -> None:
            if not draw.sold:
                self._close(draw, "lapsed")
                outcome.record("draw-lapsed", draw=draw.number)
                return
            ticket = outcome.cast(draw.sold, "the winning ticket")
            self._close(replace(draw, ticket=ticket), "won")
            winner = draw.holder(ticket)
            facts = {"draw": draw.number, "ticket": ticket, "sold": draw.sold, "prize": draw.prize}
            outcome.record("draw-won", player=winner, **facts)
            self.accounts.credit(winner, draw.prize, outcome)

        return Plan(play, needs_dice=draw.sold > 0)

    def _open(self) -> Draw:
        if self.draw is None:
            raise Refusal("no-draw", "No draw is open. Wait for the Shelley to open one.", "move")
        return self.draw

    def _close(self, draw: Draw, ending: Ending) -> None:
        self.draw, self.past = None, (*self.past, replace(draw, ended=self.nday, ending=ending))


_FORMS = by_name(
    [
        Form("buy-tickets", "Buy Tickets", BuyTickets, Lottery.buy_tickets, text="Try your luck."),
        Form("open-draw", "Open a Draw", OpenDraw, Lottery.open_draw, True, "Put tickets on sale."),
        Form("draw-winner", "Draw the Winner", Move, Lottery.draw_winner, True, "Let a die pick."),
        Form(
            "abandon-draw",
            "Abandon the Draw",
            Explained,
            Lottery.abandon_draw,
            True,
            "End it, and return what each paid.",
        ),
    ]
)
