"""Formulas: exact whole-number arithmetic and conditions, which are never run as code."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from itlives.language import fields, limits, terms, work
from itlives.language.names import Absent, Kind, Names, Path, Scope
from itlives.language.parser import Parser

_UNDEFINED = (ZeroDivisionError, Absent)


@dataclass(frozen=True, slots=True)
class Parsed:
    """A formula whose syntax is sound. Once it passes `check`, working it out never fails."""

    text: str
    term: terms.Term = field(compare=False, repr=False)
    paths: tuple[Path, ...] = field(compare=False, repr=False)
    counts: tuple[terms.Count, ...] = field(compare=False, repr=False)
    size: int = field(compare=False, repr=False)
    """How many names, numbers and signs it has."""
    constant: int | None = field(compare=False, repr=False)
    """Where it is a bare number, as most costs and amounts are."""
    rounded: terms.Value = field(compare=False, repr=False)
    units: int = field(compare=False, repr=False)
    """The work of working it out once."""

    def __str__(self) -> str:
        return self.text

    @property
    def shown(self) -> str:
        """In a published rule: a bare number as it is, and anything else as code."""
        return f"`{self.text}`" if self.constant is None else f"{self.constant:,}"

    def check(self, names: Names, kind: Kind) -> None:
        """Refuse a formula that uses other `names` than these, or gives another `kind`."""
        terms.expect(kind, self.term, names)

    def holds(self, scope: Scope) -> bool:
        """Dividing by zero, or naming what is absent, makes the whole condition false."""
        work.spend(self.units)
        try:
            return bool(self.term.value(scope))
        except _UNDEFINED:
            return False

    def number(self, scope: Scope) -> int:
        """The value, rounded down once at its end. It is 0 where a condition would be false."""
        if self.constant is not None:
            return self.constant
        work.spend(self.units)
        try:
            value: int = self.rounded(scope)
        except _UNDEFINED:
            return 0
        # Or a value that is named, squared and named again would soon fill the memory.
        return value if abs(value) < limits.CEILING else limits.CEILING * (1 if value > 0 else -1)


def parse(text: str) -> Parsed:
    """Only short formulas are kept, since a long one takes up to 100 kB."""
    work.spend(work.FORMULA_CHARACTER * len(text))
    return _parse_short(text) if len(text) <= limits.NAME else _parse(text)


def _parse(text: str) -> Parsed:
    parser = Parser(text)
    term = parser.formula()
    constant = term.number if isinstance(term, terms.Number) else None
    paths, counts = tuple(parser.paths), tuple(parser.counts)
    units = work.formula_cost(parser.size, len(paths), text.count("/") + text.count("\u00f7"))
    return Parsed(text, term, paths, counts, parser.size, constant, terms.rounded_down(term), units)


_parse_short = lru_cache(maxsize=1024)(_parse)


def _formula(value: object) -> Parsed:
    return parse(fields.scalar(value, limits.FORMULA))


def _path(value: object) -> Path:
    return tuple(fields.word(value).split("."))


Formula = Annotated[
    Parsed, fields.FromText(_formula, Annotated[str, Field(max_length=limits.FORMULA)])
]
Reference = Annotated[Path, fields.FromText(_path)]
"""A bare name, such as `target` or `target.gold`, for an effect to act on."""
