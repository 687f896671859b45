"""Checking the keys, the requirements and the costs in a Move's article."""

from itlives.games.it_lives.rulebook.articles import Key, MoveRule
from itlives.games.it_lives.rulebook.vocabulary import ATTACHED, NAME, PLAYER, SPARE
from itlives.ledger.move import Move
from itlives.rules.model import missing_key
from itlives.rules.names import NUMBER, TRUTH, Kind
from itlives.rules.refusal import Refusal, within
from itlives.rules.type_check import TypeChecker, change_of
from itlives.rules.words import quoted, suggest

_KEY_KINDS = {"player": PLAYER, "number": NUMBER, "name": NAME}
_PART_GROUPS = "creature, spares, market, target.creature or target.spares"


def check_move_terms(rule: MoveRule, checker: TypeChecker) -> None:
    """Check everything in a Move's article but its effects, and declare its keys to `checker`."""
    # Keys for parts come last, in the same order as when a Move is judged.
    for name, key in sorted(rule.keys.items(), key=lambda item: item[1].is_ == "part"):
        with within("keys", name):
            _check_key(name, key, checker)
    checker.sentence(rule.told, "told")
    for index, requirement in enumerate(rule.requires):
        with within("requires", index):
            requirement.check(checker)
    payable = checker.names.members[PLAYER].settable
    for name, cost in rule.cost.items():
        if name not in payable:
            reason = f"{quoted(name)} can't be paid. {suggest(name, payable)}"
            raise Refusal("unknown-key", reason, "cost", name)
        checker.formula(cost, NUMBER, "cost", name)
        checker.trigger(change_of(name))


def _check_key(name: str, key: Key, checker: TypeChecker) -> None:
    if name in Move.known_keys():
        reason = f'Every Move has the key "{name}" already. Choose another name.'
        raise Refusal("name-taken", reason)
    if key.among and key.is_ != "choice":
        raise Refusal("unknown-key", 'Only a choice has "among". Write "is: choice".', "among")
    if key.is_ == "part":
        _check_part_key(name, key, checker)
    elif key.from_ or key.where or key.prefer or key.lowest:
        reason = 'Only a part is chosen by "from", "where", "prefer" and "lowest".'
        raise Refusal("unknown-key", f'{reason} Use "requires" for a {key.is_}.')
    elif key.is_ != "choice":
        checker.declare(name, _KEY_KINDS[key.is_])
    elif key.among:
        checker.declare(name, Kind(f'a choice for "{name}"', key.among))
    else:
        raise missing_key("among", "the words to choose from")


def _check_part_key(name: str, key: Key, checker: TypeChecker) -> None:
    if key.from_ is None:
        raise missing_key("from", f"where the part is: {_PART_GROUPS}")
    group = checker.group(key.from_, "from")
    if group.kind not in (ATTACHED, SPARE):
        raise Refusal("bad-value", f"That is not a group of parts. Use {_PART_GROUPS}.", "from")
    checker.declare(name, group.kind)
    per_part = checker.inner(group.size)
    per_part.spend(1)
    for index, requirement in enumerate(key.where):
        with within("where", index):
            requirement.check(per_part)
    per_part.formula(key.prefer, TRUTH, "prefer")
    per_part.formula(key.lowest, NUMBER, "lowest")
