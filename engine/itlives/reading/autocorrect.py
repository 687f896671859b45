"""Correcting common damage to a Move file from phone keyboards, chat apps and JSON libraries.

Edition 1 makes no corrections. A player's own words are left as they are. Lines keep their numbers.
"""

import json
import re
from collections.abc import Iterator, Set

from itlives.language import prose
from itlives.language.model import Node
from itlives.language.refusal import Place
from itlives.language.words import fold
from itlives.reading import typography

_COLON, _COMMA, _STOPS = "\uff1a", "\uff0c", ".\u3002\uff0e"
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}

# While the file is corrected and parsed, noncharacters stand in for these within a player's words.
_KEPT = f"#`~{_COLON}{_COMMA}{typography.SPACES}{typography.INVISIBLE}"
_STAND_INS = {sign: chr(0xFDD2 + place) for place, sign in enumerate(_KEPT)}
_BACKSLASH = "\ufdef"
_HIDE = str.maketrans(_STAND_INS | {"#": "#"})
_SHOW = str.maketrans({stand_in: sign for sign, stand_in in _STAND_INS.items()})

_GAP = rf"[ \t{typography.SPACES}{typography.INVISIBLE}]"
_LEAD = rf"{_GAP}*+(?:[-{typography.DASHES}]{_GAP}++)*+"
_QUOTES = f"\"'{typography.DOUBLE}{typography.SINGLE}"
_KEY = rf"[{_QUOTES}]?(?P<key>[A-Za-z][\w .-]*+)[{_QUOTES}]?{_GAP}*+"
_LINE = rf"(?a)(?P<lead>{_LEAD})(?:{_KEY}(?:{_COLON}|:(?={_GAP}|$)){_GAP}*+)?"
_QUOTED = (
    rf"(?<=[:{_COLON}])({_GAP}*+)"
    rf"""("(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|\u201c[^\u201c\u201d\n]*+\u201d)"""
)
_COLON_AFTER_KEY = rf"(?am)((?:^{_LEAD}|[{{,]{_GAP}*+){_KEY}){_COLON}"
_COMMA_BEFORE_KEY = rf"(?a){_COMMA}(?={_GAP}*+{_KEY}[:{_COLON}])"
_ESCAPED_PAIR = r"\\\\|\\(u[dD][89abAB][0-9a-fA-F]{2})\\(u[dD][c-fC-F][0-9a-fA-F]{2})"
_FENCE = rf"(?am)^{_GAP}*+(?:`{{3,}}+|~{{3,}}+){_GAP}*+[\w-]*+[{_STOPS}]?{_GAP}*+$"
_MAY_HAVE_SLIPS = re.compile(r"""[^\x00-\x7f]|[#`~\\]|["'}\]]\.""")


def corrected_text(text: str) -> str:
    """The file as YAML can read it. `restored` must then be called on each scalar."""
    if not _MAY_HAVE_SLIPS.search(text):
        return text
    text = "\n".join(_protected_lines(_without_backticks_around(text)))
    text = re.sub(_FENCE, "---", text)
    text = re.sub(_COLON_AFTER_KEY, r"\1: ", text)
    return re.sub(_ESCAPED_PAIR, _hidden_pair, text)


def restored(value: str, style: str) -> str:
    """A scalar without its stand-ins. `style` is the quote that it was written in."""
    if value.isascii():
        return value
    if style == '"':
        pair = f"{_BACKSLASH}(u[0-9a-fA-F]{{4}}){_BACKSLASH}(u[0-9a-fA-F]{{4}})"
        value = re.sub(pair, lambda found: json.loads(f'"\\{found[1]}\\{found[2]}"'), value)
    return value.translate(_SHOW).replace(_BACKSLASH, "\\")


def corrected_value(node: Node, place: Place, bare: Set[Place]) -> Node:
    """With no closing full stop and no full-width sign in a name, a number or a formula.

    `bare` has the places of the values that are not in quotes. The others stay as they are.
    """
    if isinstance(node, dict):
        return {key: corrected_value(node[key], (*place, fold(key)), bare) for key in node}
    if isinstance(node, list):
        return [corrected_value(each, (*place, index), bare) for index, each in enumerate(node)]
    if place not in bare or prose.is_prose(place) or place[-1] == "add-template":  # "Acme Inc."
        return node
    value = node[:-1].rstrip() if len(node) > 1 and node[-1] in _STOPS else node
    return half_width(value) if half_width(value).isascii() else value


