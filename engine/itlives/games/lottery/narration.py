"""The Lottery in words."""

from collections.abc import Iterator, Mapping

from itlives.core.offers import Choice
from itlives.core.outcome import Event, Outcome
from itlives.core.presenter import Clause, Grid
from itlives.games.lottery.game import Lottery
from itlives.language.words import counted


def tell(event: Event) -> Clause | None:
    match event:
        case {"kind": "draw-opened", "draw": draw, "price": price}:
            terms = f"at {counted(price, 'shilling')} a ticket"
            return Clause(event["player"], f"opened draw {draw} of the Lottery, {terms}")
        case {"kind": "tickets-sold", "first": first, "last": last}:
            which = f"ticket {first:,}" if first == last else f"tickets {first:,} to {last:,}"
            return Clause(event["player"], f"bought {which} in the Lottery")
        case {"kind": "draw-won", "ticket": ticket, "sold": sold}:
            return Clause(event["player"], f"won the Lottery with ticket {ticket:,} of {sold:,}")
        case {"kind": "draw-lapsed", "draw": draw}:
            return Clause(f"draw {draw} of the Lottery", "closed with no ticket sold")
        case {"kind": "draw-abandoned", "draw": draw, "reason": reason}:
            told = f'abandoned draw {draw} of the Lottery, saying "{reason}"'
            return Clause(event["player"], told)
    return None


def foretell(before: Lottery, after: Lottery, outcome: Outcome) -> Iterator[str]:
    for event in outcome.events:
        match event:
            case {"kind": "draw-opened", "draw": number}:
                yield f"draw {number} of the Lottery opens"
            case {"kind": "tickets-sold", "player": player} if draw := after.draw:
                held = f"{draw.holdings[player]:,} of {counted(draw.sold, 'ticket')}"
                yield f"{player} holds {held} so far, for a prize of {draw.prize:,}"
            case {"kind": "draw-won", "player": player}:
                yield f"{player} wins the Lottery"
            case {"kind": "draw-lapsed" | "draw-abandoned", "draw": number}:
                yield f"draw {number} of the Lottery ends with no winner"


def choices(lottery: Lottery, given: Mapping[str, str], key: str) -> list[Choice] | None:
    if (given["move"], key) != ("buy-tickets", "price") or lottery.draw is None:
        return None
    return [Choice(str(lottery.draw.price), shown=counted(lottery.draw.price, "shilling"))]


def grids(lottery: Lottery) -> Iterator[Grid]:
    if draw := lottery.draw:
        terms = f"a ticket costs {draw.price:,}, and the prize is {counted(draw.prize, 'shilling')}"
        due = f", drawn on Nday {draw.due}" if draw.due else ""
        rows = draw.holdings.most_common()
        yield Grid(
            f"Lottery, draw {draw.number}: {terms}{due}", ["Player", "Tickets"] * bool(rows), rows
        )
