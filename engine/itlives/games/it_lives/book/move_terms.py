"""Surveying what a Move is judged by: its keys, requirements and costs."""

from itlives.core.move import Move
from itlives.games.it_lives.book.articles import Key, MoveRule
from itlives.games.it_lives.book.vocabulary import NAME, PLAYER, SPARE, WORN
from itlives.language.model import missing
from itlives.language.names import NUMBER, TRUTH, Kind
from itlives.language.refusal import Refusal, within
from itlives.language.survey import Survey, change_of
from itlives.language.words import advice, quoted

_KINDS = {"player": PLAYER, "number": NUMBER, "name": NAME}
_PLACES = "creature, spares, market, target.creature or target.spares"


def survey_terms(rule: MoveRule, survey: Survey) -> None:
    """Afterwards the survey knows the Move's keys. Parts come last, as when they are chosen."""
    for name, key in sorted(rule.keys.items(), key=lambda item: item[1].is_ == "part"):
        with within("keys", name):
            _key(name, key, survey)
    survey.sentence(rule.told, "told")
    for place, requirement in enumerate(rule.requires):
        with within("requires", place):
            requirement.survey(survey)
    payable = survey.names.members[PLAYER].settable
    for name, cost in rule.cost.items():
        if name not in payable:
            reason = f"{quoted(name)} can't be paid. {advice(name, payable)}"
            raise Refusal("unknown-key", reason, "cost", name)
        survey.formula(cost, NUMBER, "cost", name)
        survey.set_off(change_of(name))


def _key(name: str, key: Key, survey: Survey) -> None:
    if name in Move.keys_taken():
        reason = f'Every Move has the key "{name}" already. Choose another name.'
        raise Refusal("name-taken", reason)
    if key.among and key.is_ != "choice":
        raise Refusal("unknown-key", 'Only a choice has "among". Write "is: choice".', "among")
    if key.is_ == "part":
        _part_key(name, key, survey)
    elif key.from_ or key.where or key.prefer or key.lowest:
        reason = 'Only a part is chosen by "from", "where", "prefer" and "lowest".'
        raise Refusal("unknown-key", f'{reason} Use "requires" for a {key.is_}.')
    elif key.is_ != "choice":
        survey.declare(name, _KINDS[key.is_])
    elif key.among:
        survey.declare(name, Kind(f'a choice for "{name}"', key.among))
    else:
        raise missing("among", "the words to choose from")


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
