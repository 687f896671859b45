"""The verbs that move amounts, and the extended forms of `let`, `pick` and `tell`."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from pydantic import Field

from itlives.games.engine.context import GameContext
from itlives.rules import fields, verbs, work
from itlives.rules.effects import Effect, Line, play
from itlives.rules.expressions import Name
from itlives.rules.fields import Flag, OneWord, Slug
from itlives.rules.formula import Formula, Reference
from itlives.rules.glossary import Glossary, variable
from itlives.rules.names import NOTHING, NUMBER, TRUTH, Absent
from itlives.rules.placeholders import fill
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook.vocabulary import PLAYER
from itlives.rules.type_check import TypeChecker


class Transfer(Effect):
    """`transfer: 10` with `from: gold` and `to: target.gold` moves an amount.

    It moves no more than the one has and the other can hold, so nothing is made or lost. `as` names
    the amount that moved.
    """

    transfer: Formula
    from_: Reference
    to: Reference
    as_: OneWord | None = None

    def check(self, checker: TypeChecker) -> None:
        checker.formula(self.transfer, NUMBER, "transfer")
        checker.attribute(self.from_, False, "from")
        checker.attribute(self.to, False, "to")
        checker.spend(2, work.USUAL_EVENT)
        if self.as_:
            checker.declare(self.as_, NUMBER, "as")

    def play(self, context: GameContext) -> None:
        try:
            spare = context.number_at(self.from_) - context.range_at(self.from_)[0]
            room = context.range_at(self.to)[1] - context.number_at(self.to)
            payable = context.most_payable(self.from_[-1], self.to[-1])
            amount = max(0, min(self.transfer.number(context), spare, room, payable))
        except Absent:
            amount = 0
        if self.as_:
            context.roles = {**context.roles, self.as_: amount}
        if amount:
            context.add(self.from_, -amount, "changed")
            context.add(self.to, amount, "changed")

    def describe(self, glossary: Glossary) -> Line:
        source, target = glossary.subject(self.from_), glossary.subject(self.to)
        words = f"{glossary.value(self.transfer)} goes from {source} to {target}, if it is there"
        return Line(
            "".join([words, *(f" (what goes is called {it})" for it in self.variables().values())])
        )

    def variables(self) -> Mapping[str, str]:
        return {self.as_: variable(self.as_)} if self.as_ else {}


class Let(verbs.Let):
    """Stores values under new names: `let: {prize: gold / 2, seller: part.owner}`.

    Each formula is evaluated once, so later changes to `gold` do not change `prize`.
    """

    def check(self, checker: TypeChecker) -> None:
        for name, formula in self.let.items():
            kind = checker.any_formula(formula, "let", name)
            is_named = isinstance(formula.tree, Name) and checker.names.kind_of(formula.tree.path)
            if kind in (TRUTH, NOTHING) or not (kind == NUMBER or is_named):
                reason = 'It can store a number, or the value of a name such as "part.owner".'
                raise Refusal("bad-formula", reason, "let", name)
            checker.spend(0, work.EFFECT)
            checker.declare(name, kind, "let", name)

    def play(self, context: Any) -> None:
        for name, formula in self.let.items():
            work.spend(work.EFFECT + len(context.roles) // 10)
            value = formula.value(context)
            context.roles = {**context.roles, name: 0 if value is None else value}

    def glossary_after(self, glossary: Glossary) -> Glossary:
        for name, formula in self.let.items():
            if isinstance(formula.tree, Name):
                words = glossary.choices.get(formula.tree.path[-1], ())
                glossary = glossary.with_choices({name: words})
        return super().glossary_after(glossary)


class Pick(verbs.Pick):
    """Plays `do` for one member of a group, chosen by a die, or `else` if there is none.

    With `weight`, each member has that many sides of the die, and `as` names the die's value.
    """

    weight: Formula | None = None
    as_: OneWord | None = None

    def check(self, checker: TypeChecker) -> None:
        group, inner = checker.group(self.in_, "in"), checker.inner()
        per_member = checker.inner(group.size)
        per_member.declare(self.pick, group.kind, "pick")
        per_member.formula(self.weight, NUMBER, "weight")
        if self.as_:
            inner.declare(self.as_, NUMBER, "as")
        checker.cast()
        self._check_group(inner, "pick", self.pick, repeats=False)
        checker.effects(self.else_, "else")

    def play(self, context: Any) -> None:
        if not (self.weight or self.as_):
            return super().play(context)
        members, outer = context.members(self.in_, self.pick, self.where), context.roles
        scopes = (context.state.scope_of(context.login, {**outer, self.pick: m}) for m in members)
        ends = list(accumulate(max(0, self.weight.number(s)) if self.weight else 1 for s in scopes))
        if not ends or not ends[-1]:
            return play(self.else_, context)
        value = context.outcome.cast(ends[-1], context.name_die(self.as_ or self.pick))
        member = members[bisect_left(ends, value)]
        context.record_pick(member, self.pick)
        return play(self.do, context, {self.pick: member} | ({self.as_: value} if self.as_ else {}))

    def describe(self, glossary: Glossary) -> Line:
        line = super().describe(glossary.naming({self.as_: "the die's value"} if self.as_ else {}))
        if not self.weight:
            return line
        weight = glossary.with_member(self.pick).value(self.weight)
        return line._replace(text=f"{line.text[:-1]}, with as many chances for each as {weight}:")


class Tell(verbs.Tell):
    """Adds a phrase to the log: `tell: found a coin`. It may have `{name}` placeholders.

    `who` names another player as its subject, and `subject` gives words such as "the village".
    `event` and `facts` are for programs that read the log. With `secret`, the phrase is kept until
    the Scribe's secret is revealed.
    """

    who: Reference | None = None
    subject: fields.Name | None = None
    secret: Flag = False
    event: Slug | None = None
    facts: dict[OneWord, Formula] = Field({})

    def check(self, checker: Any) -> None:
        super().check(checker)
        if self.who:
            checker.reference(self.who, (PLAYER,), "who")
        if self.secret:
            checker.require_scribe('"secret"', "secret")
        for name, formula in self.facts.items():
            checker.any_formula(formula, "facts", name)
            checker.spend(1, work.USUAL_EVENT)

    def play(self, context: Any) -> None:
        if not (self.who or self.subject or self.secret or self.event or self.facts):
            super().play(context)
            return
        state, login = context.state, context.value_of(self.who) if self.who else context.login
        facts = {
            name: context.as_json(formula.value(context)) for name, formula in self.facts.items()
        }
        # Only an event that the edition lists keeps its kind, so no rule can forge another kind.
        released = state.rulebook.settings.get("events", {}).get(self.event)
        if released is not None and set(released) == set(facts) and not state.is_scribes_copy:
            kind = self.event
        else:
            kind = "told-in-secret" if self.secret else "told"
            facts = {"event": self.event, "facts": facts}
        subject, told = self.subject or login or state.title, fill(self.tell, context)
        state.record(context.outcome, kind, subject, told, player=login, **facts)

    def describe(self, glossary: Glossary) -> Line:
        line = self._describe_telling(self.subject or glossary.subject(self.who or ()), glossary)
        return Line(f"once the secret is out, {line.text}") if self.secret else line


VERBS: dict[str, type[Effect]] = {"transfer": Transfer, "let": Let, "pick": Pick, "tell": Tell}
