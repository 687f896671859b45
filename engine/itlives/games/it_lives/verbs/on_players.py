"""The verbs that act on a player, their Creature or the Weather."""

from itlives.games.it_lives import combat, players
from itlives.games.it_lives.effect_context import MoveContext
from itlives.games.it_lives.scope import PlayerScope
from itlives.games.it_lives.state import Player
from itlives.rules.effects import Effect, Line
from itlives.rules.fields import Word
from itlives.rules.formula import Reference
from itlives.rules.glossary import Glossary
from itlives.rules.names import Absent, Path
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.checking import check_among
from itlives.rules.rulebook.vocabulary import NAME, PLAYER
from itlives.rules.type_check import TypeChecker


def _check_fighters(checker: TypeChecker, target: Path, at: str) -> None:
    for fighter in (("player",), target):
        checker.reference(fighter, (PLAYER,), at)


def _fighters(scope: PlayerScope, target: Path) -> tuple[Player, Player]:
    """Return the attacker and the defender. Nobody fights themselves, or a player who has lost."""
    attacker, defender = scope.player(()), scope.player(target)
    if attacker is defender or defender.login in scope.state.without_labs:
        raise Absent
    return attacker, defender


class Attack(Effect):
    """`attack: target` makes the player's Creature Attack the target."""

    attack: Reference

    def check(self, checker: TypeChecker) -> None:
        _check_fighters(checker, self.attack, "attack")
        checker.trigger("blow", times=2)
        checker.trigger("sack")

    def play(self, context: MoveContext) -> None:
        combat.attack(context.state, *_fighters(context, self.attack), context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"the player's Creature Attacks {glossary.subject(self.attack)}")

    def may_need_dice_now(self, scope: PlayerScope) -> bool:
        is_dead = combat.is_dead(scope.state, scope.player(self.attack))
        return not is_dead or scope.state.compiled.cost_analysis.casts_on("sack")


class Blow(Effect):
    """`blow: target` delivers one Blow, with no initiative and no Blow in return."""

    blow: Reference

    def check(self, checker: TypeChecker) -> None:
        _check_fighters(checker, self.blow, "blow")
        checker.trigger("blow")

    def play(self, context: MoveContext) -> None:
        fighters = _fighters(context, self.blow)
        with combat.fight(context.state, *fighters):
            combat.blow(context.state, *fighters, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"the player's Creature delivers a Blow to {glossary.subject(self.blow)}'s")


class DestroyLab(Effect):
    """`destroy-lab: target` makes that player lose the game."""

    destroy_lab: Reference

    def check(self, checker: TypeChecker) -> None:
        checker.reference(self.destroy_lab, (PLAYER,), "destroy-lab")
        checker.trigger("lose")

    def play(self, context: MoveContext) -> None:
        players.destroy_lab(context.state, context.player(self.destroy_lab), context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.destroy_lab)}'s Lab is destroyed")


class Leave(Effect):
    """`leave: player` makes that player leave the game."""

    leave: Reference

    def check(self, checker: TypeChecker) -> None:
        checker.reference(self.leave, (PLAYER,), "leave")

    def play(self, context: MoveContext) -> None:
        players.leave(context.state, context.player(self.leave), context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.leave)} leaves the game, and all they have is gone")


class Rename(Effect):
    """`rename: player` with `to: name` gives that player's Creature the name in a key."""

    rename: Reference
    to: Reference

    def check(self, checker: TypeChecker) -> None:
        checker.reference(self.rename, (PLAYER,), "rename")
        checker.reference(self.to, (NAME,), "to")

    def play(self, context: MoveContext) -> None:
        owner, name = context.player(self.rename), str(context.value_of(self.to))
        owner.creature.name = name
        context.outcome.record("named", player=context.login, target=owner.login, name=name)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"{glossary.subject(self.rename)}'s Creature takes {glossary.subject(self.to)}")


class SetWeather(Effect):
    """`weather: stormy` changes the Weather."""

    weather: Word

    def check(self, checker: RulebookChecker) -> None:
        check_among(self.weather, checker.rulebook.weather, "a Weather", "weather")

    def play(self, context: MoveContext) -> None:
        context.state.set_weather(self.weather, context.outcome)

    def describe(self, glossary: Glossary) -> Line:
        return Line(f"the Weather turns {glossary.title(self.weather)}")


VERBS: dict[str, type[Effect]] = {
    "attack": Attack,
    "blow": Blow,
    "destroy-lab": DestroyLab,
    "leave": Leave,
    "rename": Rename,
    "weather": SetWeather,
}
