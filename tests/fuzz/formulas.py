"""Any text as a formula: parsed, checked, worked out, and held to plain arithmetic."""

import math
import re
from fractions import Fraction
from functools import cache

from fuzz import material
from fuzz.refereeing import Refereed
from itlives.games.it_lives.book import vocabulary
from itlives.games.it_lives.sight import Sight
from itlives.language import fields, limits, terms
from itlives.language.formula import parse
from itlives.language.names import NUMBER, TRUTH, Absent
from itlives.language.refusal import Refusal

BLIND, DEEPEST = 0.3, "worked-out"
SIGNS = [*terms.SUMS, *terms.PRODUCTS, *terms.COMPARISONS, "and", "or"]
ATOM = re.compile(rb"""[\w.]+(?:\("[^"]*"\))?|"[^"]*\"""")


@cache
def places():
    """The names and the scope of each sort of place where a formula can stand."""
    table = Refereed().table
    book, mary = table.rulebook, table.players["mary"]
    roles = {
        "target": "bob",
        "part": mary.creature.parts[0],
        "lot": next(iter(table.market.values())),
    }
    kinds = {"target": vocabulary.PLAYER, "part": vocabulary.WORN, "lot": vocabulary.SPARE}
    effects = vocabulary.effect_names(book, 0).adding(kinds)
    return [
        (vocabulary.player_names(book), Sight(table, "mary")),
        (vocabulary.player_names(book), Sight(table, "onlooker")),
        (vocabulary.standing_names(book), Sight(table, "mary")),
        (effects, Sight(table, "mary", roles)),
        (effects, Sight(table, "mary", dict.fromkeys(roles))),
    ]


@cache
def atoms():
    found = set()
    for names, _ in places():
        holders = {f"{n}.": names.members[k] for n, k in names.kinds.items() if k in names.members}
        for lead, own in {"": names, **holders}.items():
            found |= {lead + name for name in own.kinds}
            found |= {f'"{word}"' for kind in own.kinds.values() for word in kind.words[:3]}
            found |= {f'{lead}{f}("{kind.words[0]}")' for f, kind in own.counts.items()}
    return sorted(found)


def seeds():
    text = "\n".join([material.RULEBOOK.read_text(encoding="utf-8"), *material.examples()])
    keys = "win|only-if|if|while|that|where|requires|roll|aim|strike|gold"
    return [found.encode() for found in sorted(set(re.findall(rf"\b(?:{keys}): (.+)", text)))]


def words():
    return [*atoms(), *SIGNS, *material.SIGNS, *material.NUMBERS, "min(", "max(", "mod(", "not "]


def mutate(data, rng):
    """An operand gives way to another, or to a small formula."""
    if rng.random() < 0.05:
        return material.stretched(data, rng)
    spans = [found.span() for found in ATOM.finditer(data)]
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
    outcome = "ill-named"
    for names, scope in places():
        for kind in (NUMBER, TRUTH):
            try:
                formula.check(names, kind)
            except Refusal as refusal:
                assert refusal.reason.encode()
                continue
            try:
                plainly = value(formula.term, scope)
            except (ZeroDivisionError, Absent):
                plainly = 0
            if kind == TRUTH:
                assert formula.holds(scope) is bool(plainly)
            else:
                assert type(formula.number(scope)) is int
                capped = max(-limits.CEILING, min(math.floor(plainly), limits.CEILING))
                assert formula.number(scope) == capped
            outcome = "worked-out"
    return outcome


def value(term, scope):
    """By the manual, with none of the engine's short ways: exact, and rounded down to compare."""
    match term:
        case terms.Arithmetic(first, rest):
            found = Fraction(value(first, scope))
            for combine, operand in rest:
                found = combine(found, Fraction(value(operand, scope)))
            return found
        case terms.Comparison(first, rest):
            sides = [value(side, scope) for side in (first, *(side for _, side in rest))]
            sides = [math.floor(side) if type(side) is Fraction else side for side in sides]
            pairs = zip(rest, sides, sides[1:], strict=False)
            return all(terms.COMPARISONS[sign](left, right) for (sign, _), left, right in pairs)
        case terms.Logic(verdict, operands):
            return verdict([value(operand, scope) for operand in operands])
    return term.value(scope)
