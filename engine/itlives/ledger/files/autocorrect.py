"""Correcting common damage to a Move file from phone keyboards, chat apps and JSON libraries.

Edition 1 makes no corrections. A player's own words are not changed, and every line keeps its
number.
"""

import json
import re
from collections.abc import Iterator, Set

from itlives.ledger.files import typography
from itlives.rules import free_text
from itlives.rules.model import Node
from itlives.rules.refusal import Place
from itlives.rules.words import normalize

_COLON, _COMMA, _FULL_STOPS = "\uff1a", "\uff0c", ".\u3002\uff0e"
_HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}

# Inside a player's own words, Unicode noncharacters replace these until the file has been parsed.
_PROTECTED = f"#`~{_COLON}{_COMMA}{typography.SPACES}{typography.INVISIBLE}"
_SUBSTITUTES = {sign: chr(0xFDD2 + index) for index, sign in enumerate(_PROTECTED)}
_BACKSLASH = "\ufdef"
_HIDE = str.maketrans(_SUBSTITUTES | {"#": "#"})
_RESTORE = str.maketrans({substitute: sign for sign, substitute in _SUBSTITUTES.items()})

_GAP = rf"[ \t{typography.SPACES}{typography.INVISIBLE}]"
_LEAD = rf"{_GAP}*+(?:[-{typography.DASHES}]{_GAP}++)*+"
_QUOTES = f"\"'{typography.DOUBLE_QUOTES}{typography.SINGLE_QUOTES}"
_KEY = rf"[{_QUOTES}]?(?P<key>[A-Za-z][\w .-]*+)[{_QUOTES}]?{_GAP}*+"
_LINE = rf"(?a)(?P<lead>{_LEAD})(?:{_KEY}(?:{_COLON}|:(?={_GAP}|$)){_GAP}*+)?"
_QUOTED = (
    rf"(?<=[:{_COLON}])({_GAP}*+)"
    rf"""("(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|\u201c[^\u201c\u201d\n]*+\u201d)"""
)
_COLON_AFTER_KEY = rf"(?am)((?:^{_LEAD}|[{{,]{_GAP}*+){_KEY}){_COLON}"
_COMMA_BEFORE_KEY = rf"(?a){_COMMA}(?={_GAP}*+{_KEY}[:{_COLON}])"
_ESCAPED_PAIR = r"\\\\|\\(u[dD][89abAB][0-9a-fA-F]{2})\\(u[dD][c-fC-F][0-9a-fA-F]{2})"
_FENCE = rf"(?am)^{_GAP}*+(?:`{{3,}}+|~{{3,}}+){_GAP}*+[\w-]*+[{_FULL_STOPS}]?{_GAP}*+$"
_MAY_NEED_CORRECTION = re.compile(r"""[^\x00-\x7f]|[#`~\\]|["'}\]]\.""")


def correct_text(text: str) -> str:
    """Return the file's text, corrected for YAML. Call `restore` on each scalar after parsing."""
    if not _MAY_NEED_CORRECTION.search(text):
        return text
    text = "\n".join(_protect_lines(_without_backticks_around(text)))
    text = re.sub(_FENCE, "---", text)
    text = re.sub(_COLON_AFTER_KEY, r"\1: ", text)
    return re.sub(_ESCAPED_PAIR, _hide_surrogate_pair, text)


def restore(value: str, style: str) -> str:
    """Put the protected characters back in a scalar. `style` is the quote around it, if any."""
    if value.isascii():
        return value
    if style == '"':
        pair = f"{_BACKSLASH}(u[0-9a-fA-F]{{4}}){_BACKSLASH}(u[0-9a-fA-F]{{4}})"
        value = re.sub(pair, lambda match: json.loads(f'"\\{match[1]}\\{match[2]}"'), value)
    return value.translate(_RESTORE).replace(_BACKSLASH, "\\")


