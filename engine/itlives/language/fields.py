"""The types of a Move's values. Every scalar arrives as text, and its field converts it."""

import datetime
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, TypeAdapter
from pydantic_core.core_schema import CoreSchema, no_info_plain_validator_function

from itlives.language import limits
from itlives.language.refusal import Refusal
from itlives.language.words import advice, fold, one_line, quoted

T = TypeVar("T")

LOGIN = re.compile(r"@?(\w[\w-]*(?:\.[\w-]+)*(?:\[bot\])?)", re.ASCII | re.IGNORECASE)
_NUMBER = re.compile(r"\+?([0-9]+)")
_ONE_WORD = re.compile(r"[a-z][a-z0-9]*")
_SLUG = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def scalar(value: object, limit: int) -> str:
    """One piece of text that is neither blank nor over `limit`, without its outer spaces."""
    if not isinstance(value, str):
        raise Refusal(
            "bad-value",
            "This takes one value, not a list or further keys. "
            "Put text in quotes if it starts with a bracket or holds a colon.",
        )
    text = value.strip()
    if not text:
        raise Refusal(
            "bad-value",
            "The value is missing. Write it after the colon, in quotes if it starts with #.",
        )
    if len(text) > limit:
        raise Refusal(
            "too-long", f"This is {len(text):,} characters long. Shorten it to {limit:,}."
        )
    return text


def text(value: object) -> str:
    return scalar(value, limits.TEXT)


def verbatim(value: object) -> str:
    text(value)
    return str(value)


def name(value: object) -> str:
    return one_line(scalar(value, limits.NAME))


def word(value: object) -> str:
    return fold(scalar(value, limits.NAME))


def one_word(value: object) -> str:
    """A name that formulas will use, where a hyphen would be a minus."""
    return _shaped(value, _ONE_WORD, "one word of letters and digits")


def slug(value: object) -> str:
    return _shaped(value, _SLUG, "words of letters and digits")


def _shaped(value: object, shape: re.Pattern[str], wanted: str) -> str:
    if not shape.fullmatch(folded := word(value)):
        reason = f"{quoted(str(value))} can't be a name. Use {wanted}, from a to z, a letter first."
        raise Refusal("bad-value", reason)
    return folded


def flag(value: object) -> bool:
    if word(value) not in _FLAGS:
        raise Refusal("bad-value", f'{quoted(str(value))} is not a choice here. Use "yes" or "no".')
    return _FLAGS[word(value)]


def login(value: object) -> str:
    if isinstance(value, str) and not value.strip():
        raise Refusal("bad-value", "The value is missing. Write the login after the colon.")
    written = scalar(value, limits.NAME)
    if match := LOGIN.fullmatch(written):
        return match[1].lower()
    raise Refusal(
        "bad-value",
        f"{quoted(written)} is not a login. "
        "Write the account's name on the forge: letters, digits and hyphens, with no spaces.",
    )


def number(value: object) -> int:
    written = text(value)
    match = _NUMBER.fullmatch(written)
    if not match:
        fix = "Write digits alone, " + ("with no comma." if "," in written else "such as 30.")
        raise Refusal("bad-value", f"{quoted(written)} is not a whole number from 0 up. {fix}")
    digits = match[1].lstrip("0") or "0"
    if len(digits) > len(str(limits.NUMBER)) or int(digits) > limits.NUMBER:
        raise Refusal(
            "number-too-large", f"{quoted(written)} is too large. Use {limits.NUMBER:,} or less."
        )
    return int(digits)


def long_number(value: object) -> int:
    """For a time or a round of drand's, which may pass the limit on other numbers."""
    if re.fullmatch("[0-9]{1,15}", written := text(value)):
        return int(written)
    reason = f"{quoted(written)} is not a whole number of up to 15 digits. Write digits alone."
    raise Refusal("bad-value", reason)


def signed(value: object) -> int:
    written = text(value)
    return -number(written[1:]) if written[0] == "-" else number(written)


