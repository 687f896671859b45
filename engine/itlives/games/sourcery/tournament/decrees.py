"""The Shelley's decree, which can set a player's rating and grant them cards."""

from collections import Counter

from pydantic import Field

from itlives.games.sourcery.state import SourceryState
from itlives.ledger.decree import Decree
from itlives.ledger.move import NOTHING, Plan
from itlives.rules import limits
from itlives.rules.fields import Series, Word
from itlives.rules.limits import clamp


class SourceryDecree(Decree):
    grant: Series[Word] = Field((), description="spare cards that the target gains")


def judge_decree(game: SourceryState, move: SourceryDecree) -> Plan:
    adjustments = move.adjustments_to(game.title, ["rating"])
    if not adjustments and not move.grant:
        return NOTHING
    entrant = game.find_entrant(move.needed_target(), "target")
    rating = entrant.rating
    for adjustment in adjustments:
        rating = clamp(adjustment.applied_to(rating), limits.NUMBER)
    cards = [game.rulebook.find(name, "grant", index).name for index, name in enumerate(move.grant)]
    after = entrant._replace(rating=rating, spares=dict(Counter(entrant.spares) + Counter(cards)))
    return game.plan_entrant_change(
        after, "standing-decreed", was=entrant.rating, rating=rating, cards=cards
    )
