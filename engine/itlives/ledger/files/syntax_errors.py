"""Turning YAML errors into messages for players. The parser's own are written for programmers."""

import re

import yaml

from itlives.rules import limits
from itlives.rules.refusal import Refusal
from itlives.rules.words import WORDLIKE, quoted

QUOTE_IT = "If it is meant as text, put the whole value in quotes."
SPACE_IT = 'Write it as "key: value", with a space after the colon.'


def too_deep(line: int) -> Refusal:
    reason = f"This nests more than {limits.NESTING} deep. Flatten it."
    return Refusal("too-deep", reason, line=line)


def forbidden_tag(line: int) -> Refusal:
    return Refusal("tag", f"A Move can't use YAML's tags (!). {QUOTE_IT}", line=line)


def undecodable_tag(text: str) -> Refusal:
    """Return the refusal for a tag whose `%` escapes are not UTF-8, which PyYAML can't decode."""
    suspects = (
        number for number, line in enumerate(text.split("\n"), 1) if "%" in line and "!" in line
    )
    return forbidden_tag(next(suspects, 1))


def explain(error: yaml.MarkedYAMLError, text: str) -> Refusal:
    """Return a refusal that quotes the line that is probably wrong, and suggests a fix."""
    lines, context, problem = text.split("\n"), error.context or "", error.problem or ""
    # The parser often notices a mistake a line late, so prefer where the construct began.
    unfinished = any(words in context for words in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unfinished else error.problem_mark
    index = min(mark.line if mark else 0, len(lines) - 1)
    if "mapping values" in problem and index and _lacks_space(lines[index - 1]):
        index -= 1
    if "nesting" in problem:  # Some versions of libyaml reach their own depth limit first.
        return too_deep(index + 1)
    written = lines[index].strip()
    fix = _suggest_fix(written, context)
    if "expected key" in problem and index and re.search(r"\s#", lines[index - 1]):
        fix = f'The sign "#" on the line above starts a comment, and ends the value. {QUOTE_IT}'
    reason = f"{quoted(written)} can't be read as YAML. {fix}"
    return Refusal("bad-yaml", reason, line=index + 1)


def _suggest_fix(written: str, context: str) -> str:
    if written.startswith("```"):
        return "Remove the lines of backticks, which belong to the page that it was copied from."
    if re.search(r"\s#", written) and "flow" in context:
        return f'The sign "#" starts a comment. {QUOTE_IT}'
    if re.search(rf"{WORDLIKE}:[\[{{]", written):
        return SPACE_IT
    if "quoted" in context:
        return "Close the quotation, and write a backslash inside it twice."
    if "flow" in context:
        return f"Close the bracket, and put commas between its items. {QUOTE_IT}"
    if _lacks_space(written):
        return SPACE_IT
    if "simple key" in context:
        return 'Write it as "key: value", or indent it if it continues the line above.'
    return (
        "Line it up with the keys around it, and put the whole value in quotes "
        "if it holds a colon or starts with a sign."
    )


def _lacks_space(line: str) -> bool:
    """Return whether the line's first colon has no space after it."""
    _, colon, rest = line.partition(":")
    return bool(colon and rest[:1].strip())
