"""The Play page, and a seat at it for each account."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from itlives.core.ledger import Ledger
from itlives.core.move import Move
from itlives.core.presenter import Choice, Page
from itlives.language import fields, limits
from itlives.prospects.menu import Offer, menu
from itlives.site.addresses import PLAY, seat_address
from itlives.views import schema

_LAST_FILES = 20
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
    files = defaultdict[str | None, dict[str, None]](dict)
    for entry in ledger.entries:
        files[entry.player][entry.path] = None

    def seat(login: str) -> dict[str, object]:
        return {
            "login": login,
            "menu": lambda: menu(ledger, login),  # One at a time, as each page is drawn.
            "blanks": blanks,
            "limits": limits,
            "landed": list(files[login])[-_LAST_FILES:],
        }

    names = (f"newcomer{number or ''}" for number in count())
    newcomer = next(name for name in names if name not in ledger.accounts)
    context = seat(newcomer) | {"login_pattern": fields.LOGIN.pattern}
    yield Page(PLAY, "Play", "play/door.html", context, in_menu=True, searched=False)
    for login in ledger.accounts:
        title = f"Play as {login}"
        yield Page(seat_address(login), title, "play/seat.html", seat(login), searched=False)


def blanks(offer: Offer) -> tuple[list[Blank], list[Blank]]:
    """The Move's own, and those that any Move may have."""
    found = {key: _blank(offer, key) for key in offer.model.keys_taken()}
    own = [blank for key, blank in found.items() if key not in Move.keys_taken()]
    return own, [found["say"], found["only-if"]]


def _blank(offer: Offer, key: str) -> Blank:
    field, takes = offer.model.keys_taken()[key], schema.of_keys(offer.model)[key]
    match takes:
        case {"type": "array"} if key in offer.choices:
            control = "several"
        case {"type": "array", "items": {"type": _}}:
            control = "lines"
        case {"type": "array" | "object"}:
            control = "yaml"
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
