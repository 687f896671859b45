"""The effects that act on a player, their Creature or the Weather."""

from itlives.games.it_lives import combat, players
from itlives.games.it_lives.book.checking import known
from itlives.games.it_lives.book.foresight import BookSurvey
from itlives.games.it_lives.book.vocabulary import NAME, PLAYER
from itlives.games.it_lives.scene import Scene
from itlives.games.it_lives.sight import Sight
from itlives.games.it_lives.table import Player
from itlives.language.effects import Effect, Glossary, Line
from itlives.language.fields import Word
from itlives.language.formula import Reference
from itlives.language.names import Absent, Path
from itlives.language.survey import Survey


def _survey_foes(survey: Survey, target: Path, at: str) -> None:
    for foe in (("player",), target):
        survey.reference(foe, (PLAYER,), at)


def _foes(sight: Sight, target: Path) -> tuple[Player, Player]:
    """Nobody fights themselves, or someone who has already lost."""
    attacker, defender = sight.player(()), sight.player(target)
    if attacker is defender or not defender.has_lab:
        raise Absent
    return attacker, defender


class Attack(Effect):
    attack: Reference

    def survey(self, survey: Survey) -> None:
        _survey_foes(survey, self.attack, "attack")
        survey.set_off("blow", times=2)
        survey.set_off("sack")

    def play(self, scene: Scene) -> None:
        combat.attack(scene.table, *_foes(scene, self.attack), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"the player's Creature Attacks {glossary.subject(self.attack)}")

    def may_cast_now(self, sight: Sight) -> bool:
        is_dead = combat.is_dead(sight.table, sight.player(self.attack))
        return not is_dead or sight.table.foresight.casts_on("sack")


class Blow(Effect):
    blow: Reference

    def survey(self, survey: Survey) -> None:
        _survey_foes(survey, self.blow, "blow")
        survey.set_off("blow")

    def play(self, scene: Scene) -> None:
        foes = _foes(scene, self.blow)
        with combat.fight(scene.table, *foes):
            combat.blow(scene.table, *foes, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"the player's Creature delivers a Blow to {glossary.subject(self.blow)}'s")


class DestroyLab(Effect):
    destroy_lab: Reference

    def survey(self, survey: Survey) -> None:
        survey.reference(self.destroy_lab, (PLAYER,), "destroy-lab")
        survey.set_off("lose")

    def play(self, scene: Scene) -> None:
        players.destroy_lab(scene.table, scene.player(self.destroy_lab), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.destroy_lab)}'s Lab is destroyed")


class Leave(Effect):
    leave: Reference

    def survey(self, survey: Survey) -> None:
        survey.reference(self.leave, (PLAYER,), "leave")

    def play(self, scene: Scene) -> None:
        players.leave(scene.table, scene.player(self.leave), scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.leave)} leaves the game, and all they have is gone")


class Rename(Effect):
    rename: Reference
    to: Reference

    def survey(self, survey: Survey) -> None:
        survey.reference(self.rename, (PLAYER,), "rename")
        survey.reference(self.to, (NAME,), "to")

    def play(self, scene: Scene) -> None:
        owner, name = scene.player(self.rename), str(scene.look(self.to))
        owner.creature.name = name
        scene.outcome.record("named", player=scene.login, target=owner.login, name=name)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.rename)}'s Creature takes the name in `{self.to[-1]}`")


class SetWeather(Effect):
    weather: Word

    def survey(self, survey: BookSurvey) -> None:
        known(self.weather, survey.rulebook.weather, "a Weather", "weather")

    def play(self, scene: Scene) -> None:
        scene.table.set_weather(self.weather, scene.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"the Weather turns {glossary.title('weather', self.weather)}")


VERBS: dict[str, type[Effect]] = {
    "attack": Attack,
    "blow": Blow,
    "destroy-lab": DestroyLab,
    "leave": Leave,
    "rename": Rename,
    "weather": SetWeather,
}
