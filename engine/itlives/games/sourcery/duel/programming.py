"""Programming pieces on the field, in the phases that allow it."""

from collections.abc import Collection, Sequence
from functools import partial

from itlives.games.sourcery.duel import steps
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.state import Piece
from itlives.games.sourcery.field import SQUARES
from itlives.games.sourcery.pieces import programs
from itlives.games.sourcery.pieces.programs import Program, Setting
from itlives.games.sourcery.pieces.template import Trigger
from itlives.language.model import Node
from itlives.language.refusal import Refusal, within


def program(board: Board, written: Sequence[Node], attackers: Collection[int] | None) -> None:
    """With `attackers` it is before the battle, when only they and new cards may be programmed."""
    login = board.active.login

    def step(keys: Node) -> None:
        setting = Setting.read(keys)
        with within("piece"):
            piece = steps.piece_on(board, setting.piece, login)
        new = programs.apply(
            setting, piece.program, piece.template.modes, partial(_pin, board, piece)
        )
        if attackers is not None and piece.id not in attackers:
            _check_new(board.duel.turn, piece, setting, new)
        board.put(piece._replace(program=new))
        told = f"{login} sets {piece} {programs.in_words(setting)}"
        board.tell("programmed", told, piece.square)

    steps.take("program", written, step)


def _pin(board: Board, piece: Piece, name: str, trigger: Trigger) -> int | None:
    if name not in SQUARES:
        return None
    owner = piece.owner if trigger.form.target == "ally" else board.defender.login
    if (target := steps.piece_on(board, name, owner)) is piece:
        raise Refusal("cannot-program", "No piece is its own target. Name another.")
    return target.id


def _check_new(turn: int, piece: Piece, setting: Setting, new: Program) -> None:
    """On an old piece, the triggers of a new powerup are new."""
    named = [setting.trigger or new.triggers[0].trigger.name] if new.triggers else []
    touched = [*setting.order, *(named if setting.when or setting.target else ())]
    is_old = bool(setting.mode) or any(new.find(name).placed < turn for name in touched)
    if piece.placed < turn and is_old:
        reason = (
            f"{piece} is neither new nor attacking, so it can't be programmed before the battle. "
            'Put this step in "end-turn".'
        )
        raise Refusal("cannot-program", reason, "piece")
