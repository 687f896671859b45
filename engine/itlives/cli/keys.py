"""A Move's keys, as they are typed at a terminal."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import get_origin

from pydantic.fields import FieldInfo

from itlives import editions
from itlives.core.entry import Entry
from itlives.core.landing import Draft
from itlives.core.ledger import Ledger
from itlives.core.move import Form, Plan
from itlives.errors import UnusableError
from itlives.language import commas
from itlives.language.model import Node
from itlives.language.refusal import Refusal
from itlives.language.words import fold, is_utf8, quoted, safe_line
from itlives.replay.founding import Found
from itlives.replay.judging import identify, model_of

Keys = dict[str, Node]
_KEPT = {
    "--push": 'Use --commit, and then "git push".',
    "--json": 'Once the Move is committed, "itlives check" and "itlives log" have one.',
}
"""Other commands' options, which never stand for a key, so that this one can come to have them."""


def keys_from(words: Sequence[str]) -> Keys:
    """From `attack target=bob` or `attack --target bob`. A key given twice makes a list."""
    if not all(map(is_utf8, words)):
        raise UnusableError("An argument is not UTF-8 text. Type it again.")
    found: dict[str, list[Node]] = {}
    rest = iter(words)
    for word in rest:
        key, equals, value = word.removeprefix("--").partition("=")
        if word.partition("=")[0] in _KEPT:
            raise UnusableError(f"There is no option --{key} here. {_KEPT[f'--{key}']}")
        if not equals and word.startswith("--"):
            value = next(rest, "")
        elif not equals and "move" not in found:
            key, value = "move", word
        elif not equals:
            reason = "Write key=value, as in target=bob, and quote a value that has spaces."
            raise UnusableError(safe_line(f"{quoted(word)} has no key. {reason}"))
        found.setdefault(fold(key), []).append(value)
    return {key: values[0] if len(values) == 1 else values for key, values in found.items()}


@contextmanager
def as_options(seed: str, win: Sequence[str]) -> Iterator[None]:
    """For options that become the keys of Moves. A refusal is then wrong use of that option."""
    if not all(map(is_utf8, [seed, *win])):
        raise UnusableError("An argument is not UTF-8 text. Type it again.")
    if number := commas.doubtful_number_in([*win], ("win",)):
        raise UnusableError(f"--win: {commas.refusal(number).reason}")
    try:
        yield
    except Refusal as refusal:
        key = refusal.at[0] if refusal.at else "move"
        is_blank = refusal.reason.startswith("The value is missing")
        reason = "It is blank. Give it a value." if is_blank else refusal.reason
        lead = "No Round can be played" if key == "move" else f"--{key}"
        raise UnusableError(f"{lead}: {reason}") from None


def name_the_game(ledger: Ledger, keys: Keys) -> None:
    """At a terminal, a Move that only another Subgame has needs no `game=`."""
    move = fold(str(keys.get("move", "")))
    having = [name for name, game in ledger.games.items() if move in game.forms()]
    if having and having[0] != ledger.game(None).name:
        keys.setdefault("game", having[0])


def form_of(ledger: Ledger, keys: Keys) -> Form:
    move, game = fold(str(keys["move"])), keys.get("game")
    if move == "found":
        return Form(move, ledger.edition.titles[move], Found, _never_judged, shelleys=True)
    draft = Draft(1, move=move, game=None if game is None else str(game))
    return identify(ledger, draft, Entry(0, "", 0, "", 1, None, None))[1]


def _never_judged(_ledger: Ledger, _found: Found) -> Plan:
    raise AssertionError('The replay judges a "found" itself.')


def keys_taken(ledger: Ledger, form: Form, keys: Keys) -> dict[str, FieldInfo]:
    game = keys.get("game")
    return model_of(ledger.game(str(game) if game else None), form).keys_taken()


def _read_as_yaml(key: str, value: str) -> Node:
    """As a line of a Move file, so that what a file would be refused for is refused here too."""
    text = f"player: x\nmove: x\n{key}: {value}"
    draft = editions.newest().read("", text.encode()).drafts[0]
    if draft.fault:
        raise draft.fault
    return draft.keys[key]


def typed(ledger: Ledger, keys: Keys) -> dict[str, object]:
    """As they go into the file. A key that takes a list or further keys may be given as YAML."""
    taken = keys_taken(ledger, form_of(ledger, keys), keys)
    written: dict[str, object] = {
        key: keys[key] for key in ("player", "game", "move") if key in keys
    }
    for key, value in keys.items():
        is_compound = key in taken and get_origin(taken[key].annotation) in (tuple, dict)
        if is_compound and isinstance(value, str) and value.lstrip().startswith(("[", "{")):
            written[key] = _read_as_yaml(key, value)
        elif isinstance(value, str) and re.fullmatch("0|[1-9][0-9]{0,17}", value):
            written[key] = int(value)  # So that it stands without quotes.
        else:
            written[key] = value
    return written
