"""Undoing what phones and word processors do to YAML: curly quotes, long dashes, odd spaces.

Quotes and dashes inside a value are not changed, and every line keeps its number.
"""

import re

SPACES = "\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
_PLAIN_SPACES = str.maketrans(SPACES, " " * len(SPACES), INVISIBLE)
DOUBLE_QUOTES = "\u201c\u201d\u201e\u201f\u00ab\u00bb"
SINGLE_QUOTES = "\u2018\u2019\u201a\u2039\u203a"
DASHES = "\u2013\u2014\u2022"
_LETTER = "[0-9A-Za-z\u00c0-\u1fff]"  # Not \w, which matches more in each new Python.

# Inside single quotes, a quote between two letters is an apostrophe. No pattern here may scan
# past the next opening quote or backtrack over spaces. Otherwise a long line would take minutes.
_CURLY = (
    rf'[{DOUBLE_QUOTES}][^{DOUBLE_QUOTES}"]*[{DOUBLE_QUOTES}"]'
    rf"|[{SINGLE_QUOTES}](?:[^{SINGLE_QUOTES}']|(?<={_LETTER})[{SINGLE_QUOTES}'](?={_LETTER}))*+[{SINGLE_QUOTES}']"
    rf'|"[^{DOUBLE_QUOTES}"]*[{DOUBLE_QUOTES}]'
)
_STRAIGHT = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
_INDENT_AND_DASHES = re.compile(rf"[ \t]*(?:[-{DASHES}][ \t]+)*")
# These three are slow to compile and most files are ASCII, so they are compiled only when needed.
_KEY = (
    rf"""(?:{_STRAIGHT}|{_CURLY}|[^\s:#"'\[{{{DOUBLE_QUOTES}{SINGLE_QUOTES}][^:#]*+) *+:(?:\s+|$)"""
)
_WHOLLY_QUOTED = rf"(?:{_STRAIGHT}|(?P<curly>{_CURLY}))(?=\s*$|\s+#|\s*:(?:\s|$))"
_IN_BRACKETS = (
    rf"(?P<before>(?:^|[\[{{,:]) *+)(?:{_STRAIGHT}|(?P<curly>{_CURLY}))(?= *(?:[\]}},:]|$))"
)
_DOCUMENT_SEPARATOR = re.compile("[\u2013\u2014]-? *")


def to_plain_yaml(text: str, tab_width: int = 4) -> str:
    """Return the text with its YAML syntax in ASCII, and with its indents made of spaces."""
    if text.isascii() and "\t" not in text:
        return text
    lines = text.translate(_PLAIN_SPACES).split("\n")
    # The column of the key or dash whose value may continue on the next line.
    owner_column: int | None = None
    open_brackets = 0
    for number, line in enumerate(lines):
        indent = line[: len(line) - len(line.lstrip())]
        if (
            open_brackets <= 0
            and owner_column is not None
            and _continues_value(line, indent.expandtabs(tab_width), owner_column)
        ):
            lines[number] = indent.expandtabs(tab_width) + line.lstrip()
        elif open_brackets > 0:
            lines[number] = re.sub(_IN_BRACKETS, _straighten, line)
            open_brackets += _count_open_brackets(line)
        elif _DOCUMENT_SEPARATOR.fullmatch(line):
            lines[number], owner_column = "---", None
        else:
            lead, key, value = _split_line(line, tab_width)
            if value.startswith(("[", "{")):
                value, open_brackets = (
                    re.sub(_IN_BRACKETS, _straighten, value),
                    _count_open_brackets(value),
                )
            lines[number] = lead + _straighten_outer_quotes(key) + _straighten_outer_quotes(value)
            has_value = value.strip() and not value.startswith(("#", "---"))
            owner_column = (len(lead) if key else len(lead.rstrip()) - 1) if has_value else None
    return "\n".join(lines)


def _continues_value(line: str, indent: str, owner_column: int) -> bool:
    """Return whether a line is blank, or indented under the key or dash at `owner_column`."""
    return not line.strip() or 0 <= owner_column < len(indent)


def _split_line(line: str, tab_width: int) -> tuple[str, str, str]:
    """Return a line's indent and dashes in ASCII, its key with the colon, and the rest."""
    lead = _INDENT_AND_DASHES.match(line)
    assert lead
    key = re.compile(_KEY).match(line, lead.end())
    dashes = re.sub(f"[{DASHES}]", "-", lead[0]).expandtabs(tab_width)
    return dashes, key[0] if key else "", line[(key or lead).end() :]


def _count_open_brackets(text: str) -> int:
    """Return how many more brackets the text opens than it closes, ignoring quoted text."""
    bare = re.sub(_IN_BRACKETS, r"\g<before>", text)
    return sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))


def _straighten_outer_quotes(text: str) -> str:
    whole = re.match(_WHOLLY_QUOTED, text)
    return _straighten(whole) + text[whole.end() :] if whole else text


def _straighten(match: re.Match[str]) -> str:
    """Return a matched value with its curly quotes replaced by straight single quotes."""
    if not match["curly"]:
        return match[0]
    inside = match["curly"][1:-1].replace("'", "''")
    return f"{match.groupdict().get('before', '')}'{inside}'"
