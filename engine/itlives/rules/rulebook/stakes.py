"""Refusing an offer that a player could make or accept without having what it takes from them."""

from collections.abc import Iterator, Sequence
from typing import Any

from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Path, without_own_prefix
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook.articles import BALANCES, MoveRule
from itlives.rules.rulebook.rulebook import Rulebook

_BRANCHES = ("then", "else_", "passed", "failed", "do")


def check_stakes(rulebook: Rulebook, move: MoveRule) -> None:
    """Refuse a `lose` or a `transfer` that takes from a side of an offer what it may not have.

    Both stop at the minimum, so that side would get its part of the deal without paying.
    """
    if not move.consent:
        return
    other = move.keys[move.consent].as_ or move.consent
    attributes = rulebook.attributes.items()
    owned = [name for name, it in attributes if it.of in ("player", "account") and it.min >= 0]
    unchecked = {(*side, name) for side in ((), (other,)) for name in (*BALANCES, *owned)}
    for requirement in move.requires:
        unchecked -= _reads(requirement.that)
    _check_effects(
        move.effects, "effects", frozenset(unchecked), frozenset((name,) for name in move.variables)
    )


def _check_effects(
    effects: Sequence[Any], at: str, unchecked: frozenset[Path], terms: frozenset[Path]
) -> None:
    """`terms` are the Move's keys, and the names that `let` has made from them."""
    for index, effect in enumerate(effects):
        with within(at, index):
            for path, amount in _takings(effect):
                # In a branch, an amount that the players did not agree on is a mere penalty.
                is_stake = at == "effects" or any(read[:1] in terms for read in amount.paths)
                if is_stake and without_own_prefix(path) in unchecked - _reads(amount):
                    raise _refusal(path, amount)
            for name, formula in getattr(effect, "let", {}).items():
                unchecked -= _reads(formula)
                if any(read[:1] in terms for read in formula.paths):
                    terms |= {(name,)}
            received = (*getattr(effect, "gain", ()), *getattr(effect, "set", ()))
            unchecked -= set(map(without_own_prefix, received))
            inner = unchecked - _reads(getattr(effect, "if_", None))
            for key in _BRANCHES:
                _check_effects(getattr(effect, key, ()), key.rstrip("_"), inner, terms)


def _takings(effect: Any) -> Iterator[tuple[Path, ParsedFormula]]:
    yield from getattr(effect, "lose", {}).items()
    if hasattr(effect, "transfer") and not effect.as_:  # With "as", the rule expects a shortfall.
        yield effect.from_, effect.transfer


def _reads(formula: ParsedFormula | None) -> set[Path]:
    return set(map(without_own_prefix, formula.paths if formula else ()))


def _refusal(path: Path, amount: ParsedFormula) -> Refusal:
    name = ".".join(path)
    reason = (
        f'A player with too little "{name}" could agree to this offer, and give only what they '
        f'have. Add "requires: {name} >= {amount}". If a part is enough, take '
        f'"min({amount}, {name})".'
    )
    return Refusal("no-effect", reason)
