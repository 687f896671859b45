"""Checking a player's conditional replies, and playing them."""

from collections.abc import Sequence

from itlives.games.chess.board import Board, ReplyLine
from itlives.games.chess.turns import take_turn
from itlives.rules.refusal import Refusal


def with_replies(board: Board, lines: Sequence[ReplyLine]) -> Board:
    """Return the board with the lines of the player who has just moved, or raise a `Refusal`."""
    checked: dict[ReplyLine, None] = {}
    reply_to: dict[ReplyLine, str] = {}
    for index, line in enumerate(lines):
        moves = _in_san(board, line, index)
        for end in range(1, len(moves), 2):
            if (other := reply_to.setdefault(moves[:end], moves[end])) != moves[end]:
                reason = f"Two lines answer {moves[end - 1]}, with {other} and with {moves[end]}."
                raise Refusal("ambiguous-move", f"{reason} Keep one of them.", "replies", index)
        checked[moves] = None
    return _with_lines(board, 1 - board.position.side, tuple(checked))


def follow_replies(board: Board) -> Board:
    """Play the replies of both players, for as long as each move is one that the other foresaw.

    A card changes what the lines were written for, so it cancels them.
    """
    while lines := board.replies[board.position.side]:
        side, last = board.position.side, board.turns[-1]
        lines = tuple(line for line in lines if line[0] == last.san and not last.card)
        if board.result or not lines:
            return _with_lines(board, side, ())
        board = take_turn(board, lines[0][1], is_reply=True)
        board = _with_lines(board, side, tuple(line[2:] for line in lines if line[2:]))
    return board


def _in_san(board: Board, line: ReplyLine, index: int) -> ReplyLine:
    after = board
    for text in line:
        moves = " ".join(turn.san for turn in after.turns[len(board.turns) - 1 :])
        try:
            if after.result:
                raise Refusal("illegal-move", "The game is over by then. End the line there.")
            after = take_turn(after, text)
        except Refusal as refusal:
            reason = f"In the reply after {moves}: {refusal.reason}"
            raise Refusal(refusal.code, reason, "replies", index) from None
    return tuple(turn.san for turn in after.turns[len(board.turns) :])


def _with_lines(board: Board, side: int, lines: tuple[ReplyLine, ...]) -> Board:
    white, black = board.replies
    return board._replace(replies=(white, lines) if side else (lines, black))
