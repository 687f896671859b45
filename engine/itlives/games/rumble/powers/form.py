"""A Power's form: the part that the engine runs. A form that compiles can't fail in a Round."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, PrivateAttr

from itlives.games.rumble import constants
from itlives.games.rumble.powers import plain_meaning
from itlives.games.rumble.powers.checker import PowerChecker, Usage
from itlives.games.rumble.powers.vocabulary import (
    CONTESTANT,
    EXTENDED_RESERVED,
    RESERVED,
    STEPS,
    names_for_step,
)
from itlives.rules import fields, limits
from itlives.rules.effects import Effects, Verbs
from itlives.rules.fields import (
    ByLanguage,
    Count,
    FromText,
    Number,
    OneOrMore,
    OneWord,
    Signed,
    between,
    choice_among,
    one_of,
)
from itlives.rules.formula import Formula
from itlives.rules.language import is_extended
from itlives.rules.model import Model
from itlives.rules.names import KEYWORDS, NUMBER, TRUTH
from itlives.rules.refusal import Refusal, within
from itlives.rules.type_check import two_meanings

X = "x"
"""The cost of a Power whose holder chooses how much to pay."""

_NAMES_CHANGED_BY_A_USE = ("uses", "used", "spent", "burnt")


def _parse_cost(value: object) -> int | str:
    if fields.word(value) == X:
        return X
    try:
        return fields.number(value)
    except Refusal as refusal:
        if refusal.code != "bad-value":
            raise
        reason = f"{refusal.first_sentence} Write digits, or x for as much as the holder likes."
        raise Refusal(refusal.code, reason) from None


Cost = Annotated[int | str, FromText(_parse_cost)]
_BASIC_STEPS = [name for name, step in STEPS.items() if not step.is_extended]


class PowerClause(Model):
    """Effects that run at one step of a Match."""

    on: Annotated[str, ByLanguage(choice_among(*_BASIC_STEPS), choice_among(*STEPS))]
    of: Annotated[str, one_of("holder", "target", "opponents", "contestants")] | None = None
    """Whose attacks, damage or orders the clause watches. By default they are the holder's."""
    while_: Formula | None = None
    effects: Effects
    after: Annotated[int, between(0, constants.MAX_DURATION)] | None = None
    """How many Rounds after a use the clause comes into force."""
    lasts: Annotated[int, between(1, constants.MAX_DURATION)] | None = None
    """For how many Rounds it then stays in force."""
    rank: Signed = 0
    """Within a step, clauses with a lower rank run first."""

    hints = dict.fromkeys(("if", "when", "condition"), 'A clause\'s condition is its "while".')
    extended_keys = ("of",)

    @property
    def watches_a_group(self) -> bool:
        return self.of in ("opponents", "contestants")

    @property
    def span(self) -> range | None:
        """The Rounds in which the clause is in force, where 0 is the Round of the use.

        It is None if the clause has neither `after` nor `lasts`.
        """
        if self.after is None and self.lasts is None:
            return None
        start = self.after or 0
        return range(start, start + (self.lasts or 1))

    @property
    def needs_use(self) -> bool:
        """Whether the clause runs once for each use. If not, it is always in force."""
        return self.on == "use" or self.span is not None


class PowerForm(Model):
    spend: Cost | None = None
    burn: Cost | None = None
    target: Annotated[Literal["opponent", "anyone"], one_of("opponent", "anyone")] | None = None
    uses_a_round: Count | None = None
    uses_a_match: Count | None = None
    counters: dict[OneWord, Number] = Field({})
    clauses: OneOrMore[PowerClause]

    hints = dict.fromkeys(
        PowerClause.known_keys(), 'It belongs to a clause, in the list "clauses".'
    ) | {"cost": 'Write "spend" or "burn".'}

    _can_win: bool = PrivateAttr(False)

    @property
    def can_win(self) -> bool:
        """Whether a clause has the verb `win`."""
        return self._can_win

    @property
    def has_cost(self) -> bool:
        """Whether the Power is used by paying for it. If not, it is always in force."""
        return self.spend is not None or self.burn is not None

    @property
    def takes_x(self) -> bool:
        return X in (self.spend, self.burn)

    @property
    def fixed_cost(self) -> int:
        """The Energy that one use spends and Burns, apart from X."""
        return sum(cost for cost in (self.spend, self.burn) if isinstance(cost, int))

    @property
    def duration(self) -> int:
        """For how many Rounds a use must be remembered, counting the Round of the use."""
        return max((clause.span.stop for clause in self.clauses if clause.span), default=0)


