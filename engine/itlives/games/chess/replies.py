"""Conditional replies: reading their lines, checking them, and playing them."""

import re
from collections.abc import Sequence
from typing import Annotated

from itlives.games.chess.board import Board, ReplyLine
from itlives.games.chess.turns import take_turn
from itlives.rules import fields, limits
from itlives.rules.fields import FromText
from itlives.rules.refusal import Refusal
from itlives.rules.words import quoted

MAX_MOVES = 100
"""The most moves in all the lines of one Move."""

# A new "if" begins another line, unless it follows "and" or "then".
_NEXT_LINE = re.compile(r"[;\n]|(?<!and )(?<!then )(?<!then, )\b(?=if\b)", re.IGNORECASE)
_FILLER = re.compile(
    r"\b(?:if|then|and|or|else|mate|check)\b:?|\(?\be\.?p\b\.?\)?"  # Words.
    r"|\b[0-9]+[.\u2026]+|[.\u2026]{2,}"  # The numbers of moves.
    r"|[-=]>|[,\u2192\u2026]|:\s|(?<!\S)[.+#!?]+(?!\S)",  # Signs between moves.
    re.IGNORECASE,
)
_EXAMPLE = '"if Nxe5, then Qe7", or "Nxe5 Qe7 d4 d6"'


def _words_of(node: object) -> str:
    """Return a line as text, also if YAML has read it as a list or as keys."""
    if isinstance(node, dict):
        items = sorted(node.items(), key=lambda item: item[0].lower() == "then")
        return " ".join(f"{key} {_words_of(value)}" for key, value in items)
    return " ".join(map(_words_of, node)) if isinstance(node, list) else str(node)


def _moves_in(text: str) -> ReplyLine:
    return tuple(_FILLER.sub(" ", text).split())


def _read_lines(value: object) -> tuple[ReplyLine, ...]:
    """Read one line or several. The moves are still as they were typed."""
    if isinstance(value, dict) and "if" not in map(str.lower, value):
        value = [{key: each} for key, each in value.items()]
    texts = [_words_of(item) for item in fields.as_list(value)]
    if all(len(_moves_in(text)) <= 1 for text in texts):  # YAML splits "[Nxe5, Qe7]" at the comma.
        texts = [" ".join(texts)]
    lines = [
        moves for text in texts for part in _NEXT_LINE.split(text) if (moves := _moves_in(part))
    ]
    if sum(map(len, lines)) > MAX_MOVES:
        raise Refusal("too-long", f"Replies can hold {MAX_MOVES} moves in all. Leave some out.")
    for line in lines:
        for move in line:
            fields.scalar(move, limits.NAME)
        if len(line) % 2:
            reason = f"In {quoted(' '.join(line))}, the opponent's last move has no reply."
            raise Refusal("bad-value", f"{reason} Write each line as {_EXAMPLE}.")
    return tuple(lines)


ReplyLines = Annotated[
    tuple[ReplyLine, ...],
    FromText(_read_lines, {"type": ["array", "string"], "items": {"type": "string"}}),
]
"""The type of the key `replies`."""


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


def describe_line(line: ReplyLine) -> str:
    pairs = zip(line[::2], line[1::2], strict=True)
    return ", and ".join(f"if {move}, then {reply}" for move, reply in pairs)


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
