"""The effects that make, move, break and sell Bodyparts."""

from itlives.games.it_lives import bodyparts
from itlives.games.it_lives.book.checking import a_template
from itlives.games.it_lives.book.foresight import BookSurvey
from itlives.games.it_lives.book.vocabulary import PLAYER, SPARE, WORN
from itlives.games.it_lives.scene import Scene, on_discard
from itlives.games.it_lives.sight import Sight
from itlives.games.it_lives.terms import NEW_PART_STEPS
from itlives.language import limits
from itlives.language.effects import Effect, Glossary, Line
from itlives.language.fields import Flag, Name
from itlives.language.formula import Formula, Reference
from itlives.language.limits import held_to
from itlives.language.names import NUMBER, Path
from itlives.language.survey import Survey


def _survey_new_part(survey: Survey, owner: Path, at: str) -> None:
    survey.reference(owner, (PLAYER,), at)
    survey.spend(NEW_PART_STEPS)


class FindPart(Effect):
    find_part: Reference

    def survey(self, survey: Survey) -> None:
        _survey_new_part(survey, self.find_part, "find-part")
        survey.cast()

    def play(self, scene: Scene) -> None:
        bodyparts.gain_random(scene.table, scene.player(self.find_part), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.find_part)} gains a random Bodypart")


class Grant(Effect):
    grant: Name
    to: Reference = ("player",)

    def survey(self, survey: BookSurvey) -> None:
        a_template(survey.rulebook, self.grant, "grant")
        _survey_new_part(survey, self.to, "to")

    def play(self, scene: Scene) -> None:
        template = scene.table.rulebook.spelt(self.grant)
        bodyparts.gain(scene.table, scene.player(self.to), template, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.to)} gains a new {self.grant}")


class Copy(Effect):
    copy_: Reference
    to: Reference = ("player",)

    def survey(self, survey: Survey) -> None:
        survey.reference(self.copy_, (WORN, SPARE), "copy")
        _survey_new_part(survey, self.to, "to")

    def play(self, scene: Scene) -> None:
        template = scene.part(self.copy_).template
        bodyparts.gain(scene.table, scene.player(self.to), template, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        to, part = glossary.subject(self.to), glossary.subject(self.copy_)
        return Line(f"{to} gains a new spare like {part}")


class Replace(Effect):
    replace: Reference
    with_: Reference

    def survey(self, survey: Survey) -> None:
        survey.reference(self.replace, (WORN,), "replace")
        survey.reference(self.with_, (SPARE,), "with")
        survey.set_off("discard")

    def play(self, scene: Scene) -> None:
        old, new = scene.worn(self.replace), scene.spare(self.with_)
        bodyparts.replace(scene.table, old, new, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        old, new = glossary.subject(self.replace), glossary.subject(self.with_)
        return Line(f"{old} is discarded, and {new} takes its place")

    def may_cast_now(self, sight: Sight) -> bool:
        following = on_discard(sight.table, sight.part(self.replace))
        return any(map(sight.table.foresight.casts, following))


class Break(Effect):
    break_: Reference

    def survey(self, survey: Survey) -> None:
        survey.reference(self.break_, (WORN,), "break")

    def play(self, scene: Scene) -> None:
        bodyparts.set_broken(scene.table, scene.worn(self.break_), True, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.break_)} is Broken")


class Mend(Effect):
    mend: Reference

    def survey(self, survey: Survey) -> None:
        survey.reference(self.mend, (WORN,), "mend")

    def play(self, scene: Scene) -> None:
        bodyparts.set_broken(scene.table, scene.worn(self.mend), False, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.mend)} is mended")


class Destroy(Effect):
    destroy: Reference

    def survey(self, survey: Survey) -> None:
        survey.reference(self.destroy, (SPARE,), "destroy")

    def play(self, scene: Scene) -> None:
        bodyparts.destroy_spare(scene.table, scene.spare(self.destroy), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.destroy)} is destroyed")


class List(Effect):
    list_: Reference
    at: Formula

    def survey(self, survey: Survey) -> None:
        survey.reference(self.list_, (SPARE,), "list")
        survey.formula(self.at, NUMBER, "at")

    def play(self, scene: Scene) -> None:
        price = held_to(self.at.number(scene), limits.NUMBER)  # The most that a buyer can write.
        bodyparts.put_on_sale(scene.table, scene.spare(self.list_), price, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.list_)} is listed on the Market at `{self.at}`")


class Unlist(Effect):
    unlist: Reference

    def survey(self, survey: Survey) -> None:
        survey.reference(self.unlist, (SPARE,), "unlist")

    def play(self, scene: Scene) -> None:
        bodyparts.take_off_sale(scene.table, scene.spare(self.unlist), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.unlist)} is taken off the Market")


class Give(Effect):
    give: Reference
    to: Reference
    sold: Flag = False
    """The history leaves a sale to the Move's own `told`."""

    def survey(self, survey: Survey) -> None:
        survey.reference(self.give, (SPARE,), "give")
        survey.reference(self.to, (PLAYER,), "to")

    def play(self, scene: Scene) -> None:
        part, to = scene.spare(self.give), scene.player(self.to)
        bodyparts.hand_over(scene.table, part, to, self.sold, scene.outcome)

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
