"""Describes the HTML form for a Move. `site_templates/play/forms.html` draws it."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from itlives.games.base.previewer import Choice
from itlives.ledger.order_sheet import LENGTH, Box, Sheet
from itlives.ledger.state import Ledger
from itlives.preview import schema
from itlives.preview.menu import Offer
from itlives.rules import limits

Chances = Sequence[tuple[str, Fraction]]

_MOVES_FOR_ANY_GAME = ("propose", "decree", "offer-prize")
_PROSE_KEYS = ("text", "reason", "win-text")


class FormField(NamedTuple):
    """The input for one key of a Move."""

    key: str
    label: str
    control: str
    """The kind of input, such as `select` or `number`."""
    required: bool
    limits: schema.Schema
    choices: Sequence[Choice]


class SheetLayout(NamedTuple):
    """The inputs for a sheet of sealed orders."""

    groups: Sequence[tuple[str, str, Sequence[Box]]]
    """Each group is a heading, a note and the boxes under them."""
    rules: dict[str, object]
    """All that the page's script needs to check the orders and seal them."""


class MoveForm(NamedTuple):
    own_fields: Sequence[FormField]
    common_fields: Sequence[FormField]
    """The fields for the keys that any Move may have."""
    sheet: SheetLayout | None = None
    """A Move with sealed orders has this instead of its own fields."""
    envelope: dict[str, object] | None = None
    """For a Move that is sent inside a seal, all that the page's script needs to seal it."""


def build_form(ledger: Ledger, offer: Offer) -> MoveForm:
    common_fields = [_build_field(offer, "say"), _build_field(offer, "only-if")]
    if offer.sheet:
        return MoveForm([], common_fields, _lay_out_sheet(offer.sheet))
    if offer.move_type.name == "propose" and "repeals" in offer.model.own_keys():
        offer = offer._replace(choices={"repeals": _repealable(ledger), **offer.choices})
    own_fields = [_build_field(offer, key) for key in offer.model.own_keys()]
    if offer.move_type.name in _MOVES_FOR_ANY_GAME and not offer.game:
        first, *others = ledger.games.values()
        label = f"which, if not {first.title}"
        games = [
            Choice(game.name, shown=game.title)
            for game in others
            if not game.is_closed
            if game is not ledger.legislature or offer.move_type.name != "offer-prize"
        ]
        own_fields.append(FormField("game", label, "select", False, {}, games))
    envelope = offer.envelope._asdict() | {"length": LENGTH} if offer.envelope else None
    return MoveForm(own_fields, common_fields, envelope=envelope)


def split_common_prefix(chances: Chances) -> tuple[str, Chances]:
    """If several outcomes all start with the same "words: ", return that and the rest of each.

    Otherwise return an empty prefix and the outcomes as they are.
    """
    prefixes = {"".join(text.partition(": ")[:2]) for text, _ in chances}
    if len(prefixes) != 1 or len(chances) == 1 or not (prefix := prefixes.pop()).endswith(": "):
        return "", chances
    return prefix, [(text.removeprefix(prefix), chance) for text, chance in chances]


def _repealable(ledger: Ledger) -> list[Choice]:
    """Return the Changes that are in force, newest first."""
    undone = ledger.slab.repeals_in_force()
    return [
        Choice(change.id, change.title[: limits.NAME])
        for change in reversed(ledger.slab.values())
        if change.status == "applied" and change.id not in undone
    ]


def _lay_out_sheet(sheet: Sheet) -> SheetLayout:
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
    return SheetLayout([(heading, note, list(boxes)) for (heading, note), boxes in groups], rules)


def _build_field(offer: Offer, key: str) -> FormField:
    field, key_schema = offer.model.known_keys()[key], schema.key_schemas(offer.model)[key]
    choices = offer.choices.get(key, ())
    if run := offer.ranges.get(key):
        key_schema = {**key_schema, "minimum": run[0], "maximum": run[-1]}
    match key_schema:
        case {"type": "array"} if key in offer.choices:
            control = "several"
        case {"type": "array", "items": {"type": _}}:
            control = "lines"
        case {"type": "array" | "object"}:
            control = "yaml"
        case _ if key in offer.truncated_keys:
            control = "suggested"
        case _ if field.is_required() and any(map(_is_too_long_for_select, choices)):
            control = "described"
        case _ if key in offer.choices:
            control = "select"
        case {"type": "integer"}:
            control = "number"
        case {"format": "date"}:
            control = "date"
        case _:
            control = "prose" if key in _PROSE_KEYS else "text"
    label = field.title or field.description or key
    is_required = field.is_required() or (offer.needs_confirmation and key in offer.choices)
    return FormField(key, label, control, is_required, key_schema, choices)


def _is_too_long_for_select(choice: Choice) -> bool:
    return not choice.shown and len(choice.label) > limits.NAME
