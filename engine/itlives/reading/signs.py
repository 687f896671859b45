"""Two signs that people mean as text where YAML does not: `@alice`, and the `#2` of `Monster #2`.

Noncharacters stand in for them while the YAML is parsed.
"""

import re

_AT, _NUMBER_SIGN = "\ufdd0", "\ufdd1"
# Only in prose, since "move: loot #2" is a comment.
_PROSE = re.compile(
    r"""^[ -]*+(?:say|name|title|text|reason|win.text) *+: ++[^\n#'"|>\[{].*""",
    re.MULTILINE | re.IGNORECASE | re.ASCII,
)
_BEFORE_DIGIT = re.compile("#(?=[0-9])")


def hide(text: str) -> str:
    if "#" in text:
        text = _PROSE.sub(lambda line: _BEFORE_DIGIT.sub(_NUMBER_SIGN, line[0]), text)
    return text.replace("@", _AT)


def restore(value: str) -> str:
    return value.replace(_AT, "@").replace(_NUMBER_SIGN, "#")
