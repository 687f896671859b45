"""Checking a rulebook's formulas and effects, and working out their cost and their use of dice."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Literal

from itlives.rules import limits
from itlives.rules.edits import Label
from itlives.rules.model import missing_key
from itlives.rules.names import NUMBER, OVER_ALL, TRUTH, Kind, Names
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook import pointless, vocabulary
from itlives.rules.rulebook.articles import (
    BALANCES,
    Attribute,
    Ending,
    MoveRule,
    Phase,
    Provision,
    Template,
)
from itlives.rules.rulebook.checker import Findings, RulebookChecker
from itlives.rules.rulebook.checking import check_among
from itlives.rules.rulebook.move_checks import check_move_terms
from itlives.rules.rulebook.note_size import note_size
from itlives.rules.rulebook.rulebook import Rulebook
from itlives.rules.rulebook.secrecy import Access
from itlives.rules.rulebook.vocabulary import ANNOUNCEMENT, THING, without_player
from itlives.rules.trigger_chains import ChainCost, ChainCosts, Reaction, most_steps, too_costly
from itlives.rules.type_check import EffectCost, change_of, two_meanings
from itlives.rules.words import quoted

_THINGS_PER_PLAYER = 10
"""At dawn, the effects of this many things may take as many steps as those of one player."""


def start_of(phase: str) -> str:
    return f"start-of-{phase}"


def end_of(phase: str) -> str:
    return f"end-of-{phase}"


class CostAnalysis:
    """The most that each Move and occasion of a rulebook can cost, and whether it may cast dice.

    The analysis ignores marks, so removing a mark is always safe.
    """

    def __init__(self, rulebook: Rulebook, edited: Collection[Label] = ()) -> None:
        """Raise a `Refusal` if anything in the rulebook could fail to play, or fail to end.

        The `edited` articles are also refused if they would not do what they say.
        """
        self._rulebook = rulebook
        self._edited = edited if rulebook.language.is_extended else ()
        self._findings = Findings()
        self._occasions = vocabulary.occasions(rulebook)
        self.reactions: dict[str, list[Reaction]] = defaultdict(list)
        self._provision_costs: dict[int, EffectCost] = {}  # By the provision's `id`.
        bonus_steps = self._check_bonuses()
        steps = dict(rulebook.extension.name_steps(rulebook, bonus_steps))
        self.names = vocabulary.effect_names(rulebook, steps)
        """The names that effects may use."""
        self._check_calculated_attributes(bonus_steps)
        rulebook.extension.analyse(rulebook, self)
        self._check_provisions()
        for name, phase in rulebook.phases.items():
            with within("phase", name):
                self._check_phase(name, phase)
        for name, ending in rulebook.endings.items():
            with within("ending", name):
                self._check_ending(name, ending)
        self._chains = ChainCosts(self.reactions)
        self._check_no_dice_on_a_win()
        # The Scribe plays the closings of a game with secrets, and needs no public dice for them.
        phases = {} if rulebook.has_secrets else rulebook.phases
        closings = [end_of(name) for name, phase in phases.items() if phase.until]
        self.phases_need_dice = bool(rulebook.phases) and any(
            map(self.casts_on, ("turn", *closings))
        )
        """Whether passing the turn, or closing a phase by its `until`, may cast dice."""
        self.worst_case: dict[str, ChainCost] = {}
        """For each Move, the most that it could cost, with all that it triggers."""
        self.casting_effects = {
            name: self._check_move(name, rule) for name, rule in rulebook.moves.items()
        }
        """For each Move, which effects may lead to dice: "none", only the "first", or "any"."""
        changed = self._findings.changed_attributes
        self.note_size = note_size(rulebook, changed) if rulebook.has_secrets else 0
        """The bytes in each of the Scribe's notes."""
        if self._edited:
            pointless.check(rulebook, self._edited, self._findings)

    def casts_on(self, occasion: str) -> bool:
        """Return whether anything that the occasion triggers may cast dice."""
        return self._chains.casts_on(occasion)

    def casts(self, provision: Provision) -> bool:
        """Return whether the provision, or anything that it triggers, may cast dice."""
        return self.total(self._provision_costs[id(provision)]).casts

    def total(self, cost: EffectCost) -> ChainCost:
        """Return the cost of some effects, with all that they trigger."""
        return self._chains.total(cost)

    def checker(self, names: Names, label: Label | None = None) -> RulebookChecker:
        """Return a checker for a part of the article `label`, with a cost of its own."""
        return RulebookChecker(
            names,
            rulebook=self._rulebook,
            findings=self._findings if label else Findings(),
            article=str(label),
            is_strict=label in self._edited,
        )

    # Bonuses and calculated Attributes.

    def _check_bonuses(self) -> int:
        """Check every `bonus` and its `while`. Return the most steps for one player's figures."""
        names, costs = vocabulary.names_in(self._rulebook, for_bonus=True), []
        names = replace(names, steps=dict.fromkeys(OVER_ALL, self._rulebook.most_players))
        for label, place, provision in self._rulebook.provisions():
            with within(*label, *place):
                cost = self._check_bonus(provision, self.checker(names, label))
            self._provision_costs[id(provision)] = cost
            costs.append((self._rulebook.extension.max_copies(provision), cost.steps))
        if most_steps(costs) > limits.STANDING_STEPS:
            reason = (
                f'Each "while" and "bonus" together could take more than {limits.STANDING_STEPS:,} '
                "steps. Use fewer of them, or shorter formulas."
            )
            raise Refusal("too-costly", reason)
        return most_steps(costs)

    def _check_bonus(self, provision: Provision, checker: RulebookChecker) -> EffectCost:
        """Check the keys `bonus`, `permits` and `while` of a provision, and return their cost."""
        rulebook = self._rulebook
        for name, amount in provision.bonus.items():
            attributes = rulebook.general_attributes.items()
            known = [name for name, each in attributes if each.equals and each.of == "player"]
            known += rulebook.extension.bonus_attributes(rulebook)
            noun = 'a Creature\'s Attribute, or one with "equals", so it takes no bonus'
            check_among(name, known, noun, "bonus", name)
            checker.formula(amount, NUMBER, "bonus", name)
        for index, name in enumerate(provision.permits):
            closed = ("join", *(name for kind, name in rulebook.extension.fixed if kind == "move"))
            moves = [name for name in rulebook.moves if name not in closed]
            check_among(name, moves, "a Move that can be permitted", "permits", index)
        if not self._while_is_for_effects(provision):
            if provision.happens_once:
                checker.names = without_player(checker.names)
            checker.formula(provision.while_, TRUTH, "while")
        return checker.cost

    def _while_is_for_effects(self, provision: Provision) -> bool:
        """Return whether the provision's `while` can use every name that its effects can."""
        is_standing = provision.bonus or provision.permits or not provision.effects
        return self._rulebook.language.is_extended and not is_standing

    def _check_calculated_attributes(self, bonus_steps: int) -> None:
        """Check each `equals`, and add its cost to the names. It may use only earlier ones."""
        rulebook, steps = self._rulebook, dict(self.names.steps)
        waiting = {name: each for name, each in rulebook.general_attributes.items() if each.equals}
        depths: dict[str, int] = {}
        all_steps = 0
        for name, attribute in list(waiting.items()):
            assert attribute.equals
            with within("attribute", name, "equals"):
                for other in sorted(attribute.equals.names & waiting.keys()):
                    reason = f'"equals" can use only earlier Attributes, and not {quoted(other)}.'
                    raise Refusal("endless", f"{reason} Add that one first.")
                depths[name] = 1 + max(
                    depths.get(used, 0) for used in (name, *attribute.equals.names)
                )
                if depths[name] > limits.CHAIN:
                    reason = f"A chain of calculated Attributes can be at most {limits.CHAIN} long."
                    raise Refusal("too-deep", f"{reason} Join some of their formulas.")
                names, holder = replace(self.names, steps=steps), rulebook.holder_of(attribute)
                if holder not in ("player", "account"):
                    names = without_player(names)
                this = {"thing": THING, "place": vocabulary.place_kind(rulebook)}.get(holder)
                checker = self.checker(names)
                if name in rulebook.secrets:
                    checker.access = Access.SCRIBE
                if this:
                    checker.declare("this", this)
                checker.formula(attribute.equals, NUMBER)
                if checker.cost.steps > limits.STANDING_STEPS:
                    raise too_costly("Calculating this", limits.STANDING_STEPS)
                steps[name] = checker.cost.steps + bonus_steps * (holder == "player")
                # Showing the state calculates each of them for everything that has it.
                all_steps += steps[name] * -(-self._most_holders(attribute) // _THINGS_PER_PLAYER)
                if all_steps > limits.STEPS:
                    raise too_costly("Calculating every Attribute")
            del waiting[name]
        self.names = replace(self.names, steps=steps)

    def _most_holders(self, attribute: Attribute) -> int:
        """Return how many things or places can have an Attribute. For any other it is 1."""
        rulebook, holder = self._rulebook, self._rulebook.holder_of(attribute)
        if holder != "thing":
            return len(rulebook.neighbours) if holder == "place" else 1
        templates = rulebook.thing_templates.items()
        names = [name for name, each in templates if attribute.of in ("thing", name, *each.tags)]
        return vocabulary.most_things(rulebook, names)

    # Effects on occasions.

    def _check_provisions(self) -> None:
        for label, place, provision in self._rulebook.provisions():
            cost = self._provision_costs[id(provision)]
            with within(*label, *place):
                self._check_occasions(provision)
                if provision.effects:
                    self._check_effects(label, provision, cost)
            copies = self._rulebook.extension.max_copies(provision)
            for occasion in dict.fromkeys(provision.on if provision.effects else ()):
                self.reactions[occasion].append(Reaction(str(label), cost, copies))

    def _check_occasions(self, provision: Provision) -> None:
        for index, occasion in enumerate(provision.on):
            if occasion in self._rulebook.moves and occasion not in self._occasions:
                reason = (
                    f'{quoted(occasion)} is a Move, not an occasion. Write "on: move", and among '
                    f'the effects, if: move == "{occasion}".'
                )
                raise Refusal("bad-value", reason, "on", index)
            if occasion in map(change_of, BALANCES) and self._rulebook.language.is_extended:
                reason = (
                    "Every game changes that balance, so it triggers no rule. Write "
                    '"on: new-day" with a "while", or add an ending with "winners".'
                )
                raise Refusal("bad-value", reason, "on", index)
            changes = map(change_of, self._rulebook.attributes)
            if occasion not in self._occasions and occasion in changes:
                reason = "Only a change of a player's number triggers rules. Use another occasion."
                raise Refusal("bad-value", reason, "on", index)
            check_among(occasion, self._occasions, "an occasion", "on", index)
            if provision.happens_once:
                for_all = [name for name, each in self._occasions.items() if each.is_for_all]
                check_among(occasion, for_all, 'an occasion for "once"', "on", index)
        if provision.effects and not provision.on:
            raise missing_key("on", "the occasion on which the effects happen, such as new-day")

    def _check_effects(self, label: Label, provision: Provision, cost: EffectCost) -> None:
        occasions = [self._occasions[occasion] for occasion in provision.on]
        shared: Mapping[str, Kind] = {
            name: kind
            for name, kind in occasions[0].roles.items()
            if all(name in occasion.roles for occasion in occasions)
        }
        for name in (name for occasion in occasions for name in occasion.roles):
            if name in self._rulebook.attributes or name in self._rulebook.general_names:
                raise two_meanings(name, "on")
        names = self.names.adding(shared)
        checker = self.checker(without_player(names) if provision.happens_once else names, label)
        checker.cost = cost
        if isinstance(provision, Template):
            checker.names = without_player(names)
            checker.declare("this", THING, "effects")
            checker.look_through_things()
            is_for_all = all(occasion.is_for_all for occasion in occasions)
            checker.times = -(-provision.limit // (_THINGS_PER_PLAYER if is_for_all else 1))
        if set(provision.on) == {"win"}:
            checker.reset_attributes = pointless.reset_after_a_win(self._rulebook)
            checker.access = Access.REWARD
        if set(provision.on) == {ANNOUNCEMENT}:
            checker.access = Access.SCRIBE
        if self._while_is_for_effects(provision):
            checker.formula(provision.while_, TRUTH, "while")
        checker.effects(provision.effects, "effects")
        if provision.happens_once and self._rulebook.language.is_extended:
            # The limit is for one player, and these effects happen once for all of them.
            cost.steps = -(-cost.steps // self._rulebook.most_players)

    def _check_phase(self, name: str, phase: Phase) -> None:
        label = Label("phase", name)
        opening, closing = (self.checker(without_player(self.names), label) for _ in range(2))
        opening.formula(phase.ndays, NUMBER, "ndays")
        opening.effects(phase.opening, "opening")
        closing.formula(phase.until, TRUTH, "until")
        closing.access = Access.SCRIBE
        closing.effects(phase.closing, "closing")
        who = self.checker(self.names, label)
        who.inner(self._rulebook.most_players if phase.turns or phase.sealed else 1).formula(
            phase.who, TRUTH, "who"
        )
        if who.cost.steps > limits.STEPS:
            raise too_costly("Finding who may act").under("who")
        if phase.turns:
            opening.trigger("turn")
            who.formula(phase.ndays, NUMBER, "ndays")  # Each new turn evaluates `who` and `ndays`.
            self.reactions["turn"].append(Reaction(str(label), who.cost, copies=1))
        if phase.then:
            closing.trigger(start_of(phase.then))
            self._findings.begun_phases.add(phase.then)
        self.reactions[start_of(name)].append(Reaction(str(label), opening.cost))
        self.reactions[end_of(name)].append(Reaction(str(label), closing.cost))

    def _check_ending(self, name: str, ending: Ending) -> None:
        label = Label("ending", name)
        own_names = self._rulebook.extension.ending_names(self._rulebook)
        checker = self.checker(own_names or without_player(self.names), label)
        checker.access = Access.SCRIBE
        checker.formula(ending.when, TRUTH, "when")
        checker.names = own_names or self.names
        checker.formula(ending.winners, TRUTH, "winners")
        checker.names = self.names
        if ending.effects:
            checker.declare("winners", NUMBER, "effects")
        checker.is_ending, checker.access = True, Access.REWARD
        checker.reset_attributes = pointless.reset_after_a_win(self._rulebook)
        checker.effects(ending.effects, "effects")
        if checker.cost.steps:
            self.reactions["win"].append(Reaction(str(label), checker.cost))

    def _check_no_dice_on_a_win(self) -> None:
        """Refuse dice on "win". Any Move can end a contest, so every Move would wait for dice."""
        for reaction in self.reactions.get("win", ()):
            if self.total(reaction.cost).casts:
                raise Refusal(
                    "dice-on-a-win",
                    f'Nothing may cast dice on "win", and {reaction.label} could, by itself or '
                    "through what it sets off. Use fixed amounts, or another occasion.",
                )

    def _check_move(self, name: str, rule: MoveRule) -> Literal["none", "first", "any"]:
        """Check a Move, record its `worst_case`, and return which effects may cast dice."""
        checker, joins = self.checker(self.names, Label("move", name)), name == "join" or rule.joins
        checker.is_move = True
        is_sealed = self._rulebook.is_sealed(name)
        with within("move", name):
            checker.access = Access.OWN_SECRETS if is_sealed else Access.OPEN_MOVE
            check_move_terms(rule, checker)
            checker.access = Access.SCRIBE if is_sealed else Access.OPEN_MOVE
            # Joining, or what paying triggers, may change the state before the first effect.
            state_may_change = joins or bool(
                self._rulebook.used_occasions & {*checker.cost.triggers}
            )
            first = replace(checker, cost=EffectCost())
            first.effects(rule.effects[:1], "effects")
            checker.effects(rule.effects, "effects")
            checker.trigger("move")
            if joins:
                checker.trigger("join")
            total = self.total(checker.cost)
            if total.steps > limits.STEPS:
                raise too_costly("This Move, with all that it sets off,")
        self.worst_case[name] = total
        if not total.casts:
            return "none"
        rest = self.total(checker.cost.without(first.cost))
        return "any" if state_may_change or rest.casts else "first"
