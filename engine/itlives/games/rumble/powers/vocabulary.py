"""The names and verbs that a Power's clauses may use. `PowerContext` carries them out."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from itlives.games.rumble import constants
from itlives.rules import verbs
from itlives.rules.effects import Effect, Line
from itlives.rules.formula import ParsedFormula
from itlives.rules.glossary import Glossary
from itlives.rules.names import NUMBER, OVER_ALL, Group, Kind, Names, Path
from itlives.rules.refusal import Refusal
from itlives.rules.type_check import TypeChecker
from itlives.rules.words import join_words

CONTESTANT = Kind("a Contestant", source='Give the Power a "target", or use "each" or "pick".')

FIGURES = ("energy", "starting", "defense", "damage", "wounds", "silence", "spent", "burnt", "used")
"""The numbers that each Contestant has during a Resolution."""
RESERVED = (
    *(*FIGURES, *OVER_ALL, "round", "standing", "strength", "uses"),
    *("target", "x", "foe", "amount", "opponents", "contestants"),
)
"""The names that a Power can't give to a counter or to a value of its own."""

_FOE_ROLE = {"foe": CONTESTANT}
_ATTACK_ROLES = {**_FOE_ROLE, "amount": NUMBER}


class Step(NamedTuple):
    """A moment of a Resolution at which Powers act."""

    description: str
    settable: Collection[str] = ()
    """What a clause may change here, besides `energy`, `silence` and the Power's counters."""
    roles: Mapping[str, Kind] = {}
    """The extra names that a clause sees here."""


STEPS = {
    "use": Step("On each use", ("defense",)),
    "round": Step("Each Round", ("defense",)),
    "attack": Step("On each of the holder's attacks", ("defense", "amount"), _ATTACK_ROLES),
    "attacked": Step("On each attack on the holder", ("defense", "amount"), _ATTACK_ROLES),
    "damage": Step("When the holder is about to take damage", ("damage",)),
    "hurt": Step("For each attack that hurt the holder", (), _ATTACK_ROLES),
    "hurting": Step("For each attack with which the holder hurt someone", (), _ATTACK_ROLES),
    "end": Step("As each Round ends"),
    "defeat": Step("For each opponent who is Defeated", (), _FOE_ROLE),
}
"""The steps in the order of a Resolution, by the word that a clause gives as `on`."""

_STEPS_BEFORE_DAMAGE = ("use", "round", "attack", "attacked")
_WHY_UNAVAILABLE = {
    "target": 'Only a use, and a clause that "lasts", see the "target" of a Power that has one.',
    "x": 'Only a use, and a clause that "lasts", see it, and only if the cost is x.',
    "foe": 'Only a clause on an attack, a hurt or a Defeat has a foe. Use "each" or "pick".',
    "amount": 'Only a clause on an attack or a hurt has one. Try "on: attack".',
    "damage": 'It is worked out after the attacks. Try "on: damage", "hurt" or "end".',
}


def names_for_step(step: str, use_roles: Mapping[str, Kind], counters: Collection[str]) -> Names:
    """Return what a clause may name at one step, given the roles of its use and its counters."""
    figures = [name for name in FIGURES if name != "damage" or step not in _STEPS_BEFORE_DAMAGE]
    settable = ("energy", "silence", *STEPS[step].settable)
    contestant_names = Names(
        dict.fromkeys(figures, NUMBER), settable=[name for name in settable if name in figures]
    )
    numbers = dict.fromkeys((*figures, "round", "standing", "strength", "uses", *counters), NUMBER)
    group = Group(CONTESTANT, constants.MAX_CONTESTANTS)
    return Names(
        {**numbers, "player": CONTESTANT, **STEPS[step].roles, **use_roles},
        counts=dict.fromkeys(OVER_ALL, Kind("a number of a Contestant's", tuple(figures))),
        groups={"opponents": group, "contestants": group},
        settable=(*settable, *counters),
        members={CONTESTANT: contestant_names},
        steps=dict.fromkeys(OVER_ALL, constants.MAX_CONTESTANTS),
        hidden=_WHY_UNAVAILABLE,
        reserved=RESERVED,
    )


@dataclass
class PowerChecker(TypeChecker):
    """The type checker, with Rumble's own limits and refusals."""

    names_read: set[str] = field(default_factory=set)
    """The names in the formulas that it has checked so far."""

    def cast(self) -> None:
        super().cast()
        self.spend(constants.DIE_STEPS)

    def sentence(self, text: str | None, *at: str | int) -> None:
        if len(text or "") > constants.MAX_TELL_LENGTH:
            fix = f"Keep to {constants.MAX_TELL_LENGTH} characters."
            reason = f"This is too long for the log's sentence. {fix}"
            raise Refusal("too-long", reason, *at)
        super().sentence(text, *at)

    def formula(self, formula: ParsedFormula | None, kind: Kind, *at: str | int) -> None:
        super().formula(formula, kind, *at)
        self.names_read.update(path[-1] for path in (formula.paths if formula else ()))

    def amounts(self, amounts: Mapping[Path, ParsedFormula], at: str) -> None:
        for path in amounts:
            steps = [name for name, step in STEPS.items() if path[-1] in step.settable]
            if steps and self.names.kind_of(path) and path[-1] not in self.names.settable:
                when = join_words((f'"{step}"' for step in (f"on: {steps[0]}", *steps[1:])), "or")
                reason = f'It is too late to change "{path[-1]}". A clause can do so only {when}.'
                raise Refusal("unknown-key", reason, at, ".".join(path))
        super().amounts(amounts, at)


class Hit(verbs.BaseHit):
    """`hit: {target: 5}` adds to the holder's attack on someone, so defense can stop it.

    It works only `on: use` and `on: round`.
    """

    def check(self, checker: TypeChecker) -> None:
        if "defense" not in checker.names.settable or "amount" in checker.names.settable:
            reason = (
                'Only a clause "on: use" or "on: round" can hit. Later, change the "amount", or '
                'have the foe lose "energy".'
            )
            raise Refusal("unknown-key", reason, "hit")
        if ("player",) in self.hit:
            reason = 'Nobody attacks themselves. Name an opponent, or "lose" some "energy".'
            raise Refusal("bad-value", reason, "hit", "player")
        if list(checker.names.kinds.values()).count(CONTESTANT) == 1:  # That one is the holder.
            raise Refusal("bad-value", f"This has nobody to hit. {CONTESTANT.source}", "hit")
        self.check_targets(checker, CONTESTANT)

    def describe(self, glossary: Glossary) -> Line:
        hits = (
            f"{glossary.subject(path)} for {glossary.value(amount)}"
            for path, amount in self.hit.items()
        )
        return Line(f"hit {join_words(hits)}")


VERBS: dict[str, type[Effect]] = {
    **{name: verb for name, verb in verbs.VERBS.items() if name not in ("pay", "roll")},
    "hit": Hit,
}
