"""The first phase: a turn starts, and the generators run."""

from collections import Counter

from itlives.games.sourcery import resources
from itlives.games.sourcery.duel.attacking import drop_dead_guards
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.chain import TriggerChain


def start_turn(board: Board) -> None:
    """Begin the next turn, and fire the `turn-start` triggers of the active player's pieces."""
    board.update_duel(turn=board.duel.turn + 1, stage="begin-turn")
    login, income = board.duel.active, Counter[str]()
    # Generators go first, so that a converter can use their output even if it is older.
    for piece in sorted(
        board.pieces_of(login), key=lambda piece: piece.template.kind != "generator"
    ):
        if piece.id not in board.pieces or board.is_decided:
            continue
        first_line, was = len(board.lines), Counter(board.active.resources)
        TriggerChain(board).fire(piece.id, "turn-start")
        now = Counter(board.active.resources)
        # The report has one line for all the ordinary generators, and not two lines for each.
        is_routine = [line.what for line in board.lines[first_line:]] == ["fired", "resource"]
        if piece.template.kind == "generator" and is_routine and now > was:
            income += now - was
            del board.lines[first_line:]
    if income:
        board.add_line("income", f"{login}'s generators give {resources.describe(income)}")
        board.lines.insert(0, board.lines.pop())
    drop_dead_guards(board)
    board.end_phase("turn-started", login, **board.deaths_and_life())
