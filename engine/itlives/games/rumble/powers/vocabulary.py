"""What a Power's clauses may name and do. `scene.py` gives the names their values."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from itlives.games.rumble import terms
from itlives.language import verbs
from itlives.language.effects import Effect, Glossary, Line
from itlives.language.formula import Parsed
from itlives.language.names import NUMBER, OVER_ALL, Group, Kind, Names, Path
from itlives.language.refusal import Refusal
from itlives.language.survey import Survey
from itlives.language.words import series

CONTESTANT = Kind("a Contestant", source='Give the Power a "target", or use "each" or "pick".')

FIGURES = ("energy", "starting", "defense", "damage", "wounds", "silence", "spent", "burnt", "used")
"""Each Contestant has these."""
RESERVED = (
    *(*FIGURES, *OVER_ALL, "round", "standing", "strength", "uses"),
    *("target", "x", "foe", "amount", "opponents", "contestants"),
)

_FOE = {"foe": CONTESTANT}
_ATTACK = {**_FOE, "amount": NUMBER}


class Step(NamedTuple):
    """A moment of a Resolution at which Powers act."""

    words: str
    settable: Collection[str] = ()
    """Beside `energy`, `silence` and the Power's counters."""
    roles: Mapping[str, Kind] = {}


STEPS = {
    "use": Step("On each use", ("defense",)),
    "round": Step("Each Round", ("defense",)),
    "attack": Step("On each of the holder's attacks", ("defense", "amount"), _ATTACK),
    "attacked": Step("On each attack on the holder", ("defense", "amount"), _ATTACK),
    "damage": Step("When the holder is about to take damage", ("damage",)),
    "hurt": Step("For each attack that hurt the holder", (), _ATTACK),
    "hurting": Step("For each attack with which the holder hurt someone", (), _ATTACK),
    "end": Step("As each Round ends"),
    "defeat": Step("For each opponent who is Defeated", (), _FOE),
}
"""In their order."""

BEFORE_THE_ATTACKS = ("use", "round")
_BEFORE_THE_DAMAGE = (*BEFORE_THE_ATTACKS, "attack", "attacked")
_HIDDEN = {
    "target": 'Only a use, and a clause that "lasts", see the "target" of a Power that has one.',
    "x": 'Only a use, and a clause that "lasts", see it, and only if the cost is x.',
    "foe": 'Only a clause on an attack, a hurt or a Defeat has a foe. Use "each" or "pick".',
    "amount": 'Only a clause on an attack or a hurt has one. Try "on: attack".',
    "damage": 'It is worked out after the attacks. Try "on: damage", "hurt" or "end".',
}


def names_on(step: str, of_the_use: Mapping[str, Kind], counters: Collection[str]) -> Names:
    figures = [name for name in FIGURES if name != "damage" or step not in _BEFORE_THE_DAMAGE]
    settable = ("energy", "silence", *STEPS[step].settable)
    contestant = Names(
        dict.fromkeys(figures, NUMBER), settable=[name for name in settable if name in figures]
    )
    numbers = dict.fromkeys((*figures, "round", "standing", "strength", "uses", *counters), NUMBER)
    crowd = Group(CONTESTANT, terms.CONTESTANTS)
    return Names(
        {**numbers, "player": CONTESTANT, **STEPS[step].roles, **of_the_use},
        counts=dict.fromkeys(OVER_ALL, Kind("a number of a Contestant's", tuple(figures))),
        groups={"opponents": crowd, "contestants": crowd},
        settable=(*settable, *counters),
        members={CONTESTANT: contestant},
        steps=dict.fromkeys(OVER_ALL, terms.CONTESTANTS),
        hidden=_HIDDEN,
        reserved=RESERVED,
    )


@dataclass
class PowerSurvey(Survey):
    named: set[str] = field(default_factory=set)
    """By the formulas so far."""

    def cast(self) -> None:
        super().cast()
        self.spend(terms.DIE_STEPS)

    def sentence(self, text: str | None, *at: str | int) -> None:
        if len(text or "") > terms.TELLING:
            reason = f"It goes into the log's sentence. Keep to {terms.TELLING} characters."
            raise Refusal("too-long", reason, *at)
        super().sentence(text, *at)

    def formula(self, formula: Parsed | None, kind: Kind, *at: str | int) -> None:
        super().formula(formula, kind, *at)
        self.named.update(path[-1] for path in (formula.paths if formula else ()))

    def amounts(self, amounts: Mapping[Path, Parsed], at: str) -> None:
        for path in amounts:
            steps = [name for name, step in STEPS.items() if path[-1] in step.settable]
            if steps and self.names.kind_of(path) and path[-1] not in self.names.settable:
                when = series((f'"{each}"' for each in (f"on: {steps[0]}", *steps[1:])), "or")
                reason = f'It is too late to change "{path[-1]}". A clause can do so only {when}.'
                raise Refusal("unknown-key", reason, at, ".".join(path))
        super().amounts(amounts, at)


class Hit(verbs.Hitting):
    """Adds to the holder's attack on someone, so defense can stop it."""

    def survey(self, survey: Survey) -> None:
        if "defense" not in survey.names.settable or "amount" in survey.names.settable:
            reason = (
                'Only a clause "on: use" or "on: round" can hit. Later, change the "amount", or '
                'have the foe lose "energy".'
            )
            raise Refusal("unknown-key", reason, "hit")
        if ("player",) in self.hit:
            reason = 'Nobody attacks themselves. Name an opponent, or "lose" some "energy".'
            raise Refusal("bad-value", reason, "hit", "player")
        if list(survey.names.kinds.values()).count(CONTESTANT) == 1:
            raise Refusal("bad-value", f"This has nobody to hit. {CONTESTANT.source}", "hit")
        self.survey_targets(survey, CONTESTANT)

    def describe(self, glossary: Glossary) -> Line:
        hits = (f"{glossary.subject(path)} for `{amount}`" for path, amount in self.hit.items())
        return Line(f"hit {series(hits)}")


VERBS: dict[str, type[Effect]] = {
    **{name: verb for name, verb in verbs.VERBS.items() if name not in ("pay", "roll")},
    "hit": Hit,
}
