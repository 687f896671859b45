"""The first phase: a turn starts, and the generators run."""

from collections import Counter

from itlives.games.sourcery import resources
from itlives.games.sourcery.duel.attacking import relieve_guard
from itlives.games.sourcery.duel.board import Board
from itlives.games.sourcery.duel.chain import Chain


def start_turn(board: Board) -> None:
    board.become(turn=board.duel.turn + 1, stage="begin-turn")
    login, income = board.duel.active, Counter[str]()
    # Generators go first, so that a converter finds what they gave whenever it was placed.
    for piece in sorted(board.of(login), key=lambda piece: piece.template.kind != "generator"):
        if piece.id not in board.pieces or board.is_decided:
            continue
        told, was = len(board.deeds), Counter(board.active.resources)
        Chain(board).fire(piece.id, "turn-start")
        now = Counter(board.active.resources)
        is_routine = [deed.what for deed in board.deeds[told:]] == ["fired", "resource"]
        if piece.template.kind == "generator" and is_routine and now > was:
            income += now - was
            del board.deeds[told:]
    if income:
        board.tell("income", f"{login}'s generators give {resources.in_words(income)}")
        board.deeds.insert(0, board.deeds.pop())
    relieve_guard(board)
    board.close("turn-started", login, **board.toll())
