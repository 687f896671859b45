"""The Shelley's Moves: opening and abandoning a Match, restarting a phase, and decrees."""

from dataclasses import replace
from functools import cache
from typing import Annotated

from pydantic import Field, create_model

from itlives.games.rumble import constants
from itlives.games.rumble.match import Ending, Match
from itlives.games.rumble.scribe_tasks import sealed_contest
from itlives.games.rumble.state import RumbleState
from itlives.ledger.decree import Decree
from itlives.ledger.move import NOTHING, Move, MoveWithReason, Plan
from itlives.ledger.secrets import moves
from itlives.rules.fields import Flag, Login, Number, between
from itlives.rules.refusal import Refusal
from itlives.rules.words import quoted

_Lots = Annotated[int, between(0, constants.MAX_LOTS)]


class OpenMatch(Move):
    scribe: Login | None = Field(None, description="the Scribe's login, if it is not yours")
    automatic: Flag = Field(False, description=moves.AUTOMATIC_HELP)
    lots: _Lots
    last_joining: Number | None = Field(None, description="the last Round for new Contestants")


@cache
def open_match_model(usual_lots: int) -> type[OpenMatch]:
    lots = Field(usual_lots, description="how many lots the Auction has")
    return create_model("OpenMatch", __base__=OpenMatch, lots=(_Lots, lots))


def open_match(game: RumbleState, move: OpenMatch) -> Plan:
    if game.match:
        reason = f'Match {game.match.number} is still running. Wait, or send "abandon-match".'
        raise Refusal("match-running", reason, "move")
    match = Match(
        number=len(game.past) + 1,
        scribe=move.scribe or move.player,
        automatic=move.automatic,
        max_lots=move.lots,
        last_joining=move.last_joining,
        began=game.nday,
        last_activity=game.nday,
        phases=game.past[-1].phases if game.past else 0,
    ).under(game.rulebook)
    return game.plan(
        match, "match-opened", player=move.player, target=match.scribe, automatic=match.automatic
    )


def restart_phase(game: RumbleState, move: moves.RestartPhase) -> Plan:
    """Judge starting the phase again, without its seals."""
    match = game.require_match()
    scribe, automatic = moves.scribe_after_restart(sealed_contest(game), move)
    if automatic:
        _check_scribe_can_be_automatic(match, game.order_readers(scribe))
    unopened_phase = match.phase and replace(match.phase.restarted(), energy_when_sealed={})
    return game.plan(
        replace(match, scribe=scribe, automatic=automatic, phase=unopened_phase),
        "phase-restarted",
        player=move.player,
        phase_title=match.phase_title,
        target=scribe,
        automatic=automatic,
        named=list(match.phase.seals if match.phase else ()),
        reason=move.reason,
    )


def abandon_match(game: RumbleState, move: MoveWithReason) -> Plan:
    after = replace(game.require_match(), phase=None, ending=Ending("abandoned", game.nday, (), 0))
    return game.plan(after, "match-abandoned", player=move.player, reason=move.reason)


def decree(game: RumbleState, move: Decree) -> Plan:
    """Judge a decree on a Contestant's Energy. It must leave them at least 1."""
    adjustments = move.adjustments_to(game.title, ["energy"])
    if not adjustments:
        return NOTHING
    contestant = game.require_contestant(move.needed_target(), "target")
    energy = max(0, contestant.energy)
    for adjustment in adjustments:
        energy = min(adjustment.applied_to(energy), constants.MAX_VALUE)
    if energy < 1:
        reason = "Only a Resolution can Defeat a Contestant. Leave them at least 1 Energy."
        raise Refusal("bad-value", reason, adjustments[-1].key, "energy")
    after = game.require_match().with_contestant(contestant.login, energy=energy)
    return game.plan(
        after, "energy-changed", player=contestant.login, was=contestant.energy, now=energy
    )


def _check_scribe_can_be_automatic(match: Match, readers: list[str]) -> None:
    if fighter := next((login for login in readers if login in match.contestants), None):
        reason = f"{fighter} fights, and could then read the sealed orders. Name a person instead."
        raise Refusal("scribe-conflict", reason, "automatic")
    for power in match.powers.values():
        if power.form is None and power.fate not in ("vetoed", "dropped"):
            reason = f"An automatic Scribe can't carry out {quoted(power.name)}. Name a person."
            raise Refusal("scribe-conflict", reason, "automatic")
