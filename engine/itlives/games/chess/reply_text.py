"""Reading and writing conditional replies as people word them: "if Nxe5, then Qe7"."""

import re
from itertools import islice
from typing import Annotated

from itlives.games.chess.board import ReplyLine
from itlives.rules import fields, limits
from itlives.rules.fields import FromText
from itlives.rules.refusal import Refusal
from itlives.rules.words import quoted

MAX_MOVES = 100
"""The most moves in all the lines of one Move."""

# A new "if" begins another line, unless it follows "and" or "then".
_NEXT_LINE = re.compile(r"[;\n]|(?<!and )(?<!then )(?<!then, )\b(?=if\b)", re.IGNORECASE)
_FILLER = re.compile(
    r"\b(?:if|then|and|mate|check)\b:?|\b(?:or|else)\W*$|\(?\be\.?p\b\.?\)?"  # Words.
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
    parts = [part for text in texts for part in _NEXT_LINE.split(text)]
    lines = list(filter(None, map(_moves_in, parts)))
    if sum(map(len, lines)) > MAX_MOVES:
        raise Refusal("too-long", f"Replies can hold {MAX_MOVES} moves in all. Leave some out.")
    for part in parts:
        before_each_then = (part[: it.start()] for it in re.finditer(r"(?i)\bthen\b", part))
        is_in_step = all(len(_moves_in(text)) % 2 for text in islice(before_each_then, MAX_MOVES))
        if not is_in_step or {"or", "else"} & set(map(str.lower, _moves_in(part))):
            reason = f"{quoted(part.strip())} does not give one reply to one move."
            raise Refusal("bad-value", f"{reason} Write a line for each, as {_EXAMPLE}.")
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


def describe_line(line: ReplyLine) -> str:
    pairs = zip(line[::2], line[1::2], strict=True)
    return ", and ".join(f"if {move}, then {reply}" for move, reply in pairs)
