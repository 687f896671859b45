"""The Shelley's Moves: opening and abandoning a Match, restarting a phase, and decrees."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from itlives.core.decree import Decree
from itlives.core.move import NOTHING, Explained, Move, Plan
from itlives.games.rumble import terms
from itlives.games.rumble.match import Ending, Match, Phase
from itlives.games.rumble.ring import Ring
from itlives.language.fields import Flag, Login, Number, between
from itlives.language.refusal import Refusal
from itlives.language.words import quoted

_AUTOMATIC = "yes, to leave the Scribe's work to the workflows"


class OpenMatch(Move):
    scribe: Login | None = Field(None, description="the Scribe's login, if it is not yours")
    automatic: Flag = Field(False, description=_AUTOMATIC)
    lots: Annotated[int, between(0, terms.LOTS)] = Field(
        2, description="how many lots the Auction has, if not two"
    )
    last_joining: Number | None = Field(None, description="the last Round in which one may enter")


class RestartPhase(Explained):
    scribe: Login | None = Field(None, description="a new Scribe's login")
    automatic: Flag | None = Field(None, description=f"{_AUTOMATIC}, or no to take it back")


def open_match(ring: Ring, move: OpenMatch) -> Plan:
    if ring.match:
        reason = f'Match {ring.match.number} is still running. Wait, or send "abandon-match".'
        raise Refusal("match-running", reason, "move")
    match = Match(
        number=len(ring.past) + 1,
        scribe=move.scribe or move.player,
        automatic=move.automatic,
        most_lots=move.lots,
        last_joining=move.last_joining,
        began=ring.nday,
        stirred=ring.nday,
        phases=ring.past[-1].phases if ring.past else 0,
    )
    facts = {"target": match.scribe, "automatic": match.automatic}
    return ring.plan(match, "match-opened", 0, player=move.player, **facts)


def restart_phase(ring: Ring, move: RestartPhase) -> Plan:
    """The seals are thrown away, since nobody may be able to open them."""
    match = ring.running()
    scribe = move.scribe or match.scribe
    automatic = match.automatic and not move.scribe if move.automatic is None else move.automatic
    if automatic and scribe in match.contestants:
        reason = f"{scribe} fights, and the workflows only officiate. Name another Scribe."
        raise Refusal("scribe-conflict", reason, "automatic")
    for power in match.powers.values() if automatic else ():
        if power.form is None and power.fate not in ("vetoed", "dropped"):
            reason = f"The workflows can't carry out {quoted(power.name)}. Name a person instead."
            raise Refusal("scribe-conflict", reason, "automatic")
    after = replace(
        match, scribe=scribe, automatic=automatic, phase=match.phase and Phase(match.phase.kind)
    )
    facts = {"phase_title": match.phase_title, "target": scribe, "automatic": automatic}
    facts |= {"named": list(match.phase.seals if match.phase else ()), "reason": move.reason}
    return ring.plan(after, "phase-restarted", 0, player=move.player, **facts)


def abandon_match(ring: Ring, move: Explained) -> Plan:
    after = replace(ring.running(), phase=None, ending=Ending("abandoned", ring.nday, (), 0))
    return ring.plan(after, "match-abandoned", player=move.player, reason=move.reason)


def decree(ring: Ring, move: Decree) -> Plan:
    """It can't bring Energy to 0, so that only a Resolution Defeats anyone."""
    ours = move.adjustments_to(ring.title, ["energy"])
    if not ours:
        return NOTHING
    contestant = ring.contestant(move.needed_target(), "target")
    energy = max(0, contestant.energy)
    for each in ours:
        energy = min(each.applied_to(energy), terms.MOST)
    if energy < 1:
        reason = "Only a Resolution can Defeat a Contestant. Leave them at least 1 Energy."
        raise Refusal("bad-value", reason, ours[-1].key, "energy")
    after = ring.running().with_contestant(contestant.login, energy=energy)
    return ring.plan(
        after, "energy-changed", player=contestant.login, was=contestant.energy, now=energy
    )
