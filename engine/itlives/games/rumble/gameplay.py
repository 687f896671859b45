"""Closing an Allocation: the Scribe's adjustments, the Resolution, and the end of a Match."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from itlives.core.outcome import Outcome
from itlives.core.sheet import Orders
from itlives.games.rumble import terms
from itlives.games.rumble.creation import named
from itlives.games.rumble.match import Deed, Ending, Match, Phase
from itlives.games.rumble.resolution import Resolution
from itlives.language.fields import Login, Name, Signed, Text
from itlives.language.model import Model
from itlives.language.refusal import Refusal, within
from itlives.language.words import advice, quoted

ADJUSTED = "adjustment"
_ADJUSTABLE = ("defense", "damage", "energy")


class Adjustment(Model):
    """What a Power in prose does to one Contestant. Each number is added to their figure."""

    power: Name
    target: Login
    reason: Text
    defense: Signed = 0
    damage: Signed = 0
    energy: Signed = 0


def close_round(
    match: Match, orders: Mapping[str, Orders], adjust: Sequence[Any], nday: int, outcome: Outcome
) -> Match:
    resolution = Resolution(match, orders, outcome)
    match = resolution.resolve(list(_deeds(match, adjust, resolution.silent)), nday)
    _tell(match, outcome)
    ending = _ending(match, nday)
    if ending is None:
        return replace(match, phase=Phase("allocation"))
    facts = {"ending": ending.how, "winners": list(ending.winners), "pot": match.pot}
    outcome.record("match-ended", match=match.number, **facts)
    return replace(match, phase=None, ending=ending)


def _deeds(match: Match, adjust: Sequence[Any], silent: Collection[str]) -> Iterator[Deed]:
    in_prose = [it for login in match.standing for it in match.held_by(login) if it.form is None]
    for place, written in enumerate(adjust):
        with within("adjust", place):
            each = Adjustment.read(written)
            if not in_prose:
                reason = "No standing Contestant holds a Power in prose. Leave the adjustments out."
                raise Refusal("no-such-power", reason, "power")
            power = named(in_prose, each.power)
            if power.holder in silent:
                reason = f"{quoted(power.name)} is silenced this Round. Leave this adjustment out."
                raise Refusal("no-such-power", reason, "power")
            if each.target not in match.standing:
                reason = f"{each.target} is not standing. {advice(each.target, match.standing)}"
                raise Refusal("no-such-player", reason, "target")
            changed = [figure for figure in _ADJUSTABLE if getattr(each, figure)]
            for figure in changed or ["energy"]:  # With no number, it is only a word on the Power.
                by = getattr(each, figure)
                yield Deed(ADJUSTED, power.id, each.target, figure, by, each.reason)


def _tell(match: Match, outcome: Outcome) -> None:
    played = match.rounds[-1]

    def record(kind: str, **facts: Any) -> None:
        outcome.record(kind, match=match.number, round=played.number, **facts)

    def power(name: str) -> dict[str, str]:
        return {"power": name, "name": match.powers[name].name}

    if played.vetoed:
        record("round-vetoed", player=match.scribe)
    for use in played.uses:
        holder = match.powers[use.power].holder
        record(
            "power-used",
            player=holder,
            **power(use.power),
            target=use.target,
            x=use.x,
            times=use.times,
        )
    for attacker, target, amount, parts in played.attacks:
        record("attack-made", player=attacker, target=target, amount=amount, parts=dict(parts))
    for deed in played.deeds:
        kind = "scribe-adjusted" if deed.reason else "power-acted"
        record(kind, **deed._asdict() | power(deed.power) | {"reason": deed.reason or None})
    for login, tally in played.tallies.items():
        attackers = [it.attacker for it in played.attacks if it.target == login and it.amount]
        facts = tally._asdict() | {"orders": dict(tally.orders), "attackers": attackers}
        record("round-tallied", player=login, **facts)
    for together in played.fallen:
        for login in together:
            record("defeated", player=login)


def _ending(match: Match, nday: int) -> Ending | None:
    standing, last = tuple(match.standing), match.rounds[-terms.STALEMATE :]
    if len(standing) == 1:
        return Ending("won", nday, standing, match.pot)
    if not standing:
        together = last[-1].fallen[-1]
        return Ending("fell-together", nday, together, match.pot // len(together))
    # Or a late joiner could buy a full share of the pot for the smallest fee.
    idle = [each for each in last if each.is_idle and each.tallies.keys() == set(standing)]
    if len(idle) == terms.STALEMATE:
        return Ending("stalemate", nday, standing, match.pot // len(standing))
    return None
