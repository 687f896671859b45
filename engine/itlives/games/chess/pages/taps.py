"""A position and its legal moves, as data for the panel's script, which knows no rule of chess.

`assets/chess/panel/board.js` has the types.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from itlives.games.chess import cards, turns
from itlives.games.chess.board import Board
from itlives.games.chess.geometry.position import Ply, Position
from itlives.games.chess.pages import pictures
from itlives.rules.refusal import Refusal
from itlives.rules.words import quoted

Json = dict[str, Any]


def choices(board: Board, nday: int, card: str | None = None, line: Sequence[str] = ()) -> Json:
    """Return the position after the moves in `line`, and what can be played in it.

    `card` is played before the first move. Raise a `Refusal` if it or a move is not legal.
    """
    board, card = board._replace(waiting_since=nday), card and cards.find_card(board, card)
    for san in line:
        board, card = turns.take_turn(board, san, card), None
    position = cards.with_card(board, card).position if card else board.position
    options = turns.options(board, card)
    if card and not options:
        title = quoted(board.rulebook.cards[card].title)
        reason = f"With {title} every move would end the game, and no card may be played then."
        raise Refusal("illegal-card", reason)
    plies = [after.turns[-1].ply for after in options]
    usual = {_effect(board.position, ply) for ply in board.position.legal_plies()} if card else None
    moves = [
        {
            **_picture(after),
            **_squares(position, ply, plies),
            "san": after.turns[-1].san,
            "words": _in_words(position, ply),
            "isNew": usual is not None and _effect(position, ply) not in usual,
            **_consequences(after, nday),
        }
        for after, ply in zip(options, plies, strict=True)
    ]
    barred = list(_barred(board, card, plies)) if card else []
    return {**_picture(board), "moves": moves, "barred": barred}


def _barred(board: Board, card: str, allowed: Sequence[Ply]) -> Iterator[Json]:
    """Yield the moves that can't be made with a card because they would end the game."""
    with_card = cards.with_card(board, card)
    position = with_card.position
    plies = position.legal_plies()
    if len(plies) == len(allowed):
        return
    usual = {_effect(board.position, ply) for ply in board.position.legal_plies()}
    for turn in (after.turns[-1] for after in turns.options(with_card)):
        if turn.ply not in allowed:
            why = "no card may be played in a turn that wins or stalemates"
            is_usual = _effect(position, turn.ply) in usual
            advice = (
                "Put the card back, and you can make it." if is_usual else "Choose another move."
            )
            words = f"{turn.san} would end the game, and {why}. {advice}"
            yield {**_squares(position, turn.ply, plies), "why": words}


def _picture(board: Board) -> Json:
    position, last = board.position, board.turns[-1].ply if board.turns else None
    checked = pictures.checked(position)
    return {
        "cells": position.cells,
        "last": [position.grid.name(square) for square in pictures.touched(last)],
        "check": None if checked is None else position.grid.name(checked),
    }


def _effect(position: Position, ply: Ply) -> tuple[int, int, str]:
    """A shot has the same ply as a capture, so compare what the two leave on the board."""
    return ply.origin, ply.target, position.cells_after(ply)


def _squares(position: Position, ply: Ply, plies: Sequence[Ply]) -> Json:
    """Return the squares to tap. If the king's target is unclear, its rook can be tapped too."""
    targets, name = [ply.target] if ply.target != ply.origin else [], position.grid.name
    if ply.castling and ply.partner and (not targets or sum(it[:2] == ply[:2] for it in plies) > 1):
        targets.append(ply.partner[0])
    return {"from": name(ply.origin), "to": list(dict.fromkeys(map(name, targets)))}


def _in_words(position: Position, ply: Ply) -> str:
    """Return a ply for someone who can't read notation, such as "Knight to f3"."""
    army, name, square = position.armies[position.side], position.piece_name, position.grid.name
    mover = name(ply.origin).capitalize()
    if ply.castling and ply.partner:
        return f"{mover} castles with the {name(ply.partner[0])} on {square(ply.partner[0])}"
    if ply.partner:
        words = f"{mover} changes places with the {name(ply.target)} on {square(ply.target)}"
    elif ply.captured is None:
        words = f"{mover} to {square(ply.target)}"
    else:
        verb = "shoots" if army.pieces[position.cells[ply.origin]].shoots else "takes"
        words = f"{mover} {verb} the {name(ply.captured)} on {square(ply.captured)}"
    promoted = (piece.name for piece in army.pieces.values() if piece.letter == ply.promotion)
    return ", promoted to ".join((words, *promoted))


def _consequences(after: Board, nday: int) -> Json:
    """Return what a move leads to: the game's end, the opponent's reply, or a draw to claim."""
    turn, side = after.turns[-1], after.position.side
    if result := after.result:
        outcome = f"{result.winner} wins" if result.winner else "nobody wins"
        return {"note": f"{result.title}: {outcome}.", "isLast": True}
    found = {}
    if not turn.card:
        for line in (line for line in after.replies[side] if line[0] == turn.san):
            found["note"] = f"{after.mover} has left the reply {line[1]}."
        if claim := after.rulebook.ending_finder.find_claim(after, 1 - side, nday):
            found["claim"] = claim.title
    return found