def correct_value(node: Node, place: Place, unquoted: Set[Place]) -> Node:
    """Remove closing full stops and full-width characters from names, numbers and formulas.

    `unquoted` holds the places of the values that have no quotes. Only those are corrected.
    """
    if isinstance(node, dict):
        return {key: correct_value(node[key], (*place, normalize(key)), unquoted) for key in node}
    if isinstance(node, list):
        return [correct_value(item, (*place, index), unquoted) for index, item in enumerate(node)]
    # A new template's name may end in a full stop, as in "Acme Inc."
    if place not in unquoted or free_text.is_free_text(place) or place[-1] == "add-template":
        return node
    value = node[:-1].rstrip() if len(node) > 1 and node[-1] in _FULL_STOPS else node
    return half_width(value) if half_width(value).isascii() else value


def half_width(text: str) -> str:
    """Replace full-width characters with their ASCII forms."""
    return text if text.isascii() else text.translate(_HALF_WIDTH)


def find_correctable_mistake(text: str) -> tuple[int, str] | None:
    """Return the line of a mistake that edition 2 would correct, and advice, or None.

    Edition 1 uses this to explain why it refuses a file.
    """
    if match := re.search(_COLON_AFTER_KEY, text):
        advice = f'The colon "{_COLON}" is a full-width one. Write ":" and a space in its place.'
    elif match := re.search(r"\\u[dD][89abAB]", text):
        advice = 'An emoji is written as two "\\u" escapes. Write the emoji itself in their place.'
    else:
        return None
    return text.count("\n", 0, match.start()) + 1, advice


def _without_backticks_around(text: str) -> str:
    """Remove the backticks around a Move. A chat app lets them share a line with its text."""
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


def _protect_lines(text: str) -> Iterator[str]:
    """Yield each line with its free text protected, and no full stop after a bracket or a quote."""
    # The column of the key whose free text may continue on the next line.
    column: int | None = None
    is_unquoted, has_words = True, False
    is_flow_file = text.lstrip().startswith(("{", "["))
    for line in text.split("\n"):
        start = re.match(_LINE, line)
        assert start
        lead, value = start["lead"], line[start.end() :]
        # A key that usually holds free text may hold a mapping, as "name" does under "keys".
        is_key = ":" in start[0] and not has_words
        if not line.strip():
            yield line
        elif column is not None and len(lead) > column and not is_key:
            has_words = True
            words = line[len(lead) :]
            yield lead + _protect(words, is_unquoted and not words.startswith(tuple(_QUOTES)))
        elif value.startswith(("[", "{")) or (is_flow_file and not start["key"]):
            column = None
            yield start[0] + re.sub(_COMMA_BEFORE_KEY, ", ", _correct_enclosed(value))
        elif normalize(start["key"] or "") in free_text.KEYS:
            column, has_words = len(lead), bool(value)
            is_unquoted = not value.startswith(("|", ">", *_QUOTES))
            yield start[0] + _protect(
                _correct_enclosed(value) if value[:1] in "\"'" else value, is_unquoted
            )
        else:
            column = None
            is_enclosed = is_flow_file or value.startswith(tuple(_QUOTES))
            yield start[0] + (_correct_enclosed(value) if is_enclosed else value)


def _protect(words: str, is_unquoted: bool) -> str:
    """Replace the protected characters. A `#` that starts a word, as in "#1", is text too."""
    end = len(words.rstrip(f" \t{typography.SPACES}{typography.INVISIBLE}"))
    hidden = words[:end].translate(_HIDE) + words[end:]
    return re.sub(r"#(?=[^\s#])", _SUBSTITUTES["#"], hidden) if is_unquoted else hidden


def _correct_enclosed(value: str) -> str:
    """Protect the quoted parts of a value in brackets or quotes, and drop a full stop after it."""
    value = re.sub(_QUOTED, lambda match: match[1] + match[2].translate(_HIDE), value)
    return re.sub(rf"(?<=[}}\]{_QUOTES}])[{_FULL_STOPS}]{_GAP}*+$", "", value)


def _hide_surrogate_pair(match: re.Match[str]) -> str:
    """Hide the two `\\u` escapes that JSON uses for one emoji, because libyaml refuses them."""
    return f"{_BACKSLASH}{match[1]}{_BACKSLASH}{match[2]}" if match[1] else match[0]
