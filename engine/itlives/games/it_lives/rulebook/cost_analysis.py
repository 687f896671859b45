"""Checking a rulebook's formulas and effects, and working out their cost and their use of dice."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from itlives.games.it_lives.constants import MAX_BODY_PARTS
from itlives.games.it_lives.rulebook import articles, vocabulary
from itlives.games.it_lives.rulebook.articles import MoveRule, Provision
from itlives.games.it_lives.rulebook.checking import check_among
from itlives.games.it_lives.rulebook.move_checks import check_move_terms
from itlives.games.it_lives.rulebook.rulebook import Rulebook
from itlives.rules import limits, work
from itlives.rules.edits import Label
from itlives.rules.model import missing_key
from itlives.rules.names import NUMBER, TRUTH, Names
from itlives.rules.refusal import Refusal, within
from itlives.rules.trigger_chains import ChainCost, ChainCosts, Reaction, most_steps, too_costly
from itlives.rules.type_check import EffectCost, TypeChecker, change_of
from itlives.rules.words import quoted

_ALWAYS_PERMITTED = (*articles.SHELLEYS_MOVES, "join")


@dataclass
class RulebookChecker(TypeChecker):
    """The checker that verbs of It Lives! are given. They can look things up in its rulebook."""

    rulebook: Rulebook = field(kw_only=True)


class CostAnalysis:
    """The most that each Move and occasion of a rulebook can cost, and whether it may cast dice.

    The analysis ignores marks, so removing a mark is always safe.
    """

    def __init__(self, rulebook: Rulebook) -> None:
        """Raise a `Refusal` if anything in the rulebook could fail to play, or fail to end."""
        self._rulebook = rulebook
        self._occasions = vocabulary.occasions(rulebook)
        self._reactions: dict[str, list[Reaction]] = defaultdict(list)
        self._provision_costs: dict[int, EffectCost] = {}  # By the provision's `id`.
        self._names = vocabulary.effect_names(rulebook, self._check_bonuses())
        self._check_combat()
        self._check_provisions()
        self._chains = ChainCosts(self._reactions)
        self._check_no_dice_on_a_win()
        self.worst_case: dict[str, ChainCost] = {}
        """For each Move, the most that it could cost, with all that it triggers."""
        self.casting_effects = {
            name: self._check_move(name, rule) for name, rule in rulebook.moves.items()
        }
        """For each Move, which effects may lead to dice: "none", only the "first", or "any"."""

    def casts_on(self, occasion: str) -> bool:
        """Return whether anything that the occasion triggers may cast dice."""
        return self._chains.casts_on(occasion)

    def casts(self, provision: Provision) -> bool:
        """Return whether the provision, or anything that it triggers, may cast dice."""
        return self._chains.total(self._provision_costs[id(provision)]).casts

    def _new_checker(self, names: Names) -> RulebookChecker:
        return RulebookChecker(names, rulebook=self._rulebook)

    def _check_combat(self) -> None:
        """Check the built-in formulas of a fight, and record what a Blow and a sacking cost."""
        fight = self._new_checker(self._names.adding(vocabulary.FIGHT_NAMES))
        for index, score in enumerate(self._rulebook.built_in(articles.Initiative).scores):
            fight.formula(score, NUMBER, "rule", "initiative", "scores", index)
        blows = self._rulebook.built_in(articles.Blows)
        fight.formula(blows.aim, NUMBER, "rule", "blows", "aim")
        fight.formula(blows.strike, NUMBER, "rule", "blows", "strike")
        fight.cast()
        fight.spend(0, 3 * work.USUAL_EVENT)  # A Blow's event is about three times the usual size.
        self._reactions["blow"].append(Reaction(str(Label("rule", "blows")), fight.cost))
        sack = self._new_checker(self._names)
        sack.trigger("lose")
        for name in self._rulebook.built_in(articles.Attacks).spoils:
            sack.spend(1)
            sack.trigger(change_of(name), times=2)
        self._reactions["sack"].append(Reaction(str(Label("rule", "attacks")), sack.cost))

    def _check_bonuses(self) -> int:
        """Check every `while` and `bonus`. Return the most steps for one Creature's figures."""
        names, costs = vocabulary.bonus_names(self._rulebook), []
        for label, place, provision in self._rulebook.provisions():
            with within(*label, *place):
                cost = self._provision_costs[id(provision)] = self._check_bonus(provision, names)
            costs.append((_max_copies(label), cost.steps))
        if most_steps(costs) > limits.STANDING_STEPS:
            reason = (
                f'Each "while" and "bonus" together could take more than {limits.STANDING_STEPS:,} '
                "steps. Use fewer of them, or shorter formulas."
            )
            raise Refusal("too-costly", reason)
        return most_steps(costs)

    def _check_bonus(self, provision: Provision, names: Names) -> EffectCost:
        """Check the keys `bonus`, `permits` and `while` of a provision, and return their cost."""
        checker, rulebook = self._new_checker(names), self._rulebook
        for name, amount in provision.bonus.items():
            check_among(name, rulebook.creature_attributes, "a Creature's Attribute", "bonus", name)
            checker.formula(amount, NUMBER, "bonus", name)
        for index, name in enumerate(provision.permits):
            moves = [name for name in rulebook.moves if name not in _ALWAYS_PERMITTED]
            check_among(name, moves, "a Move that can be permitted", "permits", index)
        while_names = vocabulary.without_player(names) if provision.happens_once else names
        TypeChecker(while_names, checker.cost).formula(provision.while_, TRUTH, "while")
        return checker.cost

    def _check_provisions(self) -> None:
        for label, place, provision in self._rulebook.provisions():
            cost = self._provision_costs[id(provision)]
            with within(*label, *place):
                self._check_occasions(provision)
                self._check_effects(provision, cost)
            for occasion in dict.fromkeys(provision.on if provision.effects else ()):
                self._reactions[occasion].append(Reaction(str(label), cost, _max_copies(label)))

    def _check_occasions(self, provision: Provision) -> None:
        for index, occasion in enumerate(provision.on):
            if occasion in self._rulebook.moves and occasion not in self._occasions:
                reason = (
                    f'{quoted(occasion)} is a Move, not an occasion. Write "on: move", and among '
                    f'the effects, if: move == "{occasion}".'
                )
                raise Refusal("bad-value", reason, "on", index)
            if occasion in map(change_of, self._rulebook.game_attributes):
                reason = (
                    "Changing one of the game's Attributes triggers nothing. Use another occasion."
                )
                raise Refusal("bad-value", reason, "on", index)
            check_among(occasion, self._occasions, "an occasion", "on", index)
            if provision.happens_once:
                check_among(
                    occasion, vocabulary.OCCASIONS_FOR_ALL, 'an occasion for "once"', "on", index
                )
        if provision.effects and not provision.on:
            raise missing_key("on", "the occasion on which the effects happen, such as new-day")

    def _check_effects(self, provision: Provision, cost: EffectCost) -> None:
        if not provision.effects:
            return
        first, *others = (self._occasions[occasion].roles for occasion in provision.on)
        shared = {
            name: kind for name, kind in first.items() if all(name in roles for roles in others)
        }
        names = self._names.adding(shared)
        if provision.happens_once:
            names = vocabulary.without_player(names)
        RulebookChecker(names, cost, rulebook=self._rulebook).effects(provision.effects, "effects")

    def _check_no_dice_on_a_win(self) -> None:
        """Refuse dice on "win". Any Move can end a Round, so every Move would wait for dice."""
        for reaction in self._reactions.get("win", ()):
            if self._chains.total(reaction.cost).casts:
                raise Refusal(
                    "dice-on-a-win",
                    f'Nothing may cast dice on "win", and {reaction.label} could, by itself or '
                    "through what it sets off. Use fixed amounts, or another occasion.",
                )

    def _check_move(self, name: str, rule: MoveRule) -> Literal["none", "first", "any"]:
        """Check a Move, record its `worst_case`, and return which effects may cast dice."""
        checker = self._new_checker(self._names)
        with within("move", name):
            check_move_terms(rule, checker)
            # Joining, or what paying triggers, may change the state before the first effect.
            state_may_change = name == "join" or bool(
                self._rulebook.used_occasions & {*checker.cost.triggers}
            )
            first = self._new_checker(checker.names)
            first.effects(rule.effects[:1], "effects")
            checker.effects(rule.effects, "effects")
            checker.trigger("move")
            if name == "join":
                checker.trigger("join")
            total = self._chains.total(checker.cost)
            if total.steps > limits.STEPS:
                raise too_costly("This Move, with all that it sets off,")
        self.worst_case[name] = total
        if not total.casts:
            return "none"
        rest = self._chains.total(checker.cost.without(first.cost))
        return "any" if state_may_change or rest.casts else "first"


def _max_copies(label: Label) -> int:
    """Return how many copies of a special one Creature can have, or 0 for other provisions."""
    return MAX_BODY_PARTS if label.kind == "template" else 0
