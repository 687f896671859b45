"""Rumble as it stands in `state --json`. No seal is in it, and each Resolution is in the log."""

from typing import Any

from itlives.core.contest import contest_view
from itlives.games.rumble.match import Contestant, Match, Phase, Power


def match_view(match: Match) -> dict[str, Any]:
    how, ended, winners, _ = match.ending or (None, None, (), 0)
    return {
        **contest_view(match.number, match.began, ended, how, winners),
        "stage": match.stage,
        "scribe": match.scribe,
        "automatic": match.automatic,
        "lots": match.most_lots,
        "last_joining": match.last_joining,
        "pot": match.pot,
        "rounds": len(match.rounds),
        "phase": match.phase and _phase(match, match.phase),
        "awaited": match.awaited,
        "contestants": {login: _contestant(match, it) for login, it in match.contestants.items()},
        "powers": [_power(power) for power in match.powers.values()],
    }


def _phase(match: Match, phase: Phase) -> dict[str, Any]:
    is_open = phase.key is not None
    return {
        "number": phase.number if is_open else None,
        "kind": phase.kind,
        "key": phase.key,
        "due": phase.due if is_open else None,
        "frozen": phase.frozen,
        "sent": list(phase.seals),
    }


def _contestant(match: Match, contestant: Contestant) -> dict[str, Any]:
    return {
        "paid": contestant.paid,
        "starting": contestant.starting,
        "energy": contestant.energy,
        "defeated": contestant.energy <= 0,
        "silence": contestant.silence,
        "wounds": contestant.wounds,
        "powers": [power.id for power in match.held_by(contestant.login)],
    }


def _power(power: Power) -> dict[str, Any]:
    keys = ("id", "name", "text", "author", "fate", "holder", "strength", "uses")
    found = {key: getattr(power, key) for key in keys}
    return found | {"counters": dict(power.counters), "form": dict(power.written) or None}
