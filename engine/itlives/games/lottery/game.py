"""The Lottery's declaration, state and Moves. The manual uses it to show how to add a game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter

from itlives.games.lottery.draw import Draw, Ending
from itlives.ledger.move import NOTHING, Move, MoveType, MoveWithReason, Plan, by_name
from itlives.ledger.outcome import Outcome
from itlives.ledger.subgame import Subgame
from itlives.rules.fields import Count, Number, between
from itlives.rules.refusal import Refusal

_DRAWS = TypeAdapter(list[Draw], config=ConfigDict(defer_build=True))
"""Converts draws to and from JSON data. It is built on first use, to keep start-up quick."""


class OpenDraw(Move):
    price: Count = Field(description="the shillings that a ticket costs")
    house: Annotated[int, between(0, 100)] = Field(0, description="the house's share, in percent")
    ndays: Count | None = Field(None, description="the Ndays until the winner is drawn")


class BuyTickets(Move):
    price: Number = Field(description="the most that you will pay for a ticket")
    tickets: Count = Field(1, description="how many tickets to buy")


class Lottery(Subgame):
    """The Shelley opens a draw, players buy tickets, and a die picks the one that wins."""

    name = "lottery"
    title = "Lottery"
    rulebook_address = "lottery/"
    narrator = "itlives.games.lottery.narration:LotteryNarrator"
    previewer = "itlives.games.lottery.preview:LotteryPreviewer"
    pages = "itlives.games.lottery.pages:LotteryPages"
    bots = "itlives.games.lottery.bots:BOTS"

    draw: Draw | None = None
    """The open draw."""
    past: tuple[Draw, ...] = ()
    """The finished draws, oldest first."""

    @property
    def draws(self) -> list[Draw]:
        return [*self.past, self.draw] if self.draw else [*self.past]

    # What the ledger asks of every game.

    def move_types(self) -> Mapping[str, MoveType]:
        return _MOVE_TYPES

    def view(self) -> dict[str, Any]:
        return {"draws": [draw.view() for draw in self.draws]}

    def save(self) -> Any:
        return _DRAWS.dump_python(self.draws, mode="json") if self.draws else []

    def restore(self, saved: Any) -> None:
        draws = _DRAWS.validate_python(saved) if saved else []
        self.past = tuple(draw for draw in draws if draw.ending)
        self.draw = next((draw for draw in draws if not draw.ending), None)

    def figures(self, login: str) -> dict[str, int]:
        draw = self.draw
        return super().figures(login) | {
            "price": draw.price if draw else 0,
            "prize": draw.prize if draw else 0,
            "sold": draw.sold if draw else 0,
            "tickets": draw.holdings[login] if draw else 0,
        }

    def new_day(self, nday: int) -> Plan:
        if self.draw and self.draw.due == nday:
            return self._plan_drawing(self.draw)
        return NOTHING

    # The Moves. Each method raises a Refusal or returns a Plan, and changes nothing itself.

    def open_draw(self, move: OpenDraw) -> Plan:
        if self.draw:
            fix = 'End it with "draw-winner" or "abandon-draw".'
            raise Refusal("draw-running", f"Draw {self.draw.number} is still open. {fix}", "move")
        due = self.nday + move.ndays if move.ndays else None
        draw = Draw(len(self.past) + 1, move.price, move.house, began=self.nday, due=due)

        def play(outcome: Outcome) -> None:
            self.draw = draw
            terms = {"price": draw.price, "house": draw.house, "due": draw.due}
            outcome.record("draw-opened", player=move.player, draw=draw.number, **terms)

        return Plan(play)

    def buy_tickets(self, move: BuyTickets) -> Plan:
        draw = self._require_draw()
        if draw.price > move.price:
            reason = f'Draw {draw.number} asks {draw.price:,} a ticket. To buy, raise "price".'
            raise Refusal("price-too-high", reason, "price")
        cost = move.tickets * draw.price
        self.accounts.check_can_pay(move.player, cost)

        def play(outcome: Outcome) -> None:
            self.accounts.charge(move.player, cost, outcome)
            self.draw = draw.with_sale(move.player, move.tickets)
            numbers = {"first": draw.sold + 1, "last": draw.sold + move.tickets}
            outcome.record("tickets-sold", draw=draw.number, player=move.player, **numbers)

        return Plan(play)

    def draw_winner(self, move: Move) -> Plan:
        return self._plan_drawing(self._require_draw())

    def abandon_draw(self, move: MoveWithReason) -> Plan:
        draw = self._require_draw()

        def play(outcome: Outcome) -> None:
            self._end_draw(draw, "abandoned")
            facts = {"draw": draw.number, "reason": move.reason}
            outcome.record("draw-abandoned", player=move.player, **facts)
            for login, tickets in draw.holdings.items():
                self.accounts.credit(login, tickets * draw.price, outcome)

        return Plan(play)

    def _plan_drawing(self, draw: Draw) -> Plan:
        """Plan to pick the winning ticket and pay the prize. A draw with no tickets lapses."""

        def lapse(outcome: Outcome) -> None:
            self._end_draw(draw, "lapsed")
            outcome.record("draw-lapsed", draw=draw.number)

        def pick_winner(outcome: Outcome) -> None:
            ticket = outcome.cast(draw.sold, "the winning ticket")
            winner = draw.holder_of(ticket)
            self._end_draw(replace(draw, winning_ticket=ticket, winner=winner), "won")
            facts = {"draw": draw.number, "ticket": ticket, "sold": draw.sold, "prize": draw.prize}
            outcome.record("draw-won", player=winner, **facts)
            self.accounts.credit(winner, draw.prize, outcome)

        return Plan(pick_winner, needs_dice=True) if draw.sold else Plan(lapse)

    def _require_draw(self) -> Draw:
        """Return the open draw, or refuse the Move."""
        if self.draw is None:
            raise Refusal("no-draw", "No draw is open. Wait for the Shelley to open one.", "move")
        return self.draw

    def _end_draw(self, draw: Draw, ending: Ending) -> None:
        finished = replace(draw, ended=self.nday, ending=ending, last_sale=None)
        self.draw, self.past = None, (*self.past, finished)


_MOVE_TYPES = by_name(
    [
        MoveType(
            name="buy-tickets",
            title="Buy Tickets",
            model=BuyTickets,
            judge=Lottery.buy_tickets,
            text="Buy tickets for the open draw.",
        ),
        MoveType(
            name="open-draw",
            title="Open a Draw",
            model=OpenDraw,
            judge=Lottery.open_draw,
            shelley_only=True,
            text="Put tickets on sale.",
        ),
        MoveType(
            name="draw-winner",
            title="Draw the Winner",
            model=Move,
            judge=Lottery.draw_winner,
            shelley_only=True,
            text="Let a die pick the winner now.",
        ),
        MoveType(
            name="abandon-draw",
            title="Abandon the Draw",
            model=MoveWithReason,
            judge=Lottery.abandon_draw,
            shelley_only=True,
            text="End the draw, and refund every ticket.",
        ),
    ]
)