def date(value: object) -> str:
    written = text(value)
    try:
        if _DATE.fullmatch(written):
            return datetime.date.fromisoformat(written).isoformat()
    except ValueError:
        pass
    raise Refusal(
        "bad-value",
        f"{quoted(written)} is not a real day written as YYYY-MM-DD. Write it like 2027-01-05.",
    )


def forge_id(value: object) -> str:
    """Kept as text, since a forge's numbers may pass the limit on a Move's."""
    written = scalar(value, limits.NAME)
    if match := _NUMBER.fullmatch(written):
        return match[1].lstrip("0") or "0"
    reason = f"{quoted(written)} is not an account's id. Write its digits, such as 583231."
    raise Refusal("bad-value", reason)


def one_of(*choices: str) -> BeforeValidator:
    """For a `Literal` field, so that its words are matched like any other."""

    def choose(value: object) -> str:
        chosen = word(value)
        if chosen not in choices:
            reason = f"{quoted(str(value))} is not a choice here. {advice(chosen, choices)}"
            raise Refusal("bad-value", reason)
        return chosen

    return BeforeValidator(choose)


def short_for(key: str) -> BeforeValidator:
    """For a model whose main value may be written alone."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


@dataclass(frozen=True)
class FromText:
    """A field that `convert` reads, and that editors know by `schema`.

    Pydantic's `PlainValidator` would work out both types as each command starts.
    """

    convert: Callable[[object], object]
    schema: Any = str

    def __get_pydantic_core_schema__(self, _type: object, _handler: object) -> CoreSchema:
        return no_info_plain_validator_function(self.convert)

    def __get_pydantic_json_schema__(self, _core: object, _handler: object) -> dict[str, Any]:
        return TypeAdapter(self.schema).json_schema()


def hex_digits(length: int) -> FromText:
    shape = re.compile(f"[0-9a-f]{{{length}}}")

    def read(value: object) -> str:
        if shape.fullmatch(written := text(value)):
            return written
        reason = f"{quoted(written)} is not {length} lower-case hex digits."
        raise Refusal("bad-value", f'{reason} Copy them again, or let "itlives" write this Move.')

    return FromText(read, Annotated[str, Field(pattern=f"^{shape.pattern}$")])


def between(least: int, most: int) -> FromText:
    def read(value: object) -> int:
        if not least <= (found := number(value)) <= most:
            raise Refusal("bad-value", f"{found:,} is out of range. Use {least:,} to {most:,}.")
        return found

    return FromText(read, Annotated[int, Field(ge=least, le=most)])


def listed(value: object) -> list[Any]:
    """A list of one may be written bare."""
    return value if isinstance(value, list) else [value]


def _at_commas(value: object) -> list[object]:
    items: list[object] = []
    for item in listed(value):
        items += item.split(",") if isinstance(item, str) else [item]
    return items


def _up_to(length: int) -> object:
    return Annotated[str, Field(min_length=1, max_length=length)]


Text = Annotated[str, FromText(text, _up_to(limits.TEXT))]
Verbatim = Annotated[str, FromText(verbatim, _up_to(limits.TEXT))]
Name = Annotated[str, FromText(name, _up_to(limits.NAME))]
Word = Annotated[str, FromText(word, _up_to(limits.NAME))]
OneWord = Annotated[str, FromText(one_word, _up_to(limits.NAME))]
Slug = Annotated[str, FromText(slug, _up_to(limits.NAME))]
Flag = Annotated[bool, FromText(flag, bool)]
Login = Annotated[str, FromText(login, _up_to(limits.NAME))]
Number = Annotated[int, FromText(number, Annotated[int, Field(ge=0, le=limits.NUMBER)])]
Count = Annotated[int, between(1, limits.NUMBER)]
LongNumber = Annotated[int, FromText(long_number, int)]
Signed = Annotated[int, FromText(signed, int)]
ForgeId = Annotated[str, FromText(forge_id, int)]
Date = Annotated[str, FromText(date, datetime.date)]
Digest = Annotated[str, hex_digits(64)]

OneOrMore = Annotated[tuple[T, ...], BeforeValidator(listed)]
"""A list, of which a single item may be written bare."""

Series = Annotated[tuple[T, ...], BeforeValidator(_at_commas)]
"""A list of names, which may also be written with commas alone."""
