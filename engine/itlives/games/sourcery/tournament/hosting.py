"""The Shelley's part: opening and closing the tournament, and decrees."""

from collections import Counter

from pydantic import Field

from itlives.core.decree import Decree
from itlives.core.move import NOTHING, Move, Plan
from itlives.core.outcome import Outcome
from itlives.games.sourcery.duel.state import Ending
from itlives.games.sourcery.tournament.duelling import carrying_on
from itlives.games.sourcery.tournament.hall import Hall
from itlives.language import limits
from itlives.language.fields import Series, Word
from itlives.language.limits import held_to
from itlives.language.refusal import Refusal


class SourceryDecree(Decree):
    grant: Series[Word] = Field((), description="spare cards that the target gains")


def open_tournament(hall: Hall, move: Move) -> Plan:
    if hall.is_open:
        raise Refusal("tournament-running", "The tournament is open already. Send nothing.", "move")

    def play(outcome: Outcome) -> None:
        hall.is_open, hall.first_duel = True, hall.next_duel
        outcome.record("tournament-opened", player=move.player)

    return Plan(play)


def close_tournament(hall: Hall, move: Move) -> Plan:
    hall.check_open()
    ending = Ending("called-off", None, hall.nday)
    plans = [carrying_on(hall, duel._replace(ending=ending)) for duel in hall.running.values()]

    def play(outcome: Outcome) -> None:
        hall.is_open, hall.queue, hall.challenges = False, (), {}
        outcome.record("tournament-closed", player=move.player)
        for plan in plans:
            plan.play(outcome)

    return Plan(play)


def decree(hall: Hall, move: SourceryDecree) -> Plan:
    ours = move.adjustments_to(hall.title, ["rating"])
    if not ours and not move.grant:
        return NOTHING
    entrant = hall.entrant(move.needed_target(), "target")
    rating = entrant.rating
    for each in ours:
        rating = held_to(each.applied_to(rating), limits.NUMBER)
    cards = [
        hall.catalogue.find(name, "grant", place).name for place, name in enumerate(move.grant)
    ]
    after = entrant._replace(rating=rating, spares=dict(Counter(entrant.spares) + Counter(cards)))
    return hall.enrolling(after, "standing-decreed", was=entrant.rating, rating=rating, cards=cards)
