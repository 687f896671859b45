"""The Lottery in words: its events for the log, and its table for a terminal."""

from collections.abc import Iterator

from itlives.games.base.narrator import Narrator, Phrase, Table
from itlives.games.lottery.game import Lottery
from itlives.ledger.outcome import Event
from itlives.rules.words import pluralize


class LotteryNarrator(Narrator[Lottery]):
    @staticmethod
    def phrase(event: Event) -> Phrase | None:
        match event:
            case {"kind": "draw-opened", "player": player, "draw": number, "price": price}:
                terms = f"at {pluralize(price, 'shilling')} a ticket"
                return Phrase(player, f"opened draw {number} of the Lottery, {terms}")
            case {"kind": "tickets-sold", "player": player, "first": first, "last": last}:
                tickets = f"ticket {first:,}" if first == last else f"tickets {first:,} to {last:,}"
                return Phrase(player, f"bought {tickets} in the Lottery")
            case {"kind": "draw-won", "player": player, "ticket": ticket, "sold": sold}:
                return Phrase(player, f"won the Lottery with ticket {ticket:,} of {sold:,}")
            case {"kind": "draw-lapsed", "draw": number}:
                return Phrase(f"draw {number} of the Lottery", "closed with no ticket sold")
            case {"kind": "draw-abandoned", "player": player, "draw": number, "reason": reason}:
                return Phrase(player, f'abandoned draw {number} of the Lottery, saying "{reason}"')
        return None

    def audience(self, event: Event) -> list[str]:
        return [event["player"]] if event["kind"] == "draw-won" else []

    def tables(self) -> Iterator[Table]:
        draw = self.game.draw
        if draw is None:
            return
        title = (
            f"Lottery, draw {draw.number}: a ticket costs {draw.price:,}, "
            f"and the prize is {pluralize(draw.prize, 'shilling')}"
        )
        if draw.due:
            title += f", drawn on Nday {draw.due}"
        rows = draw.holdings.most_common()
        yield Table(title, ["Player", "Tickets"], rows) if rows else Table(title)
