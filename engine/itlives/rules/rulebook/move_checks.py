"""Checking the keys, the requirements and the costs in a Move's article."""

from itlives.rules import limits
from itlives.rules.model import missing_key
from itlives.rules.names import NUMBER, TRUTH, Kind
from itlives.rules.refusal import Refusal, within
from itlives.rules.rulebook import vocabulary
from itlives.rules.rulebook.articles import BALANCES, Key, MoveRule
from itlives.rules.rulebook.checker import RulebookChecker
from itlives.rules.rulebook.checking import check_among, check_range
from itlives.rules.rulebook.secrecy import Access
from itlives.rules.rulebook.vocabulary import CHANGE, NAME, PLAYER, THING
from itlives.rules.type_check import change_of
from itlives.rules.words import quoted, suggest

_COMMON_KEYS = ("player", "move", "game", "only-if", "say")
_KEY_KINDS = {"player": PLAYER, "account": PLAYER, "number": NUMBER, "change": CHANGE}
_KEY_KINDS |= {"name": NAME, "text": NAME}
_PART_GROUPS = "creature, spares, market, target.creature or target.spares"
_KINDS_WITH_KEY = {
    "min": ("number",),
    "max": ("number", "text"),
    "usual": ("number",),
    "self_": ("player", "account"),
    "newcomer": ("account",),
}


def check_move_terms(rule: MoveRule, checker: RulebookChecker) -> None:
    """Check everything in a Move's article but its effects, and declare its keys to `checker`."""
    for name, key in rule.keys.items():
        checker.formula(key.usual, NUMBER, "keys", name, "usual")
    # The keys come in the same order as when a Move is judged.
    for name, key in sorted(rule.keys.items(), key=lambda item: item[1].is_chosen):
        with within("keys", name):
            _check_key(name, key, checker)
    checker.sentence(rule.told, "told")
    for index, requirement in enumerate(rule.requires):
        with within("requires", index):
            requirement.check(checker)
    player = checker.names.members[PLAYER]
    payable = [name for name in player.settable if player.kinds[name] == NUMBER]
    for name, cost in rule.cost.items():
        if name not in payable:
            reason = f"{quoted(name)} can't be paid. {suggest(name, payable)}"
            raise Refusal("unknown-key", reason, "cost", name)
        checker.formula(cost, NUMBER, "cost", name)
        if name not in BALANCES:  # A fee is allowed, because a void contest returns it.
            checker.refuse_unwritable((name,), "cost", name)
        elif checker.rulebook.has_secrets and checker.access is not Access.OPEN_MOVE:
            reason = f"A sealed Move can't cost {name}, because everyone would see who has paid."
            raise Refusal("secret", f"{reason} Charge a secret Attribute instead.", "cost", name)
        checker.trigger(change_of(name))
        checker.findings.taken_in.add(name)
        if checker.is_strict and cost.text.startswith("-") and not cost.paths:
            reason = 'A cost below 0 counts as 0. To pay the player, add the effect "gain".'
            raise Refusal("no-effect", reason, "cost", name)
    _check_options(rule, checker)


def _check_options(rule: MoveRule, checker: RulebookChecker) -> None:
    if rule.consent:
        keys = rule.keys.items()
        players = [name for name, key in keys if key.is_ in ("player", "account")]
        needed = [name for name in players if not rule.keys[name].optional]
        check_among(rule.consent, needed, "a key that always names a player", "consent")
        if rule.by == "shelley":
            reason = "The Shelley's Moves need nobody's consent. Leave one of the two out."
            raise Refusal("unknown-key", reason, "consent")
    for name, key in rule.keys.items():
        if key.newcomer and name != rule.consent:
            reason = f'Only an offer can name a newcomer. Add "consent: {name}", or leave this out.'
            raise Refusal("unknown-key", reason, "keys", name, "newcomer")
    if "times" in rule.model_fields_set and not rule.cooldown:
        raise missing_key("cooldown", "the Ndays in which it can be made that many times")
    if rule.anytime and "moves" not in checker.rulebook.extension.built_in_rules:
        reason = "Here a Move can be made at any time, unless a phase lists it. Leave this out."
        raise Refusal("unknown-key", reason, "anytime")
    if rule.joins and checker.rulebook.extension.has_own_players:
        raise Refusal("unknown-key", "This game has its own way to join. Leave this out.", "joins")


