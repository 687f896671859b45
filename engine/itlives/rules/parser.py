"""Parsing the text of a formula into a tree of expressions.

Python's own parser is not used. What a ledger accepts must not depend on the Python version, and
`010` must mean ten, as it does everywhere else in a Move.
"""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from itlives.rules import expressions, fields, functions, limits
from itlives.rules.expressions import Expression, bad_formula
from itlives.rules.names import Path
from itlives.rules.refusal import Refusal
from itlives.rules.words import normalize, quoted

_TYPOGRAPHY = str.maketrans(
    {"\u2264": "<=", "\u2265": ">=", "\u2260": "!=", "\u00d7": "*", "\u00f7": "/"}
    | dict.fromkeys("\u2212\u2013", "-")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | {"\u03a3": "\u03c3"}  # lower() of a sigma depends on the letters around it and on Python.
)
_NAME = re.compile(r"[a-z]\w*(?:\.[a-z]\w*)*", re.ASCII)
_TOKEN = re.compile(rf"""{_NAME.pattern}|\d[\w.]*|"[^"]*"|'[^']*'|[<>=!]=|\S""", re.ASCII)
_BUILT_IN_FUNCTIONS: dict[str, Callable[[Any, Any], Any]] = {
    "min": min,
    "max": max,
    "mod": operator.mod,
}
_HINTS = {
    "%|mod": "For 10%, write * 10 / 100, and for a remainder, mod(a, b).",
    "x": "Multiply with *.",
    ",": 'Write a number with no comma, as in 1000. Join two conditions with "and" or "or".',
    r"[0-9]*\.[0-9]*": "Write a fraction, such as 1 / 10.",
    expressions.DICE.pattern: expressions.NO_DICE,
    r"(?!and$|or$|not$)[a-z]+|'": expressions.QUOTE_WORDS,
}
"""Advice for an unexpected token, by a pattern that matches the token."""
_END = ""


