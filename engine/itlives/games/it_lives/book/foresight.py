"""Surveying every formula and effect of a rulebook, and knowing beforehand which may cast dice."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from itlives.games.it_lives.book import articles, vocabulary
from itlives.games.it_lives.book.articles import MoveRule, Provision
from itlives.games.it_lives.book.checking import known
from itlives.games.it_lives.book.move_terms import survey_terms
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.terms import BODY
from itlives.language import limits, work
from itlives.language.chains import Chains, Follower, Total, most_steps, too_costly
from itlives.language.edits import Label
from itlives.language.model import missing
from itlives.language.names import NUMBER, TRUTH, Names
from itlives.language.refusal import Refusal, within
from itlives.language.survey import Reach, Survey, change_of
from itlives.language.words import quoted

_OPEN_MOVES = (*articles.SHELLEYS_MOVES, "join")


@dataclass
class BookSurvey(Survey):
    rulebook: Rulebook = field(kw_only=True)


class Foresight:
    """It takes no notice of marks, so lifting one is always safe."""

    def __init__(self, rulebook: Rulebook) -> None:
        """Refuses a rulebook in which anything could fail to play, or fail to end."""
        self._rulebook = rulebook
        self._occasions = vocabulary.occasions(rulebook)
        self._followers: dict[str, list[Follower]] = defaultdict(list)
        self._reaches: dict[int, Reach] = {}
        self._names = vocabulary.effect_names(rulebook, self._standing())
        self._combat()
        self._provisions()
        self._chains = Chains(self._followers)
        self._no_dice_on_a_win()
        self.most: dict[str, Total] = {}
        """For each Move, the most that it could do."""
        self.dice_in = {name: self._move(name, rule) for name, rule in rulebook.moves.items()}
        """For each Move, which of its effects may cast dice or set off something that does."""

    def casts_on(self, occasion: str) -> bool:
        return self._chains.casts_on(occasion)

    def casts(self, provision: Provision) -> bool:
        return self._chains.total(self._reaches[id(provision)]).casts

    def _survey(self, names: Names) -> BookSurvey:
        return BookSurvey(names, rulebook=self._rulebook)

    def _combat(self) -> None:
        """What the built-in rules do in a Blow and a sacking."""
        fight = self._survey(self._names.adding(vocabulary.IN_A_FIGHT))
        for place, score in enumerate(self._rulebook.built_in(articles.Initiative).scores):
            fight.formula(score, NUMBER, "rule", "initiative", "scores", place)
        blows = self._rulebook.built_in(articles.Blows)
        fight.formula(blows.aim, NUMBER, "rule", "blows", "aim")
        fight.formula(blows.strike, NUMBER, "rule", "blows", "strike")
        fight.cast()
        fight.spend(0, 3 * work.USUAL_EVENT)  # A Blow's event is a long one.
        self._followers["blow"].append(Follower(str(Label("rule", "blows")), fight.reach))
        sack = self._survey(self._names)
        sack.set_off("lose")
        for name in self._rulebook.built_in(articles.Attacks).spoils:
            sack.spend(1)
            sack.set_off(change_of(name), times=2)
        self._followers["sack"].append(Follower(str(Label("rule", "attacks")), sack.reach))

    def _standing(self) -> int:
        """The most steps that working out one Creature's figures could take."""
        names, costs = vocabulary.standing_names(self._rulebook), []
        for label, place, provision in self._rulebook.provisions():
            with within(*label, *place):
                reach = self._reaches[id(provision)] = self._lasting(provision, names)
            costs.append((_copies(label), reach.steps))
        if most_steps(costs) > limits.STANDING_STEPS:
            reason = (
                f'Each "while" and "bonus" together could take more than {limits.STANDING_STEPS:,} '
                "steps. Use fewer of them, or shorter formulas."
            )
            raise Refusal("too-costly", reason)
        return most_steps(costs)

    def _lasting(self, provision: Provision, names: Names) -> Reach:
        survey, rulebook = self._survey(names), self._rulebook
        for name, amount in provision.bonus.items():
            known(name, rulebook.creature_attributes, "a Creature's Attribute", "bonus", name)
            survey.formula(amount, NUMBER, "bonus", name)
        for place, name in enumerate(provision.permits):
            moves = [name for name in rulebook.moves if name not in _OPEN_MOVES]
            known(name, moves, "a Move that can be permitted", "permits", place)
        seen = vocabulary.for_nobody(names) if provision.happens_once else names
        Survey(seen, survey.reach).formula(provision.while_, TRUTH, "while")
        return survey.reach

    def _provisions(self) -> None:
        for label, place, provision in self._rulebook.provisions():
            reach = self._reaches[id(provision)]
            with within(*label, *place):
                self._check_occasions(provision)
                self._effects(provision, reach)
            for occasion in dict.fromkeys(provision.on if provision.effects else ()):
                self._followers[occasion].append(Follower(str(label), reach, _copies(label)))

    def _check_occasions(self, provision: Provision) -> None:
        for place, occasion in enumerate(provision.on):
            if occasion in self._rulebook.moves and occasion not in self._occasions:
                reason = (
                    f'{quoted(occasion)} is a Move, not an occasion. Write "on: move", and among '
                    f'the effects, if: move == "{occasion}".'
                )
                raise Refusal("bad-value", reason, "on", place)
            if occasion in map(change_of, self._rulebook.game_attributes):
                reason = (
                    "Nothing follows on an Attribute of the game's. Test it on another occasion."
                )
                raise Refusal("bad-value", reason, "on", place)
            known(occasion, self._occasions, "an occasion", "on", place)
            if provision.happens_once:
                known(occasion, vocabulary.FOR_ALL, 'an occasion for "once"', "on", place)
        if provision.effects and not provision.on:
            raise missing("on", "the occasion on which the effects happen, such as new-day")

    def _effects(self, provision: Provision, reach: Reach) -> None:
        if not provision.effects:
            return
        first, *others = (self._occasions[occasion].roles for occasion in provision.on)
        shared = {name: kind for name, kind in first.items() if all(name in o for o in others)}
        names = self._names.adding(shared)
        if provision.happens_once:
            names = vocabulary.for_nobody(names)
        BookSurvey(names, reach, rulebook=self._rulebook).effects(provision.effects, "effects")

    def _no_dice_on_a_win(self) -> None:
        """Any Move can end a Round, and they can't all wait for dice in case it does."""
        for follower in self._followers.get("win", ()):
            if self._chains.total(follower.reach).casts:
                raise Refusal(
                    "dice-on-a-win",
                    f'Nothing may cast dice on "win", and {follower.label} could, by itself or '
                    "through what it sets off. Use fixed amounts, or another occasion.",
                )

    def _move(self, name: str, rule: MoveRule) -> Literal["none", "first", "any"]:
        survey = self._survey(self._names)
        with within("move", name):
            survey_terms(rule, survey)
            # Paying may set off effects, after which the table is not as it was judged.
            disturbed = name == "join" or bool(self._rulebook.occasions & {*survey.reach.sets_off})
            first = self._survey(survey.names)
            first.effects(rule.effects[:1], "effects")
            survey.effects(rule.effects, "effects")
            survey.set_off("move")
            if name == "join":
                survey.set_off("join")
            whole = self._chains.total(survey.reach)
            if whole.steps > limits.STEPS:
                raise too_costly("This Move, with all that it sets off,")
        self.most[name] = whole
        if not whole.casts:
            return "none"
        rest = self._chains.total(survey.reach.without(first.reach))
        return "any" if disturbed or rest.casts else "first"


def _copies(label: Label) -> int:
    return BODY if label.kind == "template" else 0
