"""The types of the values in a Move, such as `Login` and `Number`.

Every YAML scalar arrives as a string. Each type has a function here that converts the string, or
raises a `Refusal`. The types themselves are at the end of the file.
"""

import datetime
import re
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator
from pydantic_core.core_schema import (
    CoreSchema,
    no_info_plain_validator_function,
    with_info_plain_validator_function,
)

from itlives.rules import limits
from itlives.rules.language import is_extended
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, one_line, quoted, suggest

T = TypeVar("T")

LOGIN = re.compile(r"@?(\w[\w-]*(?:\.[\w-]+)*(?:\[bot\])?)", re.ASCII | re.IGNORECASE)
_NUMBER = re.compile(r"\+?([0-9]+)")
_ONE_WORD = re.compile(r"[a-z][a-z0-9]*")
_SLUG = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")
_FLAGS = {"yes": True, "true": True, "no": False, "false": False}
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def scalar(value: object, limit: int) -> str:
    """Return a string with its outer spaces removed. Refuse it if it is empty or over `limit`."""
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
    """Like `text`, but keep the outer spaces."""
    text(value)
    return str(value)


def name(value: object) -> str:
    """Read a short name. Its case is kept, and each run of spaces becomes one space."""
    return one_line(scalar(value, limits.NAME))


def word(value: object) -> str:
    """Read a short name, and return it in its standard spelling."""
    return normalize(scalar(value, limits.NAME))


def one_word(value: object) -> str:
    """Read a name for formulas to use. It can't have a hyphen, which would be a minus there."""
    return _match_name(value, _ONE_WORD, "one word of letters and digits")


def slug(value: object) -> str:
    """Read a name of one or more words, and join them with hyphens."""
    return _match_name(value, _SLUG, "words of letters and digits")


def _match_name(value: object, pattern: re.Pattern[str], wanted: str) -> str:
    if not pattern.fullmatch(normalized := word(value)):
        reason = f"{quoted(str(value))} can't be a name. Use {wanted}, from a to z, a letter first."
        raise Refusal("bad-value", reason)
    return normalized


def flag(value: object) -> bool:
    if word(value) not in _FLAGS:
        raise Refusal("bad-value", f'{quoted(str(value))} is not a choice here. Use "yes" or "no".')
    return _FLAGS[word(value)]


def login(value: object) -> str:
    """Read a login, and return it in lower case and without a leading `@`."""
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
    """Read a whole number from 0 to `limits.NUMBER`."""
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
    """Read a time or a drand round, which may be larger than `limits.NUMBER`."""
    if re.fullmatch("[0-9]{1,15}", written := text(value)):
        return int(written)
    reason = f"{quoted(written)} is not a whole number of up to 15 digits. Write digits alone."
    raise Refusal("bad-value", reason)


def signed(value: object) -> int:
    """Read a whole number that may be negative."""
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
    """Read an account's id on the forge. It stays a string, since it may exceed `limits.NUMBER`."""
    written = scalar(value, limits.NAME)
    if match := _NUMBER.fullmatch(written):
        return match[1].lstrip("0") or "0"
    reason = f"{quoted(written)} is not an account's id. Write its digits, such as 583231."
    raise Refusal("bad-value", reason)


def choice_among(*choices: str) -> Callable[[object], str]:
    """Return a function that reads any spelling of one of the choices."""

    def choose(value: object) -> str:
        chosen = word(value)
        if chosen not in choices:
            reason = f"{quoted(str(value))} is not a choice here. {suggest(chosen, choices)}"
            raise Refusal("bad-value", reason)
        return chosen

    return choose


def one_of(*choices: str) -> BeforeValidator:
    """Return a validator for a `Literal` field that accepts any spelling of the choices."""
    return BeforeValidator(choice_among(*choices))


