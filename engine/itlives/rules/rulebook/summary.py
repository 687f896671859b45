"""What a Change does, in plain sentences, for whoever votes on it or applies it."""

import re
from collections.abc import Iterator, Sequence

from itlives.rules.edits import Label
from itlives.rules.model import Node
from itlives.rules.rulebook.revisions import Revision, Section
from itlives.rules.words import join_words, one_line

_VERBS = {"added": "adds", "altered": "alters", "retired": "retires"}
_NUMBER = re.compile(r"(?<![A-Za-z0-9])[0-9]{1,3}(?:,[0-9]{3}){1,5}|(?<![A-Za-z0-9])[0-9]{1,15}")
_PROSE_KEYS = ("text", "title", "told", "tell", "otherwise", "rulings", "ignored")


def summarize(revisions: Sequence[Revision]) -> list[str]:
    """Return a sentence for each article. It is made from the edits, and not from any prose."""
    return [one_line(_describe(revision)) for revision in revisions]


def numbers_only_in_text(text: str, edits: Sequence[Node]) -> list[int]:
    """Return the numbers that are in a Change's text but not in its edits.

    The result is empty unless the edits also have a number, other than 0, that the text lacks.
    """
    in_text, in_edits = _numbers(text), set(_numbers(" ".join(_values(list(edits)))))
    # "from 5 to 8" names the old number too, and "10%" may be written as a division.
    old = _numbers(" ".join(re.findall(r"(?:from|instead of|was|not) [0-9,]+|[0-9]+ ?%", text)))
    missing = [number for number in in_text if number not in in_edits and number not in old]
    return missing if in_edits - {*in_text, 0} else []


def describe_mismatch(text: str, edits: Sequence[Node]) -> str | None:
    """Return a warning if a Change's text seems to disagree with its edits."""
    if not (numbers := numbers_only_in_text(text, edits)):
        return None
    named = join_words(f"{number:,}" for number in numbers[:5])
    return f"Its text says {named}, and its edits do not. The engine follows the edits."


def _describe(revision: Revision) -> str:
    article = revision.article
    label = Label(article.label.kind, article.title)
    head = f"It {_VERBS[revision.action]} {label}"
    if revision.action == "retired":
        is_game = article.label.kind == "game"
        return (
            f"{head}.{' Its prize and the shillings that it holds go to the treasury.' * is_game}"
        )
    parts = []
    for heading, before, after in revision.differences:
        if (after or before or Section("", ())).style in ("text", "ruling"):
            parts += [f"its {heading.lower()} changes"] if revision.before else []
        elif revision.before:
            parts.append(f"{heading}: [{_words(after)}] instead of [{_words(before)}]")
        elif after and after.style != "title":
            parts.append(f"{heading}: {_words(after)}")
    return (
        f"{head}. {'. '.join(part[0].upper() + part[1:] for part in parts)}."
        if parts
        else f"{head}."
    )


def _words(section: Section | None) -> str:
    lines = section.lines if section else ()
    return "; ".join(line.flat.removesuffix(".") for line in lines) or "nothing"


def _numbers(text: str) -> list[int]:
    return list(dict.fromkeys(int(digits.replace(",", "")) for digits in _NUMBER.findall(text)))


def _values(node: Node) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, list):
        for item in node:
            yield from _values(item)
    else:
        yield from _values([value for key, value in node.items() if key not in _PROSE_KEYS])
