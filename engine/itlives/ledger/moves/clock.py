"""The Moves that control the clock: `new-day`, `pause` and `resume`."""

from pydantic import Field

from itlives.ledger.move import Move, Plan
from itlives.ledger.outcome import Outcome
from itlives.ledger.state import Ledger
from itlives.rules.fields import Date
from itlives.rules.refusal import Refusal


class NewDay(Move):
    date: Date | None = Field(None, description="the date, so that no day begins twice")


def new_day(ledger: Ledger, move: NewDay) -> Plan:
    """Begin the next Nday in every game. A dated Nday needs a running clock and a later date."""
    if move.date and ledger.paused:
        reason = 'The clock is paused. Send "resume" first, or leave out the date.'
        raise Refusal("paused", reason, "date")
    if move.date and ledger.date and move.date <= ledger.date:
        reason = f"The Nday of {ledger.date} has begun already. Give a later date, or none."
        raise Refusal("day-not-later", reason, "date")
    plans = {game: game.new_day(ledger.nday + 1) for game in ledger.games.values()}

    def play(outcome: Outcome) -> None:
        ledger.nday += 1
        ledger.date = move.date or ledger.date
        outcome.record("nday-began", nday=ledger.nday, date=move.date)
        for game, plan in plans.items():
            game.nday = ledger.nday
            plan.play(outcome)

    return Plan(play, any(plan.needs_dice for plan in plans.values()))


def pause(ledger: Ledger, move: Move) -> Plan:
    if ledger.paused:
        raise Refusal("paused", 'The clock is paused already. "resume" starts it.', "move")
    return _plan_paused(ledger, move, paused=True)


def resume(ledger: Ledger, move: Move) -> Plan:
    if not ledger.paused:
        raise Refusal("not-paused", 'The clock is running already. "pause" stops it.', "move")
    return _plan_paused(ledger, move, paused=False)


def _plan_paused(ledger: Ledger, move: Move, paused: bool) -> Plan:
    def play(outcome: Outcome) -> None:
        ledger.paused = paused
        outcome.record("paused" if paused else "resumed", player=move.player)

    return Plan(play)
