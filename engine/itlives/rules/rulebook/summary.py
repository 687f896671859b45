"""What a Change does, in plain sentences, for whoever votes on it or applies it."""

import re
from collections.abc import Iterator, Sequence

from itlives.rules.edits import Label
from itlives.rules.model import Node
from itlives.rules.rulebook.revisions import Revision, Section
from itlives.rules.words import join_words, normalize, one_line

_VERBS = {"added": "adds", "altered": "alters", "retired": "retires"}
_NUMBER = re.compile(r"(?<![A-Za-z0-9])[0-9]{1,3}(?:,[0-9]{3}){1,5}|(?<![A-Za-z0-9])[0-9]{1,15}")
_AMOUNT_KEYS = ("gain", "lose", "pay", "set", "cost", "bonus")
_PROSE_KEYS = ("text", "title", "told", "tell", "otherwise", "rulings", "ignored")


def summarize(revisions: Sequence[Revision]) -> list[str]:
    """Return a sentence for each article. It is made from the edits, and not from any prose."""
    return [one_line(_describe(revision)) for revision in revisions]


def numbers_only_in_text(text: str, edits: Sequence[Node]) -> list[int]:
    """Return the numbers that are in a Change's text but not in its edits.

    The result is empty unless the edits also have a number, other than 0, that the text lacks.
    """
    in_text, in_edits = _numbers(text), set(_numbers(" ".join(_values(list(edits)))))
    old = _excused_numbers(text)
    missing = [number for number in in_text if number not in in_edits and number not in old]
    return missing if in_edits - {*in_text, 0} else []


def describe_mismatch(text: str, edits: Sequence[Node]) -> str | None:
    """Return a warning if a Change's text seems to disagree with its edits."""
    numbers = [f"{number:,}" for number in numbers_only_in_text(text, edits)]
    if not (claims := numbers or list(_amounts_only_in_text(text, edits))):
        return None
    named = join_words(claims[:5])
    return f"Its text says {named}, and its edits do not. The engine follows the edits."


def _amounts_only_in_text(text: str, edits: Sequence[Node]) -> Iterator[str]:
    """Yield each phrase such as "20 points" for whose name the edits have only other numbers."""
    given: dict[str, set[str]] = {}
    for name, amount in _amounts(list(edits)):
        given.setdefault(name, set()).add(amount.strip().lstrip("+-").replace(",", ""))
    # A formula, or a verb such as "transfer", may give a name any number.
    in_formulas = set(re.findall(r"\w+", " ".join(_values(list(edits))).lower()))
    excused = _excused_numbers(text)
    phrases = re.findall(rf"({_NUMBER.pattern}) (?=([A-Za-z]+(?: [A-Za-z]+){{0,2}}))", text)
    said: dict[str, dict[int, str]] = {}
    for digits, following in phrases:
        words = following.split()
        for noun in (" ".join(words[: count + 1]) for count in range(len(words))):
            for name in given.keys() & {normalize(noun), f"{normalize(noun)}s"}:
                said.setdefault(name, {})[_numbers(digits)[0]] = f"{digits} {noun}"
    for name, claims in said.items():
        if name not in in_formulas and all(map(_NUMBER.fullmatch, given[name])):
            numbers = set(map(int, given[name]))
            if numbers - {*claims, 0}:  # Otherwise the text only adds what other rules give.
                yield from (claims[it] for it in claims if it not in numbers and it not in excused)


def _amounts(node: Node, parent: str = "") -> Iterator[tuple[str, str]]:
    """Yield the name and the formula of each amount, such as those of `gain: {gold: 5}`."""
    if isinstance(node, list):
        for item in node:
            yield from _amounts(item)
    elif isinstance(node, dict):
        for key, value in node.items():
            if isinstance(value, str) and parent.rpartition("-")[2] in _AMOUNT_KEYS:
                yield normalize(key.rpartition(".")[2]), value
            else:
                yield from _amounts(value, normalize(key))


def _excused_numbers(text: str) -> list[int]:
    # "from 5 to 8" names the old number too, and "10%" may be written as a division.
    return _numbers(" ".join(re.findall(r"(?:from|instead of|was|not) [0-9,]+|[0-9]+ ?%", text)))


def _describe(revision: Revision) -> str:
    article = revision.article
    label = Label(article.label.kind, article.title)
    head = f"It {_VERBS[revision.action]} {label}"
    if revision.action == "retired":
        is_game = article.label.kind == "game"
        money = " It refunds any stakes that it holds. Its prize and the rest go to the treasury."
        return f"{head}.{money * is_game}"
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
