"""The effects that It Lives! adds to the common ones."""

from itlives.games.it_lives import bodyparts, combat, players
from itlives.games.it_lives.scene import Scene
from itlives.games.it_lives.sight import Sight
from itlives.language import effects
from itlives.language.effects import Effect, Glossary, Line
from itlives.language.formula import Formula, Reference


class FindPart(Effect):
    find_part: Reference

    def play(self, scene: Scene) -> None:
        bodyparts.gain_random(scene.table, scene.player(self.find_part), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.find_part)} gains a random Bodypart")

    def needs_dice(self, sight: Sight, first: bool) -> bool:
        return True


class Replace(Effect):
    replace: Reference
    with_: Reference

    def play(self, scene: Scene) -> None:
        old, new = scene.part(self.replace), scene.part(self.with_)
        bodyparts.replace(scene.table, old, new, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        old, new = glossary.subject(self.replace), glossary.subject(self.with_)
        return Line(f"{old} is discarded, and {new} takes its place")

    def needs_dice(self, sight: Sight, first: bool) -> bool:
        special = bodyparts.when_discarded(sight.table, sight.part(self.replace))
        return effects.need_dice(special, sight, first=False)


class List(Effect):
    list_: Reference
    at: Formula

    def play(self, scene: Scene) -> None:
        price = max(0, self.at.number(scene))
        bodyparts.put_on_sale(scene.table, scene.part(self.list_), price, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.list_)} is listed on the Market at `{self.at}`")


class Unlist(Effect):
    unlist: Reference

    def play(self, scene: Scene) -> None:
        bodyparts.take_off_sale(scene.table, scene.part(self.unlist), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.unlist)} is taken off the Market")


class Give(Effect):
    give: Reference
    to: Reference

    def play(self, scene: Scene) -> None:
        part, to = scene.part(self.give), scene.player(self.to)
        bodyparts.hand_over(scene.table, part, to, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        part, to = glossary.subject(self.give), glossary.subject(self.to)
        return Line(f"{part} leaves the Market and becomes {to}'s")


class Attack(Effect):
    attack: Reference

    def play(self, scene: Scene) -> None:
        combat.attack(scene.table, scene.player(()), scene.player(self.attack), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"the player's Creature Attacks {glossary.subject(self.attack)}")

    def needs_dice(self, sight: Sight, first: bool) -> bool:
        return not (first and combat.is_dead(sight.table, sight.player(self.attack)))


class DestroyLab(Effect):
    destroy_lab: Reference

    def play(self, scene: Scene) -> None:
        players.destroy_lab(scene.player(self.destroy_lab), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.destroy_lab)}'s Lab is destroyed")


VERBS: dict[str, type[Effect]] = effects.VERBS | {
    "find-part": FindPart,
    "replace": Replace,
    "list": List,
    "unlist": Unlist,
    "give": Give,
    "attack": Attack,
    "destroy-lab": DestroyLab,
}
