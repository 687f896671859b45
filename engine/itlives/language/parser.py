"""From the text of a formula to its terms.

Python's own parser is not used: what a ledger accepts must not vary with the Python version,
and `010` must be ten here as it is everywhere else in a Move.
"""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from itlives.language import fields, limits, terms
from itlives.language.names import Path
from itlives.language.refusal import Refusal
from itlives.language.terms import Term, bad_formula
from itlives.language.words import fold, quoted

_TYPOGRAPHY = str.maketrans(
    {"\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\u00d7": "*", "\u00f7": "/"}
    | dict.fromkeys("\u2212\u2013", "-")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | {"\u03a3": "\u03c3"}  # Or lower() would go by its neighbours, as each Python knows them.
)
_NAME = re.compile(r"[a-z]\w*(?:\.[a-z]\w*)*", re.ASCII)
_TOKEN = re.compile(rf"""{_NAME.pattern}|\d[\w.]*|"[^"]*"|'[^']*'|[<>=!]=|\S""", re.ASCII)
_FOLDS: dict[str, Callable[[Any, Any], Any]] = {"min": min, "max": max, "mod": operator.mod}
_HINTS = {
    "%|mod": "For 10%, write * 10 / 100, and for a remainder, mod(a, b).",
    "x": "Multiply with *.",
    ",": 'Write a number with no comma, as in 1000. Join two conditions with "and" or "or".',
    r"[0-9]*\.[0-9]*": "Write a fraction, such as 1 / 10.",
    terms.DICE.pattern: terms.NO_DICE,
    r"(?!and$|or$|not$)[a-z]+|'": terms.QUOTE_WORDS,
}
"""By the token that was not expected."""
_END = ""


class Parser:
    """Recursive descent, with a method for each level of binding, the loosest first."""

    def __init__(self, text: str) -> None:
        self._tokens = [_END, *reversed(_TOKEN.findall(text.translate(_TYPOGRAPHY).lower()))]
        self._depth = 0
        self.size = len(self._tokens) - 1
        self.paths: list[Path] = []
        self.counts: list[terms.Count] = []

    def formula(self) -> Term:
        term = self._either()
        self._need(_END, 'a sign such as + or >=, or "and" or "or"')
        return term

    def _either(self) -> Term:
        found = self._separated("or", self._both)
        return terms.Logic(any, found) if len(found) > 1 else found[0]

    def _both(self) -> Term:
        found = self._separated("and", self._denial)
        return terms.Logic(all, found) if len(found) > 1 else found[0]

    def _denial(self) -> Term:
        if self._accept("not"):
            return terms.Logic(terms.none, (self._nested(self._denial),))
        return self._comparison()

    def _comparison(self) -> Term:
        first, rest = self._sum(), []
        while self._tokens[-1] in terms.COMPARISONS:
            rest.append((self._tokens.pop(), self._sum()))
        return terms.Comparison(first, tuple(rest)) if rest else first

    def _sum(self) -> Term:
        return self._arithmetic(terms.SUMS, self._product)

    def _product(self) -> Term:
        return self._arithmetic(terms.PRODUCTS, self._operand)

    def _operand(self) -> Term:
        token = self._tokens[-1]
        if token in terms.SUMS:
            sign = terms.SUMS[self._tokens.pop()]
            return terms.Arithmetic(terms.Number(0), ((sign, self._nested(self._operand)),))
        if self._accept("("):
            inner = self._nested(self._either)
            self._need(")", "a closing bracket")
            return inner
        if token.isascii() and token.isdigit():
            return terms.Number(fields.number(self._tokens.pop()))
        if _is_quoted(token):
            return terms.Word(fold(self._tokens.pop()[1:-1]))
        if not _NAME.fullmatch(token) or token in ("and", "or", "not"):
            raise self._unexpected("a whole number, a name or an opening bracket")
        self._tokens.pop()
        if self._accept("("):
            return self._call(token)
        return terms.Name(self._path(token))

    def _call(self, name: str) -> Term:
        call: Term
        if name in _FOLDS:
            first, *rest = self._separated(",", lambda: self._nested(self._sum))
            call = terms.Arithmetic(first, tuple((_FOLDS[name], term) for term in rest))
            if not rest and self._tokens[-1] == _END:
                raise bad_formula(
                    "The formula ends before its closing bracket. "
                    "Between braces or square brackets, put one that holds a comma in quotes."
                )
            if name == "mod" and len(rest) != 1:
                raise bad_formula("mod takes two numbers, as in mod(ndays, 3).")
        elif _is_quoted(self._tokens[-1]):
            call = self._count(name, self._tokens.pop()[1:-1])
        elif _NAME.fullmatch(self._tokens[-1]) and self._tokens[-2] == ")":
            call = self._count(name, self._tokens.pop())
        else:
            raise bad_formula(
                f"{quoted(name)} can't be called like that. Use min(a, b), max(a, b), mod(a, b), "
                'or a function of one name in quotes, as in has("wooden leg").'
            )
        self._need(")", "a closing bracket")
        return call

    def _count(self, function: str, word: str) -> Term:
        self.counts.append(terms.Count(self._path(function), terms.Word(fold(word))))
        return self.counts[-1]

    def _path(self, name: str) -> Path:
        self.paths.append(tuple(fold(name).split(".")))
        return self.paths[-1]

    def _arithmetic(self, signs: Mapping[str, Any], operand: Callable[[], Term]) -> Term:
        first, rest = operand(), []
        while self._tokens[-1] in signs:
            rest.append((signs[self._tokens.pop()], operand()))
        return terms.Arithmetic(first, tuple(rest)) if rest else first

    def _separated(self, separator: str, item: Callable[[], Term]) -> tuple[Term, ...]:
        found = [item()]
        while self._accept(separator):
            found.append(item())
        return tuple(found)

    def _nested(self, inner: Callable[[], Term]) -> Term:
        self._depth += 1
        if self._depth > limits.NESTING:
            reason = f"The formula nests more than {limits.NESTING} deep. Use fewer brackets."
            raise Refusal("too-deep", reason)
        term = inner()
        self._depth -= 1
        return term

    def _accept(self, token: str) -> bool:
        if self._tokens[-1] != token:
            return False
        self._tokens.pop()
        return True

    def _need(self, token: str, wanted: str) -> None:
        if not self._accept(token):
            raise self._unexpected(wanted)

    def _unexpected(self, wanted: str) -> Refusal:
        token = self._tokens[-1]
        found = f"has {quoted(token)}" if token else "ends"
        hint = next((hint for shape, hint in _HINTS.items() if re.fullmatch(shape, token)), "")
        return bad_formula(f"The formula {found} where it needs {wanted}. {hint}".rstrip())


def _is_quoted(token: str) -> bool:
    return len(token) > 1 and token[0] in "\"'"
