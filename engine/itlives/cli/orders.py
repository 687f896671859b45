"""Secret orders at a terminal. They are checked and sealed here, and written nowhere else."""

from collections.abc import Iterator
from itertools import groupby

from itlives import envelopes
from itlives.cli.asking import answer, say
from itlives.cli.keys import Keys
from itlives.core.move import Move
from itlives.core.sheet import Box, Orders, Sheet
from itlives.language import fields
from itlives.language.model import Node
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, quoted, series

_NONE = "none"


def seal(sheet: Sheet, keys: Keys, ask: bool) -> None:
    """Put a seal in place of every key that is not one that all Moves have."""
    typed = {key: keys.pop(key) for key in [*keys] if key not in Move.keys_taken()}
    if not typed and not ask:
        raise Refusal("missing-key", f"No orders were given. {_usage(sheet)}")
    orders = _read(sheet, typed) if typed else _asked(sheet)
    keys.update(envelopes.sealed(sheet, orders))
    say(f"Sealed: {in_words(sheet, orders)}. Only the Scribe can read that before the reveal.")


def in_words(sheet: Sheet, orders: Orders) -> str:
    given = (box for box in sheet.boxes if box.name in orders)
    return "; ".join(f"{box.alias or box.name}: {orders[box.name]:,}" for box in given) or "nothing"


def _read(sheet: Sheet, typed: Keys) -> Orders:
    orders: dict[str, int] = {}
    for key, value in typed.items():
        for name, number in _items(sheet, key, value):
            box = _box(sheet, name)
            if box.name in orders:
                raise Refusal("bad-orders", f"{quoted(name)} is given twice. Give it once.")
            try:
                orders[box.name] = fields.number(number)
            except Refusal as refusal:
                raise refusal.under(name) from None
    return orders


def _items(sheet: Sheet, key: str, value: Node) -> Iterator[tuple[str, str]]:
    """From `defense=40`, `attack=bob:20,carol:5`, or `use=s1` for one use."""
    for each in fields.listed(value):
        for item in str(each).strip().removeprefix("{").removesuffix("}").split(","):
            name, colon, number = (part.strip() for part in item.rpartition(":"))
            if colon:
                yield f"{key} {name.removeprefix('@')}", number
            elif key == "use" and fold(number) != _NONE:
                yield f"{key} {number}", "1"
            elif fold(number) != _NONE:
                if any(box.name.startswith(f"{key} ") for box in sheet.boxes):
                    reason = f"{quoted(number)} needs a name, a colon and a number."
                    raise Refusal("bad-orders", f"{reason} {_usage(sheet)}")
                yield key, number


def _box(sheet: Sheet, name: str) -> Box:
    """Folding is the last resort, since it would confuse the logins `a-b` and `a_b`."""
    for spelt in (str.lower, fold):
        for box in sheet.boxes:
            if spelt(name) in (spelt(box.name), spelt(box.alias)):
                return box
    for box in sheet.boxes:
        if fold(name) in (fold(each.rpartition(" at ")[0]) for each in (box.name, box.alias)):
            raise Refusal("bad-orders", f'{quoted(name)} needs a target, as in "{box.name}".')
    names = [box.alias or box.name for box in sheet.boxes]
    reason = f"{quoted(name)} can't be ordered now. {advice(name, names)} {_usage(sheet)}"
    raise Refusal("bad-orders", reason)


def _usage(sheet: Sheet) -> str:
    examples: dict[str, str] = {}
    for box in sheet.boxes:
        key, _, name = box.name.partition(" ")
        value = f"{name}:{max(box.least, min(10, box.most))}".removeprefix(":")
        examples.setdefault(key, f'{key}="{value}"' if " " in value else f"{key}={value}")
    return f"Write them as in {series(examples.values())}, or {next(iter(examples))}={_NONE}."


def _asked(sheet: Sheet) -> Orders:
    say(sheet.note)
    orders: dict[str, int] = {}
    for (heading, note), boxes in groupby(sheet.boxes, lambda box: (box.heading, box.note)):
        say(f"{heading}: {note}" if note else heading)
        for box in boxes:
            orders |= _ask_for(sheet, box, orders)
    return orders


def _ask_for(sheet: Sheet, box: Box, so_far: Orders) -> Orders:
    left = sheet.caps[0].most - sheet.total(sheet.caps[0], so_far)
    while given := answer(f"  {box.label} ({left:,} left)", optional=True):
        try:
            more = {box.name: fields.number(given)}
            sheet.check({**so_far, **more})
        except Refusal as refusal:
            say(refusal.reason)
        else:
            return more
    return {}
