"""Sourcery's part of `state --json`."""

from collections.abc import Sequence
from typing import Any

from itlives.core.contest import contest_view
from itlives.games.sourcery.duel.state import Duel, Piece, Position, Side
from itlives.games.sourcery.pieces.template import FIGURES
from itlives.games.sourcery.tournament.hall import Entrant, Hall

Document = dict[str, Any]


def hall_view(hall: Hall) -> Document:
    return {
        "running": hall.is_open,
        "players": {login: _entrant(each) for login, each in hall.entrants.items()},
        "queue": list(hall.queue),
        "challenges": dict(hall.challenges),
        "trusted": dict(hall.trusted),
        "duels": [duel_view(duel) for duel in hall.duels],
    }


def _entrant(entrant: Entrant) -> Document:
    numbers = ("rating", "level", "sublevel", "wins", "draws", "losses", "starter")
    return {name: getattr(entrant, name) for name in numbers} | {
        "deck": dict(entrant.deck),
        "spares": dict(entrant.spares),
        "program": [setting.written for setting in entrant.program],
    }


def duel_view(duel: Duel) -> Document:
    """Only a running one has its field, since `--at` can show any earlier moment."""
    how, winner, ended, card, uncounted = duel.ending or (None,) * 5
    sides, pieces, attacks = Position(()) if duel.ending else duel.position
    squares: dict[object, str] = {piece.id: piece.square for piece in pieces}
    return {
        **contest_view(duel.number, duel.began, ended, how, filter(None, [winner])),
        "players": list(duel.players),
        "life": {side.login: side.life for side in duel.position.sides},
        "turn": duel.turn,
        "stage": "over" if duel.ending else duel.stage,
        "awaited": [] if duel.ending else [duel.awaited],
        "since": None if duel.ending else duel.since,
        "card": card,
        "counted": not uncounted if winner else None,
        "sides": {side.login: _side(side, pieces) for side in sides},
        "field": {piece.square: piece_view(piece, squares) for piece in pieces},
        "attacks": [
            {"attacker": squares[each.attacker], "target": squares.get(each.target, "player")}
            for each in attacks
        ],
    }


def _side(side: Side, pieces: Sequence[Piece]) -> Document:
    held = {"resources": dict(side.resources), "cards": dict(side.cards)}
    return {"back_row": side.back, "level": side.level, **held, "guard": guard_view(side, pieces)}


def guard_view(side: Side, pieces: Sequence[Piece]) -> str | list[str]:
    """As `end-turn` would take it."""
    if isinstance(side.guard, str):
        return side.guard
    squares: dict[object, str] = {piece.id: piece.square for piece in pieces}
    return [
        f"{squares[blocker]}{f' for {squares.get(ward, ward)}' if ward else ''}"
        for blocker, ward in side.guard
        if blocker in squares and ward in (None, "player", *squares)
    ]


def piece_view(piece: Piece, squares: dict[object, str]) -> Document:
    """`squares` has that of each piece on the field, by its id."""
    return {
        "template": piece.template.name,
        **{name: getattr(piece, name) for name in ("id", "owner", "placed", *FIGURES)},
        "damage": piece.damage,
        "boxed": piece.boxed,
        "powerups": [each.name for each in piece.powerups],
        "mode": piece.program.mode,
        "triggers": [
            {
                "name": trigger.name,
                "on": trigger.form.on,
                "when": when.text if when else None,
                "target": trigger.form.target
                and (target if isinstance(target, str) else squares.get(target, "nearest")),
            }
            for trigger, _, when, target in piece.program.triggers
        ],
    }
