"""Fuzz target: any text as a formula. Its value must match a simple reference evaluator."""

import math
import re
from fractions import Fraction
from functools import cache

from fuzz import material
from fuzz.checked_game import CheckedGame
from itlives.games.it_lives.rulebook.vocabulary import ATTACHED, SPARE
from itlives.games.it_lives.scope import PlayerScope
from itlives.rules import expressions, fields, limits
from itlives.rules.formula import parse
from itlives.rules.names import NUMBER, TRUTH, Absent
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import vocabulary

BLIND, DEEPEST = 0.3, "evaluated"
SIGNS = [*expressions.SUMS, *expressions.PRODUCTS, *expressions.COMPARISONS, "and", "or"]
ATOM = re.compile(rb"""[\w.]+(?:\("[^"]*"\))?|"[^"]*\"""")


@cache
def contexts():
    """Return the names and a scope for each kind of place where a formula can be used."""
    state = CheckedGame().it_lives_state
    rulebook, mary = state.rulebook, state.players["mary"]
    roles = {
        "target": "bob",
        "part": mary.creature.parts[0],
        "lot": next(iter(state.market.values())),
    }
    kinds = {"target": vocabulary.PLAYER, "part": ATTACHED, "lot": SPARE}
    effects = vocabulary.effect_names(rulebook, {}).adding(kinds)
    return [
        (vocabulary.names_in(rulebook), PlayerScope(state, "mary")),
        (vocabulary.names_in(rulebook), PlayerScope(state, "onlooker")),
        (vocabulary.names_in(rulebook, for_bonus=True), PlayerScope(state, "mary")),
        (effects, PlayerScope(state, "mary", roles)),
        (effects, PlayerScope(state, "mary", dict.fromkeys(roles))),
    ]


@cache
def atoms():
    operands = set()
    for names, _ in contexts():
        holders = {f"{n}.": names.members[k] for n, k in names.kinds.items() if k in names.members}
        for prefix, own in {"": names, **holders}.items():
            operands |= {prefix + name for name in own.kinds}
            operands |= {f'"{word}"' for kind in own.kinds.values() for word in kind.words[:3]}
            operands |= {f'{prefix}{f}("{kind.words[0]}")' for f, kind in own.counts.items()}
    return sorted(operands)


def seeds():
    text = "\n".join([material.RULEBOOK.read_text(encoding="utf-8"), *material.examples()])
    keys = "win|only-if|if|while|that|where|requires|roll|aim|strike|gold"
    return [formula.encode() for formula in sorted(set(re.findall(rf"\b(?:{keys}): (.+)", text)))]


def words():
    return [*atoms(), *SIGNS, *material.SIGNS, *material.NUMBERS, "min(", "max(", "mod(", "not "]


def mutate(data, rng):
    """Replace one operand with another, or with a small formula."""
    if rng.random() < 0.05:
        return material.stretched(data, rng)
    spans = [match.span() for match in ATOM.finditer(data)]
    start, end = rng.choice([*spans, (0, len(data))])
    old = data[start:end].decode(errors="ignore")
    new, sign = rng.choice(rng.choice([atoms(), material.NUMBERS])), rng.choice(SIGNS)
    shapes = [new, f"{old} {sign} {new}", f"({new} {sign} {old})", f"{old} / {new}", f"-{old}"]
    shapes += [f"{rng.choice(['min', 'max', 'mod'])}({old}, {new})", f"not {old}"]
    return data[:start] + rng.choice(shapes).encode() + data[end:]


def run(data):
    try:
        formula = parse(fields.scalar(data.decode(errors="ignore"), limits.FORMULA))
    except Refusal as refusal:
        assert refusal.reason.encode()
        return refusal.code
    outcome = "type-error"
    for names, scope in contexts():
        for kind in (NUMBER, TRUTH):
            try:
                formula.check(names, kind)
            except Refusal as refusal:
                assert refusal.reason.encode()
                continue
            try:
                expected = reference_value(formula.tree, scope)
            except (ZeroDivisionError, Absent):
                expected = 0
            if kind == TRUTH:
                assert formula.holds(scope) is bool(expected)
            else:
                assert type(formula.number(scope)) is int
                capped = max(-limits.CEILING, min(math.floor(expected), limits.CEILING))
                assert formula.number(scope) == capped
            outcome = "evaluated"
    return outcome


def reference_value(expression, scope):
    """Evaluate as the manual says, with exact fractions and none of the engine's fast paths."""
    match expression:
        case expressions.Arithmetic(first, rest):
            result = Fraction(reference_value(first, scope))
            for combine, operand in rest:
                result = combine(result, Fraction(reference_value(operand, scope)))
            return result
        case expressions.Comparison(first, rest):
            sides = [reference_value(side, scope) for side in (first, *(side for _, side in rest))]
            sides = [math.floor(side) if type(side) is Fraction else side for side in sides]
            pairs = zip(rest, sides, sides[1:], strict=False)
            return all(
                expressions.COMPARISONS[sign](left, right) for (sign, _), left, right in pairs
            )
        case expressions.Logic(verdict, operands):
            return verdict([reference_value(operand, scope) for operand in operands])
    return expression.value(scope)
