"""The verbs that make, move, give and destroy things."""

from collections.abc import Mapping

from pydantic import Field

from itlives.games.engine import things
from itlives.games.engine.context import GameContext
from itlives.games.engine.world import NOBODY, TemplateName, Thing
from itlives.rules import limits, work
from itlives.rules.effects import Effect, Line
from itlives.rules.fields import OneWord, Word
from itlives.rules.formula import Formula, Reference
from itlives.rules.glossary import Glossary
from itlives.rules.names import NUMBER, Absent, Path
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import vocabulary
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.checking import check_among
from itlives.rules.rulebook.vocabulary import HAND, PLAYER, THING
from itlives.rules.words import join_words, with_a

_NEW_THING_STEPS = 20
"""It is high, because later Moves may have to look at the thing."""
_MAX_DRAWN = 20


def _check_place(checker: RulebookChecker, path: Path, at: str) -> None:
    checker.reference(path, (vocabulary.place_kind(checker.rulebook), HAND), at)


class Make(Effect):
    """`make: loan` makes a thing of that template, unless it has its `most` already.

    `in` is its place, `for` its owner, `with` its Attributes, and `as` a name for it. The template
    may also be a key with `is: template`.
    """

    make: Word
    in_: Reference | None = None
    for_: Reference | None = None
    with_: dict[Word, Formula] = Field({})
    as_: OneWord | None = None

    def check(self, checker: RulebookChecker) -> None:
        rulebook, templates = checker.rulebook, checker.rulebook.thing_templates
        if rulebook.has_secrets:
            reason = "In a game with secrets, a new thing's id could give one away."
            fix = 'Start with "copies" of it in some place, and "draw" them from there.'
            raise Refusal("secret", f"{reason} {fix}", "make")
        names = list(templates)
        if checker.names.kinds.get(self.make) != vocabulary.template_kind(rulebook):
            if self.make in vocabulary.template_kind(rulebook).words and self.make not in templates:
                reason = (
                    'That is a Bodypart. Use "grant", or give its template the line "part: no".'
                )
                raise Refusal("bad-value", reason, "make")
            check_among(self.make, templates, "a template of things", "make")
            names = [self.make]
        is_unlimited = not all(templates[name].limit for name in names)
        if is_unlimited and (checker.times > 1 or not checker.is_move):
            reason = 'Only a Move can make a thing that is "most: unlimited", and not in a loop.'
            raise Refusal("too-costly", f'{reason} Give its template a number as "most".', "make")
        if self.in_:
            _check_place(checker, self.in_, "in")
        if self.for_:
            checker.reference(self.for_, (PLAYER,), "for")
        holders = {"thing", *names, *(tag for name in names for tag in templates[name].tags)}
        attributes = rulebook.general_attributes.items()
        stored = {name: each for name, each in attributes if each.of in holders and not each.equals}
        for name, formula in self.with_.items():
            check_among(name, stored, "one of its Attributes", "with", name)
            checker.formula(
                formula, vocabulary.attribute_kind(rulebook, stored[name]), "with", name
            )
        checker.spend(limits.THINGS if is_unlimited else _NEW_THING_STEPS, work.USUAL_EVENT)
        if self.as_:
            checker.declare(self.as_, THING, "as")

    def play(self, context: GameContext) -> None:
        state, key = context.state, context.roles.get(self.make)
        name = str(key) if isinstance(key, TemplateName) else self.make
        if self.as_:
            context.roles = {**context.roles, self.as_: NOBODY}
        place = str(context.value_of(self.in_) or "") if self.in_ else ""
        owner = place.partition(" ")[2] or (self.for_ and context.value_of(self.for_)) or NOBODY
        if not things.can_make(state, name):
            told = f"had no {name} left to give"
            return state.record(context.outcome, "none-left", state.title, told, template=name)
        values = {
            attribute: context.storable(attribute, formula.value(context) or 0)
            for attribute, formula in self.with_.items()
        }
        id_ = things.make(state, Thing(name, place, owner), values)
        if self.as_:
            context.roles = {**context.roles, self.as_: id_}
        told = f"got {context.with_the(id_)}" if owner else "came into the game"
        return things.record(context, "thing-made", id_, owner, told)

    def describe(self, glossary: Glossary) -> Line:
        words = f"{glossary.nouns.get(self.make) or with_a(glossary.title(self.make))} is made"
        words += f" in {glossary.subject(self.in_)}" if self.in_ else ""
        words += f" for {glossary.subject(self.for_)}" if self.for_ else ""
        values = (f"its {glossary.title(k)} is {glossary.value(v)}" for k, v in self.with_.items())
        return Line(f"{words}: {join_words(values)}" if self.with_ else words)

    def variables(self) -> Mapping[str, str]:
        return {self.as_: f"the new {self.as_}"} if self.as_ else {}