def compile_form(written: Mapping[str, Any], verbs: Verbs) -> PowerForm:
    """Parse and check a form from its YAML, or raise a `Refusal`.

    If the Power has a cost, `uses_a_round` is set low enough to keep it within the step limit.
    """
    form = PowerForm.read(written, verbs)
    extended = is_extended(verbs)
    _check_keys(form, extended)
    fixed_steps = steps_per_use = 0
    clauses, usages = [], []
    for index, clause in enumerate(form.clauses):
        with within("clauses", index):
            steps, usage = _check_clause(form, clause, extended)
            clauses.append(plain_meaning.settle_clause(clause, usage) if extended else clause)
        usages.append(usage)
        if clause.needs_use:
            steps_per_use += steps * (clause.lasts or 1)
        else:
            fixed_steps += steps
    if fixed_steps + steps_per_use > limits.STEPS:
        reason = (
            f"This Power could take more than {limits.STEPS:,} steps in a Round. Do less for each "
            'Contestant: "let" can name a highest, a lowest or a total beforehand.'
        )
        raise Refusal("too-costly", reason, "clauses")
    form = form.model_copy(update={"clauses": tuple(clauses)})
    form._can_win = any("win" in usage.verbs for usage in usages)
    if extended:
        plain_meaning.check_form(form, usages)
    if not form.has_cost:
        return form
    names_read = {path[-1] for usage in usages for path in usage.read}
    if not steps_per_use and names_read.isdisjoint(_NAMES_CHANGED_BY_A_USE):
        reason = (
            'Paying would do nothing, as every clause is always in force. Write "on: use", or '
            'give a clause "lasts: 1" for the Round of the use.'
        )
        raise Refusal("missing-key", reason, "spend" if form.burn is None else "burn")
    max_uses = min(
        form.uses_a_round or constants.MAX_USES_PER_ROUND,
        constants.MAX_USES_PER_ROUND,
        (limits.STEPS - fixed_steps) // (steps_per_use or 1),
    )
    return form.model_copy(update={"uses_a_round": max_uses})


def _check_keys(form: PowerForm, extended: bool) -> None:
    """Refuse keys that don't go together, and too many clauses or counters."""
    if form.spend is not None and form.burn is not None and not extended:
        raise Refusal("unknown-key", 'A Power has one cost. Keep "spend" or "burn".', "burn")
    for key in ("target", "uses-a-round", "uses-a-match"):
        if not form.has_cost and getattr(form, key.replace("-", "_")):
            raise _needs_cost(key)
    if not 1 <= len(form.clauses) <= constants.MAX_CLAUSES:
        raise Refusal("bad-value", f"Write 1 to {constants.MAX_CLAUSES} clauses.", "clauses")
    if len(form.counters) > constants.MAX_COUNTERS:
        raise Refusal("too-long", f"Keep to {constants.MAX_COUNTERS} counters.", "counters")
    for name in form.counters:
        if name in (*(EXTENDED_RESERVED if extended else RESERVED), *KEYWORDS):
            raise two_meanings(name, "counters", name)


def _check_clause(form: PowerForm, clause: PowerClause, extended: bool) -> tuple[int, Usage]:
    """Type-check a clause, and return its steps and what it names.

    The steps are the most that it can take in a Round or, if it needs a use, for each use.
    """
    _check_timing(form, clause)
    roles = {"hero": CONTESTANT} if clause.watches_a_group else {}
    if clause.needs_use and form.target:
        roles["target"] = CONTESTANT
    if clause.needs_use and form.takes_x:
        roles[X] = NUMBER
    if clause.of and clause.on in ("use", "defeat"):
        reason = f'A clause "on: {clause.on}" watches nobody else. Leave "of" out.'
        raise Refusal("unknown-key", reason, "of")
    if clause.of == "target" and "target" not in roles:
        reason = 'Only a use has a target. Give the Power a "target", and this clause "lasts: 1".'
        raise Refusal("missing-key", reason, "of")
    names = names_for_step(clause.on, roles, form.counters, extended)
    checker = PowerChecker(names, step=clause.on)
    checker.formula(clause.while_, TRUTH, "while")
    checker.effects(clause.effects, "effects")
    loops = bool(STEPS[clause.on].roles) + clause.watches_a_group
    return (1 + checker.cost.steps) * constants.MAX_CONTESTANTS**loops, checker.usage


def _check_timing(form: PowerForm, clause: PowerClause) -> None:
    duration_key = "lasts" if clause.lasts else "after"
    if clause.on == "use" and clause.span:
        reason = 'A use happens once. For something that lasts, write "on: round" or a later step.'
        raise Refusal("unknown-key", reason, duration_key)
    if clause.on in ("won", "gameplay") and clause.span:
        reason = f'This step comes before any use. Leave "{duration_key}" out.'
        raise Refusal("unknown-key", reason, duration_key)
    if clause.needs_use and not form.has_cost:
        raise _needs_cost(duration_key if clause.span else "on")
    if clause.on in ("start", "orders") and clause.span and not clause.after:
        reason = 'In the Round of a use, this step is over. Write "after: 1" for the next Round.'
        raise Refusal("missing-key", reason, duration_key)


def _needs_cost(key: str) -> Refusal:
    reason = 'A Power with no cost is never used. Give it a "spend" or a "burn", which may be 0.'
    return Refusal("missing-key", reason, key)
