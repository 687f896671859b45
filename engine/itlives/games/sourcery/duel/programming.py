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
from itlives.rules.model import Node
from itlives.rules.refusal import Refusal, within


def program(board: Board, written: Sequence[Node], attackers: Collection[int] | None) -> None:
    """Apply the settings under `program` to the active player's pieces.

    Before the battle, `attackers` holds the attackers' ids, and only they and new cards can be
    programmed. After the battle it is None, and any piece can be.
    """
    login = board.active.login

    def step(keys: Node) -> None:
        setting = Setting.read(keys, board.duel.rulebook.language)
        with within("piece"):
            piece = steps.piece_on(board, setting.piece, login)
        new = programs.apply_setting(
            setting, piece.program, piece.template.modes, partial(_find_target, board, piece)
        )
        if attackers is not None and piece.id not in attackers:
            _check_is_new(board.duel.turn, piece, setting, new)
        board.put(piece._replace(program=new))
        text = f"{login} sets {piece} {programs.describe(setting)}"
        board.add_line("programmed", text, piece.square)

    steps.run_each("program", written, step)


def _find_target(board: Board, piece: Piece, name: str, trigger: Trigger) -> int | None:
    """Return the id of the piece on the square `name`, or None if `name` is not a square."""
    if name not in SQUARES:
        return None
    owner = piece.owner if trigger.spec.target == "ally" else board.defender.login
    if (target := steps.piece_on(board, name, owner)) is piece:
        raise Refusal("cannot-program", "A piece can't target itself. Name another.")
    return target.id


def _check_is_new(turn: int, piece: Piece, setting: Setting, new: Program) -> None:
    """Refuse a setting for a piece from an earlier turn, unless it sets only a new powerup."""
    named = [setting.trigger or new.triggers[0].trigger.name] if new.triggers else []
    touched = [*setting.order, *(named if setting.when or setting.target else ())]
    is_old = bool(setting.mode) or any(new.find(name).placed < turn for name in touched)
    if piece.placed < turn and is_old:
        reason = (
            f"{piece} is neither new nor attacking, so it can't be programmed before the battle. "
            'Put this step in "end-turn".'
        )
        raise Refusal("cannot-program", reason, "piece")
