"""Finding what YAML or a formula would silently read as something other than what was meant."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from itlives.language import commas
from itlives.language.refusal import Refusal
from itlives.language.words import WORDLIKE, quoted
from itlives.reading import documents, typography
from itlives.reading.autocorrect import half_width
from itlives.reading.documents import Item, Restorer, Scalar

_LAST_NUMBER, _FIRST_NUMBER = re.compile(r"(?<![\w.])[0-9]+$"), re.compile("[0-9]+")
# As in "#1" or "#itlives", but not a key that is commented out, as in "#price: 5".
_LIKE_WORDS = re.compile(rf"#(?![A-Za-z-]+:(?: |$)){WORDLIKE}")
_COMMENT_OR_NOTHING = re.compile(r"\s*+(?:#|$)")


def check_tabs(text: str, items: Sequence[Item], restorer: Restorer) -> None:
    """A tab is read as four spaces. Refuse a file that would have other keys if it were eight."""
    tab = re.search(r"(?m)^ *+\t[ \t]*+[^#\n]", text)
    if not tab or not re.search("(?m)^ ", text):
        return
    try:
        other = list(islice(documents.items(typography.plain(text, 8), restorer), len(items) + 1))
    except Refusal:
        return
    if [item.lines for item in other] != [item.lines for item in items]:
        reason = (
            "This line is indented with a tab and others with spaces, so it is not clear which "
            "key it belongs under. Indent it with spaces."
        )
        raise Refusal("ambiguous", reason, line=text.count("\n", 0, tab.start()) + 1)


def comma_errors(scalars: Sequence[Scalar]) -> Iterator[Refusal]:
    """Numbers that a comma splits: in a formula, between braces, or in a list in brackets."""
    for scalar in scalars:
        if number := commas.doubtful_number_in(half_width(scalar.value), scalar.place):
            yield commas.refusal(number, scalar.start.line + 1)
    for first, second in pairwise(scalars):
        if number := _split_number(first, second):
            yield commas.refusal(number, first.end.line + 1)


def _split_number(first: Scalar, second: Scalar) -> str | None:
    if not first.is_bare or not (head := _LAST_NUMBER.search(first.value)):
        return None
    key = second.place[-1] if second.place else None
    if isinstance(key, str):  # {gold: 1,000} has a key "000" with no value.
        tail = _FIRST_NUMBER.match(key) if second.value == "" else None
        # Unless it is a formula's own comma, which needs quotes and gets other advice.
        is_number = tail and ("(" not in first.value or _follows_comma(first, second.key_start))
        return f"{head[0]},{tail[0]}" if tail and is_number else None
    tail = _FIRST_NUMBER.match(second.value) if second.is_bare else None
    if tail and len(tail[0]) == 3 and _follows_comma(first, second.start):  # [1,000]
        return f"{head[0]},{tail[0]}"
    return None


def _follows_comma(first: Scalar, start: tuple[int, int]) -> bool:
    return start == (first.end.line, first.end.column + 1)


def comment_error(scalar: Scalar, lines: Sequence[str]) -> Refusal | None:
    """A refusal if a comment begins where the scalar's words might go on."""
    for number, text, is_attached in _around(scalar, lines):
        comment = text.strip()
        if _LIKE_WORDS.match(comment) or (is_attached and comment.startswith("#")):
            reason = (
                f'The sign "#" starts a comment, which would cut {quoted(comment)} from your '
                "words. Put all of your words inside one pair of quotes. If it is a comment, "
                'write it on a line of its own, with a space after the "#".'
            )
            return Refusal("ambiguous", reason, line=number + 1)
    return None


def _around(scalar: Scalar, lines: Sequence[str]) -> Iterator[tuple[int, str, bool]]:
    """Each piece of text next to a scalar, with its line's number.

    The flag is True if the text would be part of the value without its `#`.
    """
    (first, column), (start, indent), (last, end) = scalar.key_start, scalar.start, scalar.end
    for number in range(first, start):
        text = lines[number].partition(":")[2] if number == first else lines[number]
        yield number, text, scalar.is_bare
    if start < len(lines) and lines[start].startswith(("|", ">"), indent):
        yield start, lines[start][indent:].lstrip("|>+-0123456789"), False
    if last < len(lines) and _COMMENT_OR_NOTHING.match(lines[last], end):
        yield last, lines[last][end:], scalar.is_bare
        below = (number for number in range(last + 1, len(lines)) if lines[number].strip())
        for number in islice(below, 1):
            is_indented = len(lines[number]) - len(lines[number].lstrip()) > column
            yield number, lines[number], scalar.is_bare and is_indented