class Put(Effect):
    """`put: card` with `in: pile` moves a thing to a place."""

    put: Reference
    in_: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.put, (THING,), "put")
        _check_place(checker, self.in_, "in")

    def play(self, context: GameContext) -> None:
        if place := context.value_of(self.in_):
            things.move(context, context.value_of(self.put), place, "took")

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.put)} goes to {glossary.subject(self.in_)}")


class Draw(Effect):
    """`draw: 2` with `from: deck` and `to: hand` moves things, each one picked by a die.

    It moves at most 20. `as` names the last one, or `nothing` if the place was empty.
    """

    draw: Formula
    from_: Reference
    to: Reference
    as_: OneWord | None = None

    def check(self, checker: RulebookChecker) -> None:
        checker.formula(self.draw, NUMBER, "draw")
        _check_place(checker, self.from_, "from")
        _check_place(checker, self.to, "to")
        if (count := self.draw.constant) is not None and count > _MAX_DRAWN:
            reason = f"One effect draws at most {_MAX_DRAWN} things. Use several."
            raise Refusal("too-costly", reason, "draw")
        checker.look_through_things()
        per_thing = checker.inner(_MAX_DRAWN if count is None else count)
        per_thing.cast()
        per_thing.spend(2, work.USUAL_EVENT)
        if self.as_:
            checker.declare(self.as_, THING, "as")

    def play(self, context: GameContext) -> None:
        drawn, count = NOBODY, min(self.draw.number(context), _MAX_DRAWN)
        try:
            place, pile = context.value_of(self.to), list(context.group(self.from_))
        except Absent:
            place, pile = "", []
        for _ in range(min(count, len(pile)) if place else 0):
            thing = context.outcome.choose(pile, context.name_die("draw"))
            pile.remove(drawn := thing)
            things.move(context, thing, place, "drew")
        if self.as_:
            context.roles = {**context.roles, self.as_: drawn}

    def describe(self, glossary: Glossary) -> Line:
        count = self.draw.constant
        what = {1: "one thing goes", None: f"as many things as {glossary.value(self.draw)} go"}
        source, target = glossary.subject(self.from_), glossary.subject(self.to)
        words = f"{what.get(count, f'{count} things go')} at random from {source} to {target}"
        return Line("".join([words, *(f" (this is {it})" for it in self.variables().values())]))

    def variables(self) -> Mapping[str, str]:
        return {self.as_: f"the {self.as_}"} if self.as_ else {}


class Give(Effect):
    """`give: card` with `to: target` makes that player the owner of a thing."""

    give: Reference
    to: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.give, (THING,), "give")
        checker.reference(self.to, (PLAYER,), "to")
        checker.mark_stale((*self.give, "owner"), NEW_OWNER)

    def play(self, context: GameContext) -> None:
        context.set_owner(context.value_of(self.give), context.login_at(self.to))

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.give)} is given to {glossary.subject(self.to)}")


NEW_OWNER = (
    "is already the new owner, because an earlier effect has handed it over. Put this effect "
    'before that one (an edit does so with "first effects"), or name the new owner directly.'
)


class Destroy(Effect):
    """`destroy: card` takes a thing out of the game."""

    destroy: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.destroy, (THING,), "destroy")
        checker.mark_stale(
            self.destroy, "is gone, because an earlier effect destroys it. Destroy it last."
        )

    def play(self, context: GameContext) -> None:
        id_ = context.value_of(self.destroy)
        owner = context.thing(id_).owner
        told = f"lost {context.with_the(id_)}" if owner else "left the game"
        things.record(context, "thing-destroyed", id_, owner, told)
        things.remove(context.state, [id_])

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.destroy)} is destroyed")


VERBS: dict[str, type[Effect]] = {
    "make": Make,
    "put": Put,
    "draw": Draw,
    "give": Give,
    "destroy": Destroy,
}