def _check_key(name: str, key: Key, checker: RulebookChecker) -> None:
    if name in _COMMON_KEYS:
        reason = f'Every Move has the key "{name}" already. Choose another name.'
        raise Refusal("name-taken", reason)
    if key.among and key.is_ not in ("choice", "template"):
        raise Refusal("unknown-key", 'Only a choice has "among". Write "is: choice".', "among")
    for field, kinds in _KINDS_WITH_KEY.items():
        if field in key.model_fields_set and key.is_ not in kinds:
            written, kind = field.rstrip("_"), kinds[0]
            raise Refusal("unknown-key", f'Only a {kind} has "{written}". Leave it out.', written)
    _check_default(key)
    variable = key.as_ or name
    if key.is_chosen:
        _check_chosen_key(variable, key, checker)
    elif key.from_ or key.where or key.prefer or key.lowest:
        reason = (
            'Only a part, a thing or a place is chosen by "from", "where", "prefer" and "lowest".'
        )
        raise Refusal("unknown-key", f'{reason} Use "requires" for a {key.is_}.')
    elif key.is_ == "template":
        template = vocabulary.template_kind(checker.rulebook)
        for index, word in enumerate(key.among):
            check_among(word, template.words, "a template", "among", index)
        checker.declare(variable, template)
    elif key.is_ != "choice":
        checker.declare(variable, {**_KEY_KINDS, **checker.rulebook.extension.key_kinds}[key.is_])
    elif key.among:
        checker.declare(variable, Kind(f'a choice for "{name}"', key.among))
    else:
        raise missing_key("among", "the words to choose from")


def _check_default(key: Key) -> None:
    if key.is_ == "text":
        check_range(key.most_characters, 1, limits.TEXT, 'Its "max"', "max")
    if key.min > key.max:
        raise Refusal("empty-range", 'Make "max" at least as large as "min".', "max")
    if key.is_ == "number" and isinstance(key.default_, int):
        check_range(key.default_, key.min, key.max, 'Its "default"', "default")
    elif key.is_ == "choice" and key.default_ is not None:
        check_among(str(key.default_), key.among, "one of its choices", "default")
    elif key.default_ is not None:
        reason = 'The "default" is a number for a number, or a word for a choice. Others have none.'
        raise Refusal("bad-value", reason, "default")


def _check_chosen_key(name: str, key: Key, checker: RulebookChecker) -> None:
    rulebook = checker.rulebook
    if key.is_ == "part":
        check_among("part", rulebook.extension.holders, "a kind of key in this game", "is")
        if key.from_ is None:
            raise missing_key("from", f"where the part is: {_PART_GROUPS}")
    place = vocabulary.place_kind(rulebook)
    kinds = {"thing": (THING,), "place": (place,), **rulebook.extension.holders}[key.is_]
    group = checker.group(key.from_ or (f"{key.is_}s",), "from")
    if group.kind not in kinds:
        fix = f"Use {_PART_GROUPS}." if key.is_ == "part" else 'Name another, or change "is".'
        raise Refusal("bad-value", f"That is not a group of {key.is_}s. {fix}", "from")
    checker.declare(name, group.kind)
    per_member = checker.inner(group.size)
    per_member.spend(1)
    for index, requirement in enumerate(key.where):
        with within("where", index):
            requirement.check(per_member)
    per_member.formula(key.prefer, TRUTH, "prefer")
    per_member.formula(key.lowest, NUMBER, "lowest")
