"""The verbs that a Power's clauses may use. `PowerContext` carries them out."""

from typing import Annotated, Any

from itlives.games.rumble.powers.checker import PowerChecker
from itlives.games.rumble.powers.vocabulary import (
    CONTESTANT,
    STEPS,
    STEPS_BEFORE_DAMAGE,
    STEPS_BEFORE_RESOLUTION,
)
from itlives.rules import verbs
from itlives.rules.effects import Effect, Line
from itlives.rules.fields import one_of
from itlives.rules.formula import Formula, Reference
from itlives.rules.glossary import Glossary
from itlives.rules.names import NUMBER
from itlives.rules.refusal import Refusal
from itlives.rules.words import join_words

LIMITED = {
    "attack": "each attack",
    "offense": "the total of the attacks",
    "defense": "the defense",
    "targets": "the number of Contestants attacked",
    "used": "the number of uses of Powers",
    "spending": "the Energy spent and Burnt",
}
"""The parts of someone's orders that a Power can limit, with the words for each."""


class Hit(verbs.BaseHit):
    """`hit: {target: 5}` adds to the holder's attack on someone, so defense can stop it.

    It works only `on: use` and `on: round`.
    """

    def check(self, checker: PowerChecker) -> None:
        if checker.step not in ("use", "round"):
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
        checker.usage.verbs.add("hit")

    def describe(self, glossary: Glossary) -> Line:
        hits = (
            f"{glossary.subject(path)} for {glossary.value(amount)}"
            for path, amount in self.hit.items()
        )
        return Line(f"the holder hits {join_words(hits)}")


class Pierce(Effect):
    """`pierce: {target: 20}` deals damage that defense can't stop. It needs edition 2.

    Powers can limit or absorb that damage, and it sets off `hurt` and `hurting`. It works from
    `on: use` to `on: damage`.
    """

    pierce: dict[Reference, Formula]

    def check(self, checker: PowerChecker) -> None:
        fix = 'Deal damage between "on: use" and "on: damage", or "lose" some "energy".'
        checker.require_step("pierce", (*STEPS_BEFORE_DAMAGE, "damage"), fix)
        for path, formula in self.pierce.items():
            checker.reference(path, (CONTESTANT,), "pierce", ".".join(path))
            checker.formula(formula, NUMBER, "pierce", ".".join(path))

    def play(self, context: Any) -> None:
        for path, formula in self.pierce.items():
            context.pierce(path, formula.number(context))

    def describe(self, glossary: Glossary) -> Line:
        takes = (
            f"{glossary.subject(path)} takes "
            + (f"{words} damage" if amount.constant else f"damage equal to {words}")
            for path, amount in self.pierce.items()
            for words in [glossary.value(amount)]
        )
        return Line(f"{join_words(takes)}, which defense can't stop")


class Win(Effect):
    """`win: player` ends the Match with that winner, once the Round is over. It needs edition 2.

    They win even if they fall in that Round. Several who win in one Round share the pot.
    """

    win: Reference

    def check(self, checker: PowerChecker) -> None:
        checker.require_step("win", STEPS.keys() - {"orders"}, 'Write "on: start".')
        checker.reference(self.win, (CONTESTANT,), "win")

    def play(self, context: Any) -> None:
        context.win(self.win)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.win)} wins the Match")


class Defeat(Effect):
    """`defeat: target` takes all their Energy when Defeat is next checked. It needs edition 2.

    Only a clause `on: fall` can save them.
    """

    defeat: Reference

    def check(self, checker: PowerChecker) -> None:
        fix = 'Only a Resolution can Defeat a Contestant. Write "on: round" or a later step.'
        checker.require_step("defeat", STEPS.keys() - STEPS_BEFORE_RESOLUTION, fix)
        checker.reference(self.defeat, (CONTESTANT,), "defeat")

    def play(self, context: Any) -> None:
        context.defeat(self.defeat)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.defeat)} is Defeated")


class Limit(Effect):
    """`{limit: attack, least: 33}` forbids orders outside a range. It needs edition 2.

    It works only `on: orders`. See [Limiting orders](#limiting-orders).
    """

    limit: Annotated[str, one_of(*LIMITED)]
    least: Formula | None = None
    most: Formula | None = None
    at: Reference | None = None

    hints = dict.fromkeys(("min", "minimum", "max", "maximum"), 'Write "least" or "most".')

    def check(self, checker: PowerChecker) -> None:
        checker.require_step("limit", ("orders",), 'Write "on: orders".')
        if not (self.least or self.most):
            raise Refusal("missing-key", 'This sets no limit. Add "least" or "most".', "limit")
        checker.formula(self.least, NUMBER, "least")
        checker.formula(self.most, NUMBER, "most")
        least, most = (bound.constant if bound else None for bound in (self.least, self.most))
        if least is not None and most is not None and least > most:
            raise Refusal("bad-value", 'No number is in this range. Lower "least".', "least")
        if self.at and self.limit not in ("attack", "offense"):
            raise Refusal("unknown-key", 'Only "attack" and "offense" are at someone.', "at")
        if self.at:
            checker.reference(self.at, (CONTESTANT,), "at")
        elif checker.times > 1:
            reason = '"each" does not choose whose orders are limited. Give the clause an "of".'
            raise Refusal("bad-value", reason, "limit")

    def play(self, context: Any) -> None:
        for side, bound in (("least", self.least), ("most", self.most)):
            if bound:
                context.limit(self.limit, self.at, side, bound.number(context))

    def describe(self, glossary: Glossary) -> Line:
        what = LIMITED[self.limit]
        if self.at:
            what = f"{'any' if self.limit == 'attack' else 'the'} attack on "
            what += glossary.subject(self.at)
        if self.most and self.most.constant == 0:
            return Line(f"{what} must be 0")
        bounds = (
            f"at {side} {glossary.value(bound)}"
            for side, bound in (("least", self.least), ("most", self.most))
            if bound
        )
        return Line(f"{what} must be {join_words(bounds)}")


EDITION_1_VERBS: dict[str, type[Effect]] = {
    **{name: verb for name, verb in verbs.VERBS.items() if name not in ("pay", "roll")},
    "hit": Hit,
}
EDITION_2_VERBS: dict[str, type[Effect]] = {
    "pierce": Pierce,
    "win": Win,
    "defeat": Defeat,
    "limit": Limit,
}
