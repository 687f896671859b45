"""Closing a Round: the Scribe's adjustments, the Resolution's events, and the end of a Match."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from itlives.games.engine.triggers import trigger, trigger_for_all
from itlives.games.rumble import before_orders, endings
from itlives.games.rumble.creation import find_power
from itlives.games.rumble.match import FigureChange, Match, Phase
from itlives.games.rumble.resolution import Resolution
from itlives.games.rumble.state import RumbleState
from itlives.ledger.order_sheet import Orders
from itlives.ledger.outcome import Outcome
from itlives.rules.fields import Login, Name, Signed, Text
from itlives.rules.model import Model
from itlives.rules.refusal import Refusal, within
from itlives.rules.words import quoted, suggest

ADJUSTMENT_STEP = "adjustment"
ADJUSTABLE_FIGURES = ("defense", "damage", "energy")


class Adjustment(Model):
    """What a Power in prose does to one Contestant. Each number is added to their figure."""

    power: Name
    target: Login
    reason: Text
    defense: Signed = 0
    damage: Signed = 0
    energy: Signed = 0


def resolve_round(
    match: Match, orders: Mapping[str, Orders], adjust: Sequence[Any], nday: int, outcome: Outcome
) -> Match:
    """Resolve the Round, and return the Match as it is before `finish_round`.

    `adjust` holds the Scribe's adjustments as written. A bad one is refused before any die is cast.
    """
    resolution = Resolution(match, orders, outcome)
    match = resolution.resolve(list(_read_adjustments(match, adjust, resolution.silenced)), nday)
    _record_last_round(match, outcome)
    return replace(match, phase=Phase("allocation", is_resolved=True))


def finish_round(game: RumbleState, outcome: Outcome) -> None:
    """Play the rules that answer a Resolution, and then end the Match or start the next Round."""
    last_round = game.require_match().rounds[-1]
    for login in last_round.defeated:
        trigger("defeat", game, login, outcome)
        for attacker in last_round.attackers_of(login) if last_round.tallies[login].damage else ():
            trigger("knockout", game, attacker, outcome, target=login)
    trigger_for_all("end-of-round", game, outcome)
    match = game.require_match()
    if ending := endings.after_round(match, game.rulebook.matches.stalemate_rounds, game.nday):
        game.update_match(endings.end(match, ending, outcome), outcome)
    game.after_move(outcome)  # An added ending comes before the Powers of the next Round.
    if game.match:
        game.update_match(before_orders.start_round(match, game.nday, outcome), outcome)


def _read_adjustments(
    match: Match, adjust: Sequence[Any], silenced: Collection[str]
) -> Iterator[FigureChange]:
    prose_powers = [
        power for login in match.standing for power in match.held_by(login) if power.form is None
    ]
    for index, written in enumerate(adjust):
        with within("adjust", index):
            adjustment = Adjustment.read(written)
            if not prose_powers:
                reason = "No standing Contestant holds a Power in prose. Leave the adjustments out."
                raise Refusal("no-such-power", reason, "power")
            power, target = find_power(prose_powers, adjustment.power), adjustment.target
            if power.holder in silenced:
                reason = f"{quoted(power.name)} is silenced this Round. Leave this adjustment out."
                raise Refusal("no-such-power", reason, "power")
            if target not in match.standing:
                reason = f"{target} is not standing. {suggest(target, match.standing)}"
                raise Refusal("no-such-player", reason, "target")
            figures = [figure for figure in ADJUSTABLE_FIGURES if getattr(adjustment, figure)]
            # An adjustment with no number still puts its reason in the log.
            for figure in figures or ["energy"]:
                by = getattr(adjustment, figure)
                yield FigureChange(ADJUSTMENT_STEP, power.id, target, figure, by, adjustment.reason)


def _record_last_round(match: Match, outcome: Outcome) -> None:
    last_round = match.rounds[-1]

    def record(kind: str, **facts: Any) -> None:
        outcome.record(kind, match=match.number, round=last_round.number, **facts)

    if last_round.vetoed:
        record("round-vetoed", player=match.scribe)
    for use in last_round.uses:
        power = match.powers[use.power]
        details = {"target": use.target, "x": use.x, "times": use.times}
        record("power-used", player=power.holder, power=power.id, name=power.name, **details)
    for attacker, target, amount, parts in last_round.attacks:
        record("attack-made", player=attacker, target=target, amount=amount, parts=dict(parts))
    for change in last_round.changes:
        kind = "scribe-adjusted" if change.reason else "power-acted"
        facts = change._asdict() | {"reason": change.reason or None}
        record(kind, **facts, name=match.powers[change.power].name)
    for login, tally in last_round.tallies.items():
        attackers = last_round.attackers_of(login)
        facts = tally._asdict() | {"orders": dict(tally.orders), "attackers": attackers}
        record("round-tallied", player=login, **facts)
    for login in last_round.defeated:
        record("defeated", player=login)