class Parser:
    """A recursive descent parser, with one method for each level of precedence, lowest first.

    While it parses, it collects the names, the calls to game functions and the loops.
    """

    def __init__(self, text: str, extended: bool = False) -> None:
        # The tokens are reversed, so the next one is always the last in the list.
        self._tokens = [_END, *reversed(_TOKEN.findall(text.translate(_TYPOGRAPHY).lower()))]
        self._depth = 0
        self.size = len(self._tokens) - 1
        self.paths: list[Path] = []
        self.counts: list[expressions.Count] = []
        self.loops: list[functions.Loop] = []
        self._is_extended = extended

    def formula(self) -> Expression:
        """Parse the whole text, or raise a `Refusal`."""
        expression = self._or()
        self._expect(_END, 'a sign such as + or >=, or "and" or "or"')
        return expression

    def _or(self) -> Expression:
        operands = self._separated("or", self._and)
        return self._logic(any, operands) if len(operands) > 1 else operands[0]

    def _and(self) -> Expression:
        operands = self._separated("and", self._not)
        return self._logic(all, operands) if len(operands) > 1 else operands[0]

    def _not(self) -> Expression:
        if self._accept("not"):
            return self._logic(expressions.none, (self._nested(self._not),))
        return self._comparison()

    def _comparison(self) -> Expression:
        first, rest = self._sum(), []
        if self._is_extended and self._tokens[-1] in ("is", "in", "not"):
            return self._test_of(first)
        while self._tokens[-1] in expressions.COMPARISONS:
            rest.append((self._tokens.pop(), self._sum()))
        return expressions.Comparison(first, tuple(rest)) if rest else first

    def _test_of(self, subject: Expression) -> Expression:
        """Parse the rest of `card is trump` or `card in hand`, with or without a `not`."""
        test: Expression
        if self._accept("is"):
            is_negated, tag = self._accept("not"), self._tokens[-1]
            if not isinstance(subject, expressions.Name):
                raise bad_formula('"is" tests a template or a tag. Compare anything else with ==.')
            tag = self._tokens.pop()[1:-1] if _is_quoted(tag) else self._name("a template or a tag")
            test = functions.Tagged(subject.path, normalize(tag))
        else:
            is_negated = self._accept("not")
            self._expect("in", '"in"')
            test = functions.Membership(subject, self._path(self._name("a group")))
            body = functions.Tally([], [], [])
            self.loops.append(functions.Loop("count", "", test.group, None, None, body))
        return self._logic(expressions.none, (test,)) if is_negated else test

    def _sum(self) -> Expression:
        return self._arithmetic(expressions.SUMS, self._product)

    def _product(self) -> Expression:
        return self._arithmetic(expressions.PRODUCTS, self._operand)

    def _operand(self) -> Expression:
        token = self._tokens[-1]
        if token in expressions.SUMS:
            combine = expressions.SUMS[self._tokens.pop()]
            return expressions.Arithmetic(
                expressions.Number(0), ((combine, self._nested(self._operand)),)
            )
        if self._accept("("):
            inner = self._nested(self._or)
            self._expect(")", "a closing bracket")
            return inner
        if token.isascii() and token.isdigit():
            return expressions.Number(fields.number(self._tokens.pop()))
        if _is_quoted(token):
            return expressions.Word(normalize(self._tokens.pop()[1:-1]))
        if not _NAME.fullmatch(token) or token in ("and", "or", "not"):
            raise self._unexpected("a whole number, a name or an opening bracket")
        self._tokens.pop()
        if self._accept("("):
            return self._call(token)
        return expressions.Name(self._path(token))

    def _call(self, name: str) -> Expression:
        call: Expression
        if self._is_extended and (extended := self._extended_call(name)):
            call = extended
        elif name in _BUILT_IN_FUNCTIONS:
            first, *rest = self._separated(",", lambda: self._nested(self._sum))
            call = expressions.Arithmetic(
                first, tuple((_BUILT_IN_FUNCTIONS[name], expression) for expression in rest)
            )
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
        self._expect(")", "a closing bracket")
        return call

    def _extended_call(self, name: str) -> Expression | None:
        if name in functions.OF_ONE_NUMBER:
            return functions.Call(name, self._nested(self._sum))
        if name == "bytes":
            return functions.Bytes(self._nested(self._sum))
        if name == "if":
            arguments = self._separated(",", lambda: self._nested(self._or))
            if len(arguments) != 3:
                raise bad_formula(
                    "if takes a condition and two numbers, as in if(gold > 5, 1, 0). "
                    "Between braces or square brackets, put the formula in quotes."
                )
            return functions.Conditional(expressions.Test(arguments[0]), *arguments[1:])
        is_of_one_name = self._tokens[-2:-1] == [")"]  # As in `highest(gold)`.
        if name == "count" or (name in functions.OVER_A_GROUP and not is_of_one_name):
            return self._loop(name)
        return None

    def _loop(self, function: str) -> Expression:
        starts = (len(self.paths), len(self.counts), len(self.loops), len(self._tokens))
        number, member = None, ""
        if function != "count":
            number = self._nested(self._sum)
            self._expect("for", f'"for", as in {function}(card.rank for card in hand)')
        if number or self._tokens[-2:-1] == ["in"]:
            member = normalize(self._name("a name for each member"))
            self._expect("in", '"in" and a group')
        group = self._path(self._name("a group"))
        where = self._nested(self._or) if member and self._accept("where") else None
        paths, counts, loops, tokens = starts
        size = tokens - len(self._tokens)
        body = functions.Tally(self.paths[paths:], self.counts[counts:], self.loops[loops:], size)
        self.loops[loops:] = [functions.Loop(function, member, group, where, number, body)]
        return self.loops[-1]

    def _logic(self, combine: Callable[..., bool], operands: tuple[Expression, ...]) -> Expression:
        if self._is_extended:
            operands = tuple(map(expressions.Test, operands))
        return expressions.Logic(combine, operands)

    def _name(self, wanted: str) -> str:
        if not _NAME.fullmatch(self._tokens[-1]):
            raise self._unexpected(wanted)
        return self._tokens.pop()

    def _count(self, function: str, word: str) -> Expression:
        self.counts.append(
            expressions.Count(self._path(function), expressions.Word(normalize(word)))
        )
        return self.counts[-1]

    def _path(self, name: str) -> Path:
        self.paths.append(tuple(normalize(name).split(".")))
        return self.paths[-1]

    def _arithmetic(
        self, operators: Mapping[str, Any], parse_operand: Callable[[], Expression]
    ) -> Expression:
        first, rest = parse_operand(), []
        while self._tokens[-1] in operators:
            rest.append((operators[self._tokens.pop()], parse_operand()))
        return expressions.Arithmetic(first, tuple(rest)) if rest else first

    def _separated(
        self, separator: str, parse_item: Callable[[], Expression]
    ) -> tuple[Expression, ...]:
        items = [parse_item()]
        while self._accept(separator):
            items.append(parse_item())
        return tuple(items)

    def _nested(self, parse: Callable[[], Expression]) -> Expression:
        self._depth += 1
        if self._depth > limits.NESTING:
            reason = f"The formula nests more than {limits.NESTING} deep. Use fewer brackets."
            raise Refusal("too-deep", reason)
        expression = parse()
        self._depth -= 1
        return expression

    def _accept(self, token: str) -> bool:
        """Consume the next token if it is `token`, and return whether it was."""
        if self._tokens[-1] != token:
            return False
        self._tokens.pop()
        return True

    def _expect(self, token: str, wanted: str) -> None:
        if not self._accept(token):
            raise self._unexpected(wanted)

    def _unexpected(self, wanted: str) -> Refusal:
        token = self._tokens[-1]
        problem = f"has {quoted(token)}" if token else "ends"
        hint = next((hint for pattern, hint in _HINTS.items() if re.fullmatch(pattern, token)), "")
        return bad_formula(f"The formula {problem} where it needs {wanted}. {hint}".rstrip())


def _is_quoted(token: str) -> bool:
    return len(token) > 1 and token[0] in "\"'"