def half_width(text: str) -> str:
    return text if text.isascii() else text.translate(_HALF_WIDTH)


def first_slip(text: str) -> tuple[int, str] | None:
    """For edition 1's refusals: the line of a slip that edition 2 corrects, and what to do."""
    if found := re.search(_COLON_AFTER_KEY, text):
        advice = f'The colon "{_COLON}" is a full-width one. Write ":" and a space in its place.'
    elif found := re.search(r"\\u[dD][89abAB]", text):
        advice = 'An emoji is written as two "\\u" escapes. Write the emoji itself in their place.'
    else:
        return None
    return text.count("\n", 0, found.start()) + 1, advice


def _without_backticks_around(text: str) -> str:
    """A chat lets the opening or closing backticks share a line with the Move."""
    body = text.strip()
    ticks = len(body) - len(body.lstrip("`"))
    if not 0 < ticks <= len(body) - len(body.rstrip("`")) < len(body) or body.count("`" * 3) > 2:
        return text
    first, line_end, rest = body[ticks:-ticks].partition("\n")
    is_language = line_end and re.fullmatch("[A-Za-z]*", first.strip())
    return (
        "\n" * text.count("\n", 0, text.index("`"))
        + ("" if is_language else first)
        + line_end
        + rest
    )


def _protected_lines(text: str) -> Iterator[str]:
    """Each line, with a player's words protected, and no full stop after a bracket or a quote."""
    column: int | None = None  # Of the key whose words may go on in the next line.
    is_bare, has_begun = True, False
    is_flow_file = text.lstrip().startswith(("{", "["))
    for line in text.split("\n"):
        start = re.match(_LINE, line)
        assert start
        lead, value = start["lead"], line[start.end() :]
        # A key that holds words elsewhere may hold further keys here, as in "keys: {name: ...}".
        is_key = ":" in start[0] and not has_begun
        if not line.strip():
            yield line
        elif column is not None and len(lead) > column and not is_key:
            has_begun = True
            words = line[len(lead) :]
            yield lead + _protected(words, is_bare and not words.startswith(tuple(_QUOTES)))
        elif value.startswith(("[", "{")) or (is_flow_file and not start["key"]):
            column = None
            yield start[0] + re.sub(_COMMA_BEFORE_KEY, ", ", _corrected_enclosed(value))
        elif fold(start["key"] or "") in prose.KEYS:
            column, has_begun = len(lead), bool(value)
            is_bare = not value.startswith(("|", ">", *_QUOTES))
            yield start[0] + _protected(
                _corrected_enclosed(value) if value[:1] in "\"'" else value, is_bare
            )
        else:
            column = None
            is_enclosed = is_flow_file or value.startswith(tuple(_QUOTES))
            yield start[0] + (_corrected_enclosed(value) if is_enclosed else value)


def _protected(words: str, is_bare: bool) -> str:
    """The words with stand-ins. A `#` that begins a word is part of the text, as in "#1"."""
    end = len(words.rstrip(f" \t{typography.SPACES}{typography.INVISIBLE}"))
    hidden = words[:end].translate(_HIDE) + words[end:]
    return re.sub(r"#(?=[^\s#])", _STAND_INS["#"], hidden) if is_bare else hidden


def _corrected_enclosed(value: str) -> str:
    """A value in brackets or quotes, with its quoted parts protected and no full stop after it."""
    value = re.sub(_QUOTED, lambda found: found[1] + found[2].translate(_HIDE), value)
    return re.sub(rf"(?<=[}}\]{_QUOTES}])[{_STOPS}]{_GAP}*+$", "", value)


def _hidden_pair(found: re.Match[str]) -> str:
    """libyaml refuses the two escapes by which JSON writes one emoji."""
    return f"{_BACKSLASH}{found[1]}{_BACKSLASH}{found[2]}" if found[1] else found[0]
