"""Undoing what phones and word processors do to YAML, without touching the words inside values.

Lines keep their numbers.
"""

import re

SPACES = "\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"
_PLAIN_SPACES = str.maketrans(SPACES, " " * len(SPACES), INVISIBLE)
DOUBLE = "\u201c\u201d\u201e\u201f\u00ab\u00bb"
SINGLE = "\u2018\u2019\u201a\u2039\u203a"
DASHES = "\u2013\u2014\u2022"
_LETTER = "[0-9A-Za-z\u00c0-\u1fff]"  # Not \w, which grows with each version of Python.

# Within single quotes, one that stands between two letters is an apostrophe. No pattern here
# may run past the next opening quote or go back over spaces, or a long line would take minutes.
_CURLY = (
    rf'[{DOUBLE}][^{DOUBLE}"]*[{DOUBLE}"]'
    rf"|[{SINGLE}](?:[^{SINGLE}']|(?<={_LETTER})[{SINGLE}'](?={_LETTER}))*+[{SINGLE}']"
    rf'|"[^{DOUBLE}"]*[{DOUBLE}]'
)
_STRAIGHT = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
_LEAD = re.compile(rf"[ \t]*(?:[-{DASHES}][ \t]+)*")
# These three take long to compile, and most files are ASCII, so they are compiled when needed.
_KEY = rf"""(?:{_STRAIGHT}|{_CURLY}|[^\s:#"'\[{{{DOUBLE}{SINGLE}][^:#]*+) *+:(?:\s+|$)"""
_WHOLE = rf"(?:{_STRAIGHT}|(?P<curly>{_CURLY}))(?=\s*$|\s+#|\s*:(?:\s|$))"
_IN_BRACKETS = (
    rf"(?P<before>(?:^|[\[{{,:]) *+)(?:{_STRAIGHT}|(?P<curly>{_CURLY}))(?= *(?:[\]}},:]|$))"
)
_SEPARATOR = re.compile("[\u2013\u2014]-? *")


def plain(text: str, tab: int = 4) -> str:
    if text.isascii() and "\t" not in text:
        return text
    lines = text.translate(_PLAIN_SPACES).split("\n")
    owner: int | None = None  # The column of the key or dash whose value may run on.
    open_brackets = 0
    for number, line in enumerate(lines):
        indent = line[: len(line) - len(line.lstrip())]
        if (
            open_brackets <= 0
            and owner is not None
            and _runs_on(line, indent.expandtabs(tab), owner)
        ):
            lines[number] = indent.expandtabs(tab) + line.lstrip()
        elif open_brackets > 0:
            lines[number] = re.sub(_IN_BRACKETS, _straightened, line)
            open_brackets += _opened(line)
        elif _SEPARATOR.fullmatch(line):
            lines[number], owner = "---", None
        else:
            lead, key, value = _split(line, tab)
            if value.startswith(("[", "{")):
                value, open_brackets = re.sub(_IN_BRACKETS, _straightened, value), _opened(value)
            lines[number] = lead + _requoted(key) + _requoted(value)
            has_value = value.strip() and not value.startswith(("#", "---"))
            owner = (len(lead) if key else len(lead.rstrip()) - 1) if has_value else None
    return "\n".join(lines)


def _runs_on(line: str, indent: str, owner: int) -> bool:
    return not line.strip() or 0 <= owner < len(indent)


def _split(line: str, tab: int) -> tuple[str, str, str]:
    """A line's indent and dashes, made plain; its key with the colon; and the rest."""
    lead = _LEAD.match(line)
    assert lead
    key = re.compile(_KEY).match(line, lead.end())
    dashes = re.sub(f"[{DASHES}]", "-", lead[0]).expandtabs(tab)
    return dashes, key[0] if key else "", line[(key or lead).end() :]


def _opened(text: str) -> int:
    bare = re.sub(_IN_BRACKETS, r"\g<before>", text)
    return sum(map(bare.count, "[{")) - sum(map(bare.count, "]}"))


def _requoted(text: str) -> str:
    whole = re.match(_WHOLE, text)
    return _straightened(whole) + text[whole.end() :] if whole else text


def _straightened(match: re.Match[str]) -> str:
    if not match["curly"]:
        return match[0]
    inside = match["curly"][1:-1].replace("'", "''")
    return f"{match.groupdict().get('before', '')}'{inside}'"