def short_for(key: str) -> BeforeValidator:
    """Return a validator that lets a plain string stand for the mapping `{key: string}`."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


class FromText:
    """Annotates a field with the function that converts its value, and with its JSON Schema.

    The schema tells editors and the Play page what to accept. The default is any string.
    Pydantic's `PlainValidator` does the same job, but it analyses the field's type every time
    a command starts.
    """

    def __init__(
        self, convert: Callable[[object], object], schema: Mapping[str, Any] | None = None
    ) -> None:
        self.convert = convert
        self.schema = schema or {"type": "string"}

    def __get_pydantic_core_schema__(self, _type: object, _handler: object) -> CoreSchema:
        return no_info_plain_validator_function(self.convert)

    def __get_pydantic_json_schema__(self, _core: object, _handler: object) -> dict[str, Any]:
        return dict(self.schema)


class Remembered(FromText):
    """Like `FromText`, with a cache. Most Moves repeat the same logins, words and numbers."""

    def __init__(self, convert: Callable[[object], object], schema: Mapping[str, Any]) -> None:
        super().__init__(convert, schema)
        self._cached = lru_cache(maxsize=4096)(convert)

    def __get_pydantic_core_schema__(self, _type: object, _handler: object) -> CoreSchema:
        convert, cached, longest = self.convert, self._cached, limits.NAME
        return no_info_plain_validator_function(
            lambda value: (cached if type(value) is str and len(value) <= longest else convert)(
                value
            )
        )


class ByLanguage(FromText):
    """Like `FromText`, but the extended language has its own function to convert the value."""

    def __init__(
        self,
        basic: Callable[[object], object],
        extended: Callable[[object], object],
        schema: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(basic, schema)
        self.convert_extended = extended

    def __get_pydantic_core_schema__(self, _type: object, _handler: object) -> CoreSchema:
        basic, extended = self.convert, self.convert_extended
        return with_info_plain_validator_function(
            lambda value, info: (extended if is_extended(info.context) else basic)(value)
        )


def hex_digits(length: int) -> FromText:
    """Return the annotation for a string of exactly `length` lower-case hex digits."""
    pattern = re.compile(f"[0-9a-f]{{{length}}}")

    def read(value: object) -> str:
        if pattern.fullmatch(written := text(value)):
            return written
        reason = f"{quoted(written)} is not {length} lower-case hex digits."
        raise Refusal("bad-value", f'{reason} Copy them again, or let "itlives" write this Move.')

    return FromText(read, {"type": "string", "pattern": f"^{pattern.pattern}$"})


def text_up_to(limit: int) -> FromText:
    return FromText(partial(scalar, limit=limit), _string_schema(limit))


def between(minimum: int, maximum: int) -> FromText:
    """Return the annotation for a whole number in a range, including both ends."""
    return Remembered(partial(number_between, minimum, maximum), _integer_schema(minimum, maximum))


def number_between(minimum: int, maximum: int, value: object) -> int:
    if not minimum <= (result := (signed if minimum < 0 else number)(value)) <= maximum:
        raise Refusal("bad-value", f"{result:,} is out of range. Use {minimum:,} to {maximum:,}.")
    return result


def as_list(value: object) -> list[Any]:
    """Wrap a single value in a list, because a list of one item may be written without a dash."""
    return value if isinstance(value, list) else [value]


def split_at_commas(value: object) -> list[object]:
    items: list[object] = []
    for item in as_list(value):
        items += item.split(",") if isinstance(item, str) else [item]
    return items


def _string_schema(max_length: int) -> dict[str, Any]:
    return {"type": "string", "minLength": 1, "maxLength": max_length}


def _integer_schema(minimum: int, maximum: int) -> dict[str, Any]:
    return {"type": "integer", "minimum": minimum, "maximum": maximum}


Text = Annotated[str, FromText(text, _string_schema(limits.TEXT))]
Verbatim = Annotated[str, FromText(verbatim, _string_schema(limits.TEXT))]
Name = Annotated[str, Remembered(name, _string_schema(limits.NAME))]
Word = Annotated[str, Remembered(word, _string_schema(limits.NAME))]
OneWord = Annotated[str, FromText(one_word, _string_schema(limits.NAME))]
Slug = Annotated[str, FromText(slug, _string_schema(limits.NAME))]
Flag = Annotated[bool, FromText(flag, {"type": "boolean"})]
Login = Annotated[str, Remembered(login, _string_schema(limits.NAME))]
Number = Annotated[int, Remembered(number, _integer_schema(0, limits.NUMBER))]
Count = Annotated[int, between(1, limits.NUMBER)]
LongNumber = Annotated[int, FromText(long_number, {"type": "integer"})]
Signed = Annotated[int, FromText(signed, {"type": "integer"})]
ForgeId = Annotated[str, FromText(forge_id, {"type": "integer"})]
Date = Annotated[str, FromText(date, {"type": "string", "format": "date"})]
Digest = Annotated[str, hex_digits(64)]

OneOrMore = Annotated[tuple[T, ...], BeforeValidator(as_list)]
"""A list. A single item may be written without a dash."""

Series = Annotated[tuple[T, ...], BeforeValidator(split_at_commas)]
"""A list of names. It may also be written as one string with commas."""
