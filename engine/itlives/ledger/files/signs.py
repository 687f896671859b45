"""Stopping YAML from treating the `@` in `@alice` and the `#` in `Lab #2` as syntax.

While the YAML is parsed, each is replaced by a Unicode noncharacter.
"""

import re

_AT, _NUMBER_SIGN = "\ufdd0", "\ufdd1"
# A "#" is kept only in free text, because in "move: loot #2" it starts a comment.
_PROSE = re.compile(
    r"""^[ -]*+(?:say|name|title|text|reason|win.text) *+: ++[^\n#'"|>\[{].*""",
    re.MULTILINE | re.IGNORECASE | re.ASCII,
)
_BEFORE_DIGIT = re.compile("#(?=[0-9])")


def hide(text: str) -> str:
    """Replace the signs in a file's text, before it is parsed."""
    if "#" in text:
        text = _PROSE.sub(lambda line: _BEFORE_DIGIT.sub(_NUMBER_SIGN, line[0]), text)
    return text.replace("@", _AT)


def restore(value: str) -> str:
    """Put the signs back in a parsed value."""
    return value.replace(_AT, "@").replace(_NUMBER_SIGN, "#")
