"""Surveying every formula and effect of a rulebook, and knowing beforehand which may cast dice."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from itlives.core.move import Move
from itlives.games.it_lives.book import articles, vocabulary
from itlives.games.it_lives.book.articles import Key, MoveRule, Provision
from itlives.games.it_lives.book.checking import known
from itlives.games.it_lives.book.rulebook import Rulebook
from itlives.games.it_lives.book.vocabulary import BODY, NAME, PLAYER, SPARE, WORN
from itlives.language import limits
from itlives.language.chains import Chains, Follower, most_steps, too_costly
from itlives.language.edits import Label
from itlives.language.model import missing
from itlives.language.names import NUMBER, TRUTH, Names
from itlives.language.refusal import Refusal, within
from itlives.language.survey import Reach, Survey, change_of
from itlives.language.words import advice, quoted

_KEY_KINDS = {"player": PLAYER, "number": NUMBER, "name": NAME}
_PLACES = "creature, spares, market, target.creature or target.spares"


@dataclass
class BookSurvey(Survey):
    rulebook: Rulebook = field(kw_only=True)


class Foresight:
    """It takes no notice of marks, so lifting one is always safe."""

    def __init__(self, rulebook: Rulebook) -> None:
        """Refuses a rulebook in which anything could fail to play, or fail to end."""
        self._rulebook = rulebook
        self._names = vocabulary.effect_names(rulebook)
        self._standing_names = vocabulary.standing_names(rulebook)
        self._occasions = vocabulary.occasions(rulebook)
        self._followers: dict[str, list[Follower]] = defaultdict(list)
        self._reaches: dict[int, Reach] = {}
        self._combat()
        self._provisions()
        self._chains = Chains(self._followers)
        self._no_dice_on_a_win()
        self.moves = {name: self._move(name, rule) for name, rule in rulebook.moves.items()}
        """Whether each may cast dice: `first` means in its first effect alone."""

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
        self._followers["blow"].append(Follower(str(Label("rule", "blows")), fight.reach))
        sack = self._survey(self._names)
        sack.set_off("lose")
        for name in self._rulebook.built_in(articles.Attacks).spoils:
            sack.spend(1)
            sack.set_off(change_of(name), times=2)
        self._followers["sack"].append(Follower(str(Label("rule", "attacks")), sack.reach))

    def _provisions(self) -> None:
        standing = []
        for label, place, provision in self._rulebook.provisions():
            copies = BODY if label.kind == "template" else 0
            with within(*label, *place):
                steps = self._standing(provision)
                reach = self._reaches[id(provision)] = self._effects(provision)
            standing.append((copies, steps))
            reach.steps += steps
            for occasion in dict.fromkeys(provision.on if provision.effects else ()):
                self._followers[occasion].append(Follower(str(label), reach, copies))
        if most_steps(standing) > limits.STANDING_STEPS:
            raise too_costly('Each "while" and "bonus" together', limits.STANDING_STEPS)

    def _standing(self, provision: Provision) -> int:
        survey, rulebook = self._survey(self._standing_names), self._rulebook
        survey.formula(provision.while_, TRUTH, "while")
        for name, amount in provision.bonus.items():
            known(name, rulebook.creature_attributes, "a Creature's Attribute", "bonus", name)
            survey.formula(amount, NUMBER, "bonus", name)
        moves = [name for name in rulebook.moves if name not in (*articles.SHELLEYS_MOVES, "join")]
        for place, name in enumerate(provision.permits):
            known(name, moves, "a Move that can be permitted", "permits", place)
        return survey.reach.steps

    def _effects(self, provision: Provision) -> Reach:
        for place, occasion in enumerate(provision.on):
            known(occasion, self._occasions, "an occasion", "on", place)
        if not provision.effects:
            return Reach()
        if not provision.on:
            raise missing("on", "the occasion on which the effects happen, such as new-day")
        first, *others = (self._occasions[occasion].roles for occasion in provision.on)
        shared = {name: kind for name, kind in first.items() if all(name in o for o in others)}
        survey = self._survey(self._names.adding(shared))
        survey.effects(provision.effects, "effects")
        return survey.reach

    def _no_dice_on_a_win(self) -> None:
        """Any Move can end a Round, and they can't all wait for dice in case it does."""
        for follower in self._followers.get("win", ()):
            if self._chains.total(follower.reach).casts:
                raise Refusal(
                    "dice-on-a-win",
                    f'Nothing may cast dice on "win", and {follower.label} could, by itself or '
                    "through what it sets off. Use fixed amounts, or another occasion.",
                )

    def _move(self, name: str, rule: MoveRule) -> Literal["never", "first", "maybe"]:
        survey = self._survey(self._names)
        with within("move", name):
            self._keys(rule, survey)
            self._terms(rule, survey)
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
        if not whole.casts:
            return "never"
        rest = self._chains.total(survey.reach.without(first.reach))
        return "maybe" if disturbed or rest.casts else "first"

    def _keys(self, rule: MoveRule, survey: Survey) -> None:
        """Parts come last, since the other keys may narrow them."""
        for name, key in sorted(rule.keys.items(), key=lambda item: item[1].is_ == "part"):
            with within("keys", name):
                if name in Move.keys_taken():
                    reason = f'Every Move has the key "{name}" already. Choose another name.'
                    raise Refusal("name-taken", reason)
                if key.is_ == "part":
                    _part_key(name, key, survey)
                elif key.from_ or key.where or key.prefer or key.lowest:
                    reason = 'Only a part is chosen by "from", "where", "prefer" and "lowest".'
                    raise Refusal("unknown-key", f'{reason} Use "requires" for a {key.is_}.')
                else:
                    survey.declare(name, _KEY_KINDS[key.is_])

    def _terms(self, rule: MoveRule, survey: Survey) -> None:
        survey.sentence(rule.told, "told")
        for place, requirement in enumerate(rule.requires):
            with within("requires", place):
                requirement.survey(survey)
        for name, cost in rule.cost.items():
            if name not in survey.names.settable:
                fix = advice(name, survey.names.settable)
                raise Refusal("unknown-key", f"{quoted(name)} can't be paid. {fix}", "cost", name)
            survey.formula(cost, NUMBER, "cost", name)
            survey.set_off(change_of(name))


def _part_key(name: str, key: Key, survey: Survey) -> None:
    if key.from_ is None:
        raise missing("from", f"where the part is: {_PLACES}")
    group = survey.group(key.from_, "from")
    if group.kind not in (WORN, SPARE):
        raise Refusal("bad-value", f"That is not a group of parts. Use {_PLACES}.", "from")
    survey.declare(name, group.kind)
    each = survey.inner(group.size)
    each.spend(1)
    for place, requirement in enumerate(key.where):
        with within("where", place):
            requirement.survey(each)
    each.formula(key.prefer, TRUTH, "prefer")
    each.formula(key.lowest, NUMBER, "lowest")
