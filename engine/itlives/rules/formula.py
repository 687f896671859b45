"""Formulas: exact integer arithmetic and conditions. A formula is never run as Python code."""

import re
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Annotated, Any

from itlives.rules import expressions, fields, functions, limits, work
from itlives.rules.names import Absent, Kind, Names, Path, Scope
from itlives.rules.parser import Parser

_UNDEFINED = (ZeroDivisionError, Absent)


@dataclass(frozen=True, slots=True)
class ParsedFormula:
    """A formula with valid syntax. After it passes `check`, evaluating it never fails."""

    text: str
    tree: expressions.Expression = field(compare=False, repr=False)
    paths: tuple[Path, ...] = field(compare=False, repr=False)
    """The names that it uses."""
    counts: tuple[expressions.Count, ...] = field(compare=False, repr=False)
    """Its calls to the game's functions, such as `wearing("wheel")`."""
    loops: tuple[functions.Loop, ...] = field(compare=False, repr=False)
    """Its outermost loops over groups."""
    size: int = field(compare=False, repr=False)
    """How many names, numbers and operators it has."""
    constant: int | None = field(compare=False, repr=False)
    """Its value if it is just a number, as most costs and amounts are. Otherwise None."""
    evaluate_as_integer: expressions.Evaluator = field(compare=False, repr=False)
    units: int = field(compare=False, repr=False)
    """The work of evaluating it once."""

    def __str__(self) -> str:
        return self.text

    @property
    def names(self) -> set[str]:
        """Every name in it, before or after a dot, and each word that a function takes."""
        words = {count.word.word for count in self.counts}
        return words.union(*self.paths)

    @property
    def divides_by_zero(self) -> bool:
        return re.search(r"/ *0+(?![0-9])", self.text) is not None

    def check(self, names: Names, kind: Kind) -> None:
        """Refuse the formula if it uses a name outside `names`, or gives another `kind`."""
        expressions.expect(kind, self.tree, names)

    def holds(self, scope: Scope) -> bool:
        """Evaluate a condition. A division by zero or an absent name makes all of it false."""
        work.spend(self.units)
        try:
            return bool(self.tree.value(scope))
        except _UNDEFINED:
            return False

    def value(self, scope: Scope) -> Any:
        """Evaluate a formula of any kind. Return None if it has no value."""
        work.spend(self.units)
        try:
            value = self.evaluate_as_integer(scope)
        except _UNDEFINED:
            return None
        return max(-limits.CEILING, min(value, limits.CEILING)) if type(value) is int else value

    def number(self, scope: Scope) -> int:
        """Evaluate a number, rounding down once at the end.

        A division by zero or an absent name makes the result 0.
        """
        if self.constant is not None:
            return self.constant
        work.spend(self.units)
        try:
            value: int = self.evaluate_as_integer(scope)
        except _UNDEFINED:
            return 0
        # Without this limit, squaring a value again and again would fill the memory.
        return value if abs(value) < limits.CEILING else limits.CEILING * (1 if value > 0 else -1)


def parse(text: str, extended: bool = False) -> ParsedFormula:
    """Parse a formula, or raise a `Refusal`.

    Short formulas are cached, because every Change reads the same ones again. Long ones are not,
    because each takes up to 100 kB.
    """
    work.spend(work.FORMULA_CHARACTER * len(text))
    return (_parse_cached if len(text) <= limits.NAME else _parse)(text, extended)


def _parse(text: str, extended: bool) -> ParsedFormula:
    parser = Parser(text, extended)
    tree = parser.formula()
    constant = tree.number if isinstance(tree, expressions.Number) else None
    paths, counts = tuple(parser.paths), tuple(parser.counts)
    units = work.formula_cost(parser.size, len(paths), text.count("/") + text.count("\u00f7"))
    loops, as_integer = tuple(parser.loops), expressions.rounded_down(tree)
    return ParsedFormula(text, tree, paths, counts, loops, parser.size, constant, as_integer, units)


_parse_cached = lru_cache(maxsize=1024)(_parse)


def _read_formula(value: object, extended: bool = False) -> ParsedFormula:
    return parse(fields.scalar(value, limits.FORMULA), extended)


def _read_path(value: object) -> Path:
    return tuple(fields.word(value).split("."))


Formula = Annotated[
    ParsedFormula,
    fields.ByLanguage(
        _read_formula,
        partial(_read_formula, extended=True),
        {"type": "string", "maxLength": limits.FORMULA},
    ),
]
"""The type of a field that holds a formula."""
Reference = Annotated[Path, fields.FromText(_read_path)]
"""The type of a field that names what an effect acts on, such as `target` or `target.gold`."""
