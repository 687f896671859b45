"""The Play page, and a seat at it for each account."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count, groupby
from typing import NamedTuple

from itlives.core.coverage import Page
from itlives.core.ledger import Ledger
from itlives.core.offers import Choice, Composer
from itlives.core.sheet import LENGTH, Box, Sheet
from itlives.games import game_of
from itlives.language import fields, limits
from itlives.prospects.budget import Budget
from itlives.prospects.menu import Offer, menu
from itlives.site.addresses import PLAY, seat_address
from itlives.views import schema

Chances = Sequence[tuple[str, Fraction]]

_RANDOM = re.compile("(?<=-)[0-9a-f]{12}")
_OF_ANY_GAME = ("propose", "decree")
_PROSE = ("text", "reason", "win-text")


class Blank(NamedTuple):
    """A key, as a form asks for it."""

    key: str
    label: str
    control: str
    required: bool
    limits: schema.Schema
    choices: Sequence[Choice]


class Layout(NamedTuple):
    """A sheet, as a form asks for it."""

    groups: Sequence[tuple[str, str, Sequence[Box]]]
    """The boxes under each heading and note."""
    rules: dict[str, object]
    """All that the page's script needs to check and seal them."""


def pages(ledger: Ledger) -> Iterator[Page]:
    seated = sorted({*ledger.accounts, *_officials(ledger)})
    played, budget = _played(ledger), Budget.at(ledger)

    def seat(login: str) -> dict[str, object]:
        return {
            "login": login,
            "seated": seated,
            "menu": lambda: menu(ledger, login, budget),  # One at a time, as each is drawn.
            "composers": lambda: _composers(ledger, login),
            "limits": limits,
            "played": sorted(played[login] | played[None]),
        }

    names = (f"newcomer{number or ''}" for number in count())
    context = seat(next(name for name in names if name not in seated))
    context["login_pattern"] = fields.LOGIN.pattern
    yield Page(PLAY, "Play", "play/door.html", context, in_menu=True, searched=False)
    for login in seated:
        title = f"Play as {login}"
        yield Page(seat_address(login), title, "play/seat.html", seat(login), searched=False)


def _composers(ledger: Ledger, login: str) -> list[Composer]:
    found = (game_of(rules).composer(rules, login) for rules in ledger.games.values())
    return [composer for composer in found if composer]


def _officials(ledger: Ledger) -> Iterator[str]:
    """They may have been appointed unawares, and have Moves to make before they have an account."""
    yield from filter(None, (ledger.shelley, ledger.heir))
    for rules in ledger.games.values():
        yield from game_of(rules).officials(rules)


def _played(ledger: Ledger) -> dict[str | None, set[str]]:
    """The random part of each settled file's name. A refused one may belong to no account."""
    found = defaultdict[str | None, set[str]](set)
    waiting = {ticket.entry.path for ticket in ledger.queue}
    for entry in ledger.entries:
        if entry.path not in waiting:
            sender = entry.player if entry.player in ledger.accounts else None
            found[sender].update(_RANDOM.findall(entry.path))
    return found


def factored(chances: Chances) -> tuple[str, Chances]:
    """The words before a colon that they all share, if any, and the chances without them."""
    leads = {text.partition(": ")[:2] for text, _ in chances}
    if len(leads) != 1 or len(chances) == 1 or not (lead := "".join(*leads)).endswith(": "):
        return "", chances
    return lead, [(text.removeprefix(lead), chance) for text, chance in chances]


def blanks(ledger: Ledger, offer: Offer) -> tuple[list[Blank], list[Blank], Layout | None]:
    """The Move's own, those that any Move may have, and any sheet that stands for the first."""
    shared = [_blank(offer, "say"), _blank(offer, "only-if")]
    if offer.sheet:
        return [], shared, _layout(offer.sheet)
    own = [_blank(offer, key) for key in offer.model.own_keys()]
    if offer.form.name in _OF_ANY_GAME and not offer.game:
        first, *others = ledger.games.values()
        games = [Choice(game.name, shown=game.title) for game in others]
        own.append(Blank("game", f"which, if not {first.title}", "select", False, {}, games))
    return own, shared, None


def _layout(sheet: Sheet) -> Layout:
    groups = groupby(sheet.boxes, lambda box: (box.heading, box.note))
    rules: dict[str, object] = {
        "boxes": [
            {"name": box.name, "least": box.least, "most": box.most, "blank": box.blank}
            | {"title": f"{box.heading} ({box.label})" if box.heading else box.label}
            for box in sheet.boxes
        ],
        "caps": [cap._asdict() for cap in sheet.caps],
        "length": LENGTH,
        "key": sheet.key,
        "binding": sheet.binding,
        "clear": sheet.clear,
    }
    return Layout([(*about, list(boxes)) for about, boxes in groups], rules)


def _blank(offer: Offer, key: str) -> Blank:
    field, takes = offer.model.keys_taken()[key], schema.of_keys(offer.model)[key]
    match takes:
        case {"type": "array"} if key in offer.choices:
            control = "several"
        case {"type": "array", "items": {"type": _}}:
            control = "lines"
        case {"type": "array" | "object"}:
            control = "yaml"
        case _ if key in offer.cut:
            control = "suggested"
        case _ if field.is_required() and any(map(_is_described, offer.choices.get(key, ()))):
            control = "described"
        case _ if key in offer.choices:
            control = "select"
        case {"type": "integer"}:
            control = "number"
        case {"format": "date"}:
            control = "date"
        case _:
            control = "prose" if key in _PROSE else "text"
    label = field.title or field.description or key
    is_required = field.is_required() or (offer.is_grave and key in offer.choices)
    return Blank(key, label, control, is_required, takes, offer.choices.get(key, ()))


def _is_described(choice: Choice) -> bool:
    """At such length that a drop-down list would cut it short."""
    return not choice.shown and len(choice.label) > limits.NAME
