"""A Power's form: the part that the engine runs. A form that compiles can't fail in a Round."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from itlives.games.rumble import constants
from itlives.games.rumble.powers.vocabulary import (
    CONTESTANT,
    RESERVED,
    STEPS,
    PowerChecker,
    names_for_step,
)
from itlives.rules import fields, limits
from itlives.rules.effects import Effects, Verbs
from itlives.rules.fields import (
    Count,
    FromText,
    Number,
    OneOrMore,
    OneWord,
    Signed,
    between,
    one_of,
)
from itlives.rules.formula import Formula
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


class PowerClause(Model):
    """Effects that run at one step of a Resolution."""

    on: Annotated[str, one_of(*STEPS)]
    while_: Formula | None = None
    effects: Effects
    after: Annotated[int, between(0, constants.MAX_DURATION)] | None = None
    """How many Rounds after a use the clause comes into force."""
    lasts: Annotated[int, between(1, constants.MAX_DURATION)] | None = None
    """For how many Rounds it then stays in force."""
    rank: Signed = 0
    """Within a step, clauses with a lower rank run first."""

    hints = dict.fromkeys(("if", "when", "condition"), 'A clause\'s condition is its "while".')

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

    @property
    def cost(self) -> int | str | None:
        """The Energy for one use, or `X`. It is None if the Power is always in force instead."""
        return self.burn if self.spend is None else self.spend

    @property
    def duration(self) -> int:
        """For how many Rounds a use must be remembered, counting the Round of the use."""
        return max((clause.span.stop for clause in self.clauses if clause.span), default=0)


def compile_form(written: Mapping[str, Any], verbs: Verbs) -> PowerForm:
    """Parse and check a form from its YAML, or raise a `Refusal`.

    If the Power has a cost, `uses_a_round` is set low enough to keep it within the step limit.
    """
    form = PowerForm.read(written, verbs)
    _check_keys(form)
    fixed_steps = steps_per_use = 0
    names_read: set[str] = set()
    for index, clause in enumerate(form.clauses):
        with within("clauses", index):
            steps = _check_clause(form, clause, names_read)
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
    if form.cost is None:
        return form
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


def _check_keys(form: PowerForm) -> None:
    """Refuse keys that don't go together, and too many clauses or counters."""
    if form.spend is not None and form.burn is not None:
        raise Refusal("unknown-key", 'A Power has one cost. Keep "spend" or "burn".', "burn")
    for key in ("target", "uses-a-round", "uses-a-match"):
        if form.cost is None and getattr(form, key.replace("-", "_")):
            raise _needs_cost(key)
    if not 1 <= len(form.clauses) <= constants.MAX_CLAUSES:
        raise Refusal("bad-value", f"Write 1 to {constants.MAX_CLAUSES} clauses.", "clauses")
    if len(form.counters) > constants.MAX_COUNTERS:
        raise Refusal("too-long", f"Keep to {constants.MAX_COUNTERS} counters.", "counters")
    for name in form.counters:
        if name in (*RESERVED, *KEYWORDS):
            raise two_meanings(name, "counters", name)


def _check_clause(form: PowerForm, clause: PowerClause, names_read: set[str]) -> int:
    """Type-check a clause, and add the names that its formulas read to `names_read`.

    Return the most steps that it can take in a Round or, if it needs a use, for each use.
    """
    duration_key = "lasts" if clause.lasts else "after"
    if clause.on == "use" and clause.span:
        reason = 'A use happens once. For something that lasts, write "on: round" or a later step.'
        raise Refusal("unknown-key", reason, duration_key)
    use_roles = {}
    if clause.needs_use:
        if form.cost is None:
            raise _needs_cost(duration_key if clause.span else "on")
        if form.target:
            use_roles["target"] = CONTESTANT
        if form.cost == X:
            use_roles[X] = NUMBER
    names = names_for_step(clause.on, use_roles, form.counters)
    checker = PowerChecker(names, names_read=names_read)
    checker.formula(clause.while_, TRUTH, "while")
    checker.effects(clause.effects, "effects")
    runs_for_each_foe = bool(STEPS[clause.on].roles)
    return (1 + checker.cost.steps) * (constants.MAX_CONTESTANTS if runs_for_each_foe else 1)


def _needs_cost(key: str) -> Refusal:
    reason = 'A Power with no cost is never used. Give it a "spend" or a "burn", which may be 0.'
    return Refusal("missing-key", reason, key)
