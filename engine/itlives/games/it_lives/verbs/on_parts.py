"""The verbs that make, move, break and sell Bodyparts."""

from itlives.games.it_lives import bodyparts
from itlives.games.it_lives.constants import NEW_PART_STEPS
from itlives.games.it_lives.effect_context import MoveContext, triggered_by_discard
from itlives.games.it_lives.rulebook.checking import check_template_name
from itlives.games.it_lives.rulebook.vocabulary import ATTACHED, SPARE
from itlives.games.it_lives.scope import PlayerScope
from itlives.rules import limits
from itlives.rules.effects import Effect, Line
from itlives.rules.fields import Flag, Name
from itlives.rules.formula import Formula, Reference
from itlives.rules.glossary import Glossary
from itlives.rules.limits import clamp
from itlives.rules.names import NUMBER, Path
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.vocabulary import PLAYER

_OFF_THE_MARKET = (
    "has no value, because an earlier effect takes the part off the Market. Write this effect "
    'under "first effects", so that it comes first.'
)
_HANDED_OVER = (
    "is not what it was, because an earlier effect hands the part over. "
    'For the seller and the price of a sale, add a rule with "on: sale" and an effect such as '
    '"lose: {gold: price / 10}".'
)


def _check_new_part(checker: RulebookChecker, owner: Path, at: str) -> None:
    checker.reference(owner, (PLAYER,), at)
    checker.spend(NEW_PART_STEPS)


class FindPart(Effect):
    """`find-part: player` gives the player a random new spare."""

    find_part: Reference

    def check(self, checker: RulebookChecker) -> None:
        _check_new_part(checker, self.find_part, "find-part")
        checker.cast()

    def play(self, context: MoveContext) -> None:
        bodyparts.gain_random(context.state, context.player(self.find_part), context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.find_part)} gains a random Bodypart")


class Grant(Effect):
    """`grant: wheel` gives a player a new spare of that template."""

    grant: Name
    to: Reference = ("player",)

    def check(self, checker: RulebookChecker) -> None:
        check_template_name(checker.rulebook, self.grant, "grant")
        _check_new_part(checker, self.to, "to")

    def play(self, context: MoveContext) -> None:
        template = context.state.rulebook.template_name(self.grant)
        bodyparts.gain(context.state, context.player(self.to), template, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.to)} gains a new {self.grant}")


class Copy(Effect):
    """`copy: part` gives a player a new spare of the same template as the part."""

    copy_: Reference
    to: Reference = ("player",)

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.copy_, (ATTACHED, SPARE), "copy")
        _check_new_part(checker, self.to, "to")

    def play(self, context: MoveContext) -> None:
        template = context.part(self.copy_).template
        bodyparts.gain(context.state, context.player(self.to), template, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        to, part = glossary.subject(self.to), glossary.subject(self.copy_)
        return Line(f"{to} gains a new spare like {part}")


class Replace(Effect):
    """`replace: old` with `with: new` puts a spare into a Creature, and discards the old part."""

    replace: Reference
    with_: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.replace, (ATTACHED,), "replace")
        checker.reference(self.with_, (SPARE,), "with")
        checker.trigger("discard")

    def play(self, context: MoveContext) -> None:
        old, new = context.attached(self.replace), context.spare(self.with_)
        bodyparts.replace(context.state, old, new, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        old, new = glossary.subject(self.replace), glossary.subject(self.with_)
        return Line(f"{old} is discarded, and {new} takes its place")

    def may_need_dice_now(self, scope: PlayerScope) -> bool:
        provisions = triggered_by_discard(scope.state, scope.part(self.replace))
        return any(map(scope.state.compiled.cost_analysis.casts, provisions))


class Break(Effect):
    """`break: part` breaks a part of a Creature."""

    break_: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.break_, (ATTACHED,), "break")

    def play(self, context: MoveContext) -> None:
        bodyparts.set_broken(context.state, context.attached(self.break_), True, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.break_)} is Broken")


class Mend(Effect):
    """`mend: part` repairs a Broken part of a Creature."""

    mend: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.mend, (ATTACHED,), "mend")

    def play(self, context: MoveContext) -> None:
        bodyparts.set_broken(context.state, context.attached(self.mend), False, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.mend)} is mended")


class Destroy(Effect):
    """`destroy: part` destroys a spare."""

    destroy: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.destroy, (SPARE,), "destroy")

    def play(self, context: MoveContext) -> None:
        bodyparts.destroy_spare(context.state, context.spare(self.destroy), context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.destroy)} is destroyed")


class List(Effect):
    """`list: part` with `at: 20` puts a spare on the Market at that price."""

    list_: Reference
    at: Formula

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.list_, (SPARE,), "list")
        checker.formula(self.at, NUMBER, "at")

    def play(self, context: MoveContext) -> None:
        price = clamp(self.at.number(context), limits.NUMBER)  # A buyer can't offer any more.
        bodyparts.put_on_sale(context.state, context.spare(self.list_), price, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(
            f"{glossary.subject(self.list_)} is listed on the Market at {glossary.value(self.at)}"
        )


class Unlist(Effect):
    """`unlist: part` takes a spare off the Market."""

    unlist: Reference

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.unlist, (SPARE,), "unlist")
        checker.mark_stale((*self.unlist, "price"), _OFF_THE_MARKET)

    def play(self, context: MoveContext) -> None:
        bodyparts.take_off_sale(context.state, context.spare(self.unlist), context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.unlist)} is taken off the Market")


class Give(Effect):
    """`give: part` with `to: target` gives a spare to a player."""

    give: Reference
    to: Reference
    sold: Flag = False
    """Whether it is a sale. A sale counts toward `takings`, and the Move's `told` describes it."""

    def check(self, checker: RulebookChecker) -> None:
        checker.reference(self.give, (SPARE,), "give")
        checker.reference(self.to, (PLAYER,), "to")
        if self.sold:
            checker.trigger("sale")
        for name in ("price", "owner"):
            checker.mark_stale((*self.give, name), _HANDED_OVER)

    def play(self, context: MoveContext) -> None:
        part, to = context.spare(self.give), context.player(self.to)
        bodyparts.give(context.state, part, to, self.sold, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        part, to = glossary.subject(self.give), glossary.subject(self.to)
        return Line(f"{part} is {'sold' if self.sold else 'given'} to {to}, and is off the Market")


VERBS: dict[str, type[Effect]] = {
    "find-part": FindPart,
    "grant": Grant,
    "copy": Copy,
    "replace": Replace,
    "break": Break,
    "mend": Mend,
    "destroy": Destroy,
    "list": List,
    "unlist": Unlist,
    "give": Give,
}
