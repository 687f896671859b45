"""Sourcery's part of `state --json`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from itlives.games.sourcery.constants import STATS
from itlives.games.sourcery.state import SourceryState
from itlives.ledger.contest import contest_view

if TYPE_CHECKING:
    from itlives.games.sourcery.duel.state import Duel, Piece, Side
    from itlives.games.sourcery.entrant import Entrant

Document = dict[str, Any]


def state_json(game: SourceryState) -> Document:
    world = game.world_view()
    players = {login: _entrant_json(game, entrant) for login, entrant in game.entrants.items()}
    for login, attributes in world.get("players", {}).items():
        players[login] |= {"attributes": attributes} if attributes else {}
    return {
        **world,
        "running": game.is_open,
        "players": players,
        "queue": list(game.queue),
        "challenges": dict(game.challenges),
        "trusted": dict(game.trusted),
        "duels": [duel_json(duel) for duel in game.duels],
    }


def _entrant_json(game: SourceryState, entrant: Entrant) -> Document:
    return {
        "rating": entrant.rating,
        "level": game.rulebook.level(entrant),
        "sublevel": game.rulebook.sublevel(entrant),
        **{name: getattr(entrant, name) for name in ("wins", "draws", "losses", "starter")},
        "deck": dict(entrant.deck),
        "spares": dict(entrant.spares),
        "program": [setting.written for setting in entrant.program],
    }


def duel_json(duel: Duel) -> Document:
    """Return a duel as JSON. A finished one has no pieces: `--at` can still show them."""
    how, winner, ended, card, uncounted = duel.ending or (None,) * 5
    sides, pieces, attacks = ((), (), ()) if duel.ending else duel.position
    squares: dict[object, str] = {piece.id: piece.square for piece in pieces}
    return {
        **contest_view(duel.number, duel.began, ended, how, filter(None, [winner])),
        "players": list(duel.players),
        "life": {side.login: side.life for side in duel.position.sides},
        "turn": duel.turn,
        "stage": "over" if duel.ending else duel.stage,
        "awaited": [] if duel.ending else [duel.awaited],
        "since": None if duel.ending else duel.waiting_since,
        "card": card,
        "counted": not uncounted if winner else None,
        "sides": {side.login: _side_json(side, pieces) for side in sides},
        "field": {piece.square: piece_json(piece, squares) for piece in pieces},
        "attacks": [
            {"attacker": squares[attack.attacker], "target": squares.get(attack.target, "player")}
            for attack in attacks
        ],
    }


def _side_json(side: Side, pieces: Sequence[Piece]) -> Document:
    held = {"resources": dict(side.resources), "cards": dict(side.cards)}
    return {
        "back_row": side.back_row,
        "level": side.level,
        **held,
        "guard": written_guard(side, pieces),
    }


def written_guard(side: Side, pieces: Sequence[Piece]) -> str | list[str]:
    """Return a side's standing blockers as they would be written under `guard` in `end-turn`."""
    if isinstance(side.guard, str):
        return side.guard
    squares: dict[object, str] = {piece.id: piece.square for piece in pieces}
    return [
        f"{squares[blocker]}{f' for {squares.get(protected, protected)}' if protected else ''}"
        for blocker, protected in side.guard
        if blocker in squares and protected in (None, "player", *squares)
    ]


def piece_json(piece: Piece, squares: dict[object, str]) -> Document:
    """Return a piece as JSON. `squares` has the square of each piece on the field, by id."""
    return {
        "template": piece.template.name,
        **{name: getattr(piece, name) for name in ("id", "owner", "placed", *STATS)},
        "damage": piece.damage,
        "boxed": piece.boxed,
        "powerups": [powerup.name for powerup in piece.powerups],
        "mode": piece.program.mode,
        "triggers": [
            {
                "name": trigger.name,
                "on": trigger.spec.on,
                "when": when.text if when else None,
                "target": trigger.spec.target
                and (target if isinstance(target, str) else squares.get(target, "nearest")),
            }
            for trigger, _, when, target in piece.program.triggers
        ],
    }
