"""Help for someone who is writing a Lottery Move: the price to offer, and what the Move will do."""

from collections.abc import Iterator, Mapping, Sequence

from itlives.games.base.previewer import Choice, Previewer
from itlives.games.lottery.game import Lottery
from itlives.ledger.outcome import Outcome
from itlives.rules.words import pluralize


class LotteryPreviewer(Previewer[Lottery]):
    def choices(self, given: Mapping[str, str], key: str) -> Sequence[Choice] | None:
        draw = self.game.draw
        if draw and given["move"] == "buy-tickets" and key == "price":
            return [Choice(str(draw.price), shown=pluralize(draw.price, "shilling"))]
        return None

    def summary(self, after: Lottery, outcome: Outcome) -> Iterator[str]:
        for event in outcome.events:
            match event:
                case {"kind": "draw-opened", "draw": number}:
                    yield f"draw {number} of the Lottery opens"
                case {"kind": "tickets-sold", "player": player} if draw := after.draw:
                    held = f"{draw.holdings[player]:,} of {pluralize(draw.sold, 'ticket')}"
                    yield f"{player} holds {held} so far, for a prize of {draw.prize:,}"
                case {"kind": "draw-won", "player": player}:
                    yield f"{player} wins the Lottery"
                case {"kind": "draw-lapsed" | "draw-abandoned", "draw": number}:
                    yield f"draw {number} of the Lottery ends with no winner"
