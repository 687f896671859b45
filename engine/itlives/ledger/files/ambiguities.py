"""Finding text that YAML or a formula would silently read in a way that nobody meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from itlives.ledger.files import typography, yaml_nodes
from itlives.ledger.files.autocorrect import half_width
from itlives.ledger.files.yaml_nodes import Item, Restorer, Scalar
from itlives.rules import commas
from itlives.rules.refusal import Refusal
from itlives.rules.words import WORDLIKE, quoted

_LAST_NUMBER, _FIRST_NUMBER = re.compile(r"(?<![\w.])[0-9]+$"), re.compile("[0-9]+")
# Matches "#1" or "#itlives", but not a key that is commented out, such as "#price: 5".
_COMMENT_LIKE_TEXT = re.compile(rf"#(?![A-Za-z-]+:(?: |$)){WORDLIKE}")
_COMMENT_OR_NOTHING = re.compile(r"\s*+(?:#|$)")


def check_tabs(text: str, items: Sequence[Item], restorer: Restorer) -> None:
    """Refuse a file whose structure depends on whether a tab is four or eight spaces wide."""
    tab = re.search(r"(?m)^ *+\t[ \t]*+[^#\n]", text)
    if not tab or not re.search("(?m)^ ", text):
        return
    try:
        with_wide_tabs = list(
            islice(yaml_nodes.items(typography.to_plain_yaml(text, 8), restorer), len(items) + 1)
        )
    except Refusal:
        return
    if [item.lines for item in with_wide_tabs] != [item.lines for item in items]:
        reason = (
            "This line is indented with a tab and others with spaces, so it is not clear which "
            "key it belongs under. Indent it with spaces."
        )
        raise Refusal("ambiguous", reason, line=text.count("\n", 0, tab.start()) + 1)


def comma_errors(scalars: Sequence[Scalar]) -> Iterator[Refusal]:
    """Yield a refusal for each number that a comma splits, in a formula, a mapping or a list."""
    for scalar in scalars:
        if number := commas.find_ambiguous_number(half_width(scalar.value), scalar.place):
            yield commas.refusal(number, scalar.start.line + 1)
    for first, second in pairwise(scalars):
        if number := _number_split_between(first, second):
            yield commas.refusal(number, first.end.line + 1)


def _number_split_between(first: Scalar, second: Scalar) -> str | None:
    """Return the number, such as `1,000`, if YAML has split it into these two scalars."""
    if not first.is_unquoted or not (head := _LAST_NUMBER.search(first.value)):
        return None
    key = second.place[-1] if second.place else None
    if isinstance(key, str):  # {gold: 1,000} has a key "000" with no value.
        tail = _FIRST_NUMBER.match(key) if second.value == "" else None
        # A comma between a formula's arguments needs quotes, and gets different advice.
        is_number = tail and ("(" not in first.value or _follows_comma(first, second.key_start))
        return f"{head[0]},{tail[0]}" if tail and is_number else None
    tail = _FIRST_NUMBER.match(second.value) if second.is_unquoted else None
    if tail and len(tail[0]) == 3 and _follows_comma(first, second.start):  # [1,000]
        return f"{head[0]},{tail[0]}"
    return None


def _follows_comma(first: Scalar, start: tuple[int, int]) -> bool:
    return start == (first.end.line, first.end.column + 1)


def comment_error(scalar: Scalar, lines: Sequence[str]) -> Refusal | None:
    """Return a refusal if a `#` starts a comment where the scalar's text may have continued."""
    for number, text, is_attached in _text_around(scalar, lines):
        comment = text.strip()
        if _COMMENT_LIKE_TEXT.match(comment) or (is_attached and comment.startswith("#")):
            reason = (
                f'The sign "#" starts a comment, which would cut {quoted(comment)} from your '
                "words. Put all of your words inside one pair of quotes. If it is a comment, "
                'write it on a line of its own, with a space after the "#".'
            )
            return Refusal("ambiguous", reason, line=number + 1)
    return None


def _text_around(scalar: Scalar, lines: Sequence[str]) -> Iterator[tuple[int, str, bool]]:
    """Yield `(line index, text, is_attached)` for each piece of text next to a scalar.

    `is_attached` is true if the text would be part of the value if it had no `#`.
    """
    (first, column), (start, indent), (last, end) = scalar.key_start, scalar.start, scalar.end
    for number in range(first, start):
        text = lines[number].partition(":")[2] if number == first else lines[number]
        yield number, text, scalar.is_unquoted
    if start < len(lines) and lines[start].startswith(("|", ">"), indent):
        yield start, lines[start][indent:].lstrip("|>+-0123456789"), False
    if last < len(lines) and _COMMENT_OR_NOTHING.match(lines[last], end):
        yield last, lines[last][end:], scalar.is_unquoted
        below = (number for number in range(last + 1, len(lines)) if lines[number].strip())
        for number in islice(below, 1):
            is_indented = len(lines[number]) - len(lines[number].lstrip()) > column
            yield number, lines[number], scalar.is_unquoted and is_indented
