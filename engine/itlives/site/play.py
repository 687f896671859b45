"""The Play page, and a seat at it for each account."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.presenter import Choice, Page
from itlives.language import fields, limits
from itlives.prospects.budget import Budget
from itlives.prospects.menu import Offer, menu
from itlives.site.addresses import PLAY, seat_address
from itlives.views import schema

Chances = Sequence[tuple[str, Fraction]]

_RANDOM = re.compile("(?<=-)[0-9a-f]{12}")
_PROSE = ("text", "reason", "win-text")


class Blank(NamedTuple):
    """A key, as a form asks for it."""

    key: str
    label: str
    control: str
    required: bool
    limits: schema.Schema
    choices: Sequence[Choice]


def pages(ledger: Ledger) -> Iterator[Page]:
    seated = sorted({*ledger.accounts, ledger.shelley})  # She may have been appointed unawares.
    played, budget = _played(ledger), Budget.at(ledger)

    def seat(login: str) -> dict[str, object]:
        return {
            "login": login,
            "seated": seated,
            "menu": lambda: menu(ledger, login, budget),  # One at a time, as each is drawn.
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


def blanks(offer: Offer) -> tuple[list[Blank], list[Blank]]:
    """The Move's own, and those that any Move may have."""
    own = [_blank(offer, key) for key in offer.model.own_keys()]
    return own, [_blank(offer, "say"), _blank(offer, "only-if")]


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
        case _ if key in offer.choices:
            control = "select"
        case {"type": "integer"}:
            control = "number"
        case {"format": "date"}:
            control = "date"
        case _:
            control = "prose" if key in _PROSE else "text"
    label = field.title or field.description or key
    return Blank(key, label, control, field.is_required(), takes, offer.choices.get(key, ()))
