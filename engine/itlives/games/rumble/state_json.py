"""Rumble's part of `state --json`. It holds no seal, and leaves each Resolution to the log."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from itlives.ledger.contest import contest_view

if TYPE_CHECKING:
    from itlives.games.rumble.match import Contestant, Match, Phase, Power


def match_json(match: Match) -> dict[str, Any]:
    how, ended, winners, *_ = match.ending or (None, None, ())
    return {
        **contest_view(match.number, match.began, ended, how, winners),
        "stage": match.stage,
        "scribe": match.scribe,
        "automatic": match.automatic,
        "lots": match.max_lots,
        "last_joining": match.last_joining,
        "pot": match.pot,
        "rounds": len(match.rounds),
        "phase": match.phase and _phase_json(match.phase),
        "awaited": match.awaited,
        "contestants": {
            login: _contestant_json(match, contestant)
            for login, contestant in match.contestants.items()
        },
        "powers": [_power_json(power) for power in match.powers.values()],
    }


def _phase_json(phase: Phase) -> dict[str, Any]:
    is_open = phase.key is not None
    return {
        "number": phase.number if is_open else None,
        "kind": phase.kind,
        "key": phase.key,
        "due": phase.due if is_open else None,
        "frozen": phase.frozen,
        "sent": list(phase.seals),
    }


def _contestant_json(match: Match, contestant: Contestant) -> dict[str, Any]:
    return {
        "paid": contestant.paid,
        "starting": contestant.starting_energy,
        "energy": contestant.energy,
        "defeated": contestant.energy <= 0,
        "silence": contestant.silence,
        "wounds": contestant.wounds,
        "powers": [power.id for power in match.held_by(contestant.login)],
    }


def _power_json(power: Power) -> dict[str, Any]:
    return {
        "id": power.id,
        "name": power.name,
        "text": power.text,
        "author": power.author,
        "fate": power.fate,
        "holder": power.holder,
        "strength": power.strength,
        "uses": power.uses,
        "counters": dict(power.counters),
        "form": dict(power.stored_form.written) if power.stored_form else None,
    }
