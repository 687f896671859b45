"""The form of a Power that the engine runs. One that has been read can't fail in a Resolution."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from itlives.games.rumble import terms
from itlives.games.rumble.powers.vocabulary import (
    CONTESTANT,
    RESERVED,
    STEPS,
    PowerSurvey,
    names_on,
)
from itlives.language import fields, limits
from itlives.language.effects import Effects, Verbs
from itlives.language.fields import (
    Count,
    FromText,
    Number,
    OneOrMore,
    OneWord,
    Signed,
    between,
    one_of,
)
from itlives.language.formula import Formula
from itlives.language.model import Model
from itlives.language.names import KEYWORDS, NUMBER, TRUTH
from itlives.language.refusal import Refusal, within
from itlives.language.survey import two_meanings

X = "x"
_OF_USING = ("uses", "used", "spent", "burnt")


def _cost(value: object) -> int | str:
    if fields.word(value) == X:
        return X
    try:
        return fields.number(value)
    except Refusal as refusal:
        if refusal.code != "bad-value":
            raise
        reason = f"{refusal.fault} Write digits, or x for as much as the holder likes."
        raise Refusal(refusal.code, reason) from None


Cost = Annotated[int | str, FromText(_cost)]


class Clause(Model):
    on: Annotated[str, one_of(*STEPS)]
    while_: Formula | None = None
    effects: Effects
    after: Annotated[int, between(0, terms.DURATION)] | None = None
    """The Rounds from a use until it is in force."""
    lasts: Annotated[int, between(1, terms.DURATION)] | None = None
    rank: Signed = 0
    """Within a step, the lower acts first."""

    hints = dict.fromkeys(("if", "when", "condition"), 'A clause\'s condition is its "while".')

    @property
    def span(self) -> range | None:
        """The Rounds after a use in which it is in force. None if it always is."""
        if self.after is None and self.lasts is None:
            return None
        return range(self.after or 0, (self.after or 0) + (self.lasts or 1))


class PowerForm(Model):
    spend: Cost | None = None
    burn: Cost | None = None
    target: Annotated[Literal["opponent", "anyone"], one_of("opponent", "anyone")] | None = None
    uses_a_round: Count | None = None
    uses_a_match: Count | None = None
    counters: dict[OneWord, Number] = Field({})
    clauses: OneOrMore[Clause]

    hints = dict.fromkeys(Clause.keys_taken(), 'It belongs to a clause, in the list "clauses".') | {
        "cost": 'Write "spend" or "burn".'
    }

    @property
    def cost(self) -> int | str | None:
        """None for a Power that is never used, and always in force."""
        return self.burn if self.spend is None else self.spend

    @property
    def duration(self) -> int:
        """The Rounds for which a use must be remembered."""
        return max((clause.span.stop for clause in self.clauses if clause.span), default=0)


def read_form(written: Mapping[str, Any], verbs: Verbs) -> PowerForm:
    """Its `uses_a_round` is then no more than its steps allow."""
    form = PowerForm.read(written, verbs)
    _check_shape(form)
    standing = a_use = 0
    named: set[str] = set()
    for place, clause in enumerate(form.clauses):
        with within("clauses", place):
            steps = _survey(form, clause, named)
        if clause.on == "use" or clause.span:
            a_use += steps * len(clause.span or [0])
        else:
            standing += steps
    if standing + a_use > limits.STEPS:
        reason = (
            f"This Power could take more than {limits.STEPS:,} steps in a Round. Do less for each "
            'Contestant: "let" can name a highest, a lowest or a total beforehand.'
        )
        raise Refusal("too-costly", reason, "clauses")
    if form.cost is None:
        return form
    if not a_use and named.isdisjoint(_OF_USING):
        reason = (
            'Paying would do nothing, as every clause is always in force. Write "on: use", or '
            'give a clause "lasts: 1" for the Round of the use.'
        )
        raise Refusal("missing-key", reason, "spend" if form.burn is None else "burn")
    most = min(
        form.uses_a_round or terms.USES, terms.USES, (limits.STEPS - standing) // (a_use or 1)
    )
    return form.model_copy(update={"uses_a_round": most})


def _check_shape(form: PowerForm) -> None:
    if form.spend is not None and form.burn is not None:
        raise Refusal("unknown-key", 'A Power has one cost. Keep "spend" or "burn".', "burn")
    for key in ("target", "uses-a-round", "uses-a-match"):
        if form.cost is None and getattr(form, key.replace("-", "_")):
            raise _never_used(key)
    if not 1 <= len(form.clauses) <= terms.CLAUSES:
        raise Refusal("bad-value", f"Write 1 to {terms.CLAUSES} clauses.", "clauses")
    if len(form.counters) > terms.COUNTERS:
        raise Refusal("too-long", f"Keep to {terms.COUNTERS} counters.", "counters")
    for name in form.counters:
        if name in (*RESERVED, *KEYWORDS):
            raise two_meanings(name, "counters", name)


def _survey(form: PowerForm, clause: Clause, named: set[str]) -> int:
    """The most steps that it takes in a Round, or for each use."""
    duration = "lasts" if clause.lasts else "after"
    if clause.on == "use" and clause.span:
        reason = 'A use happens once. For something that lasts, write "on: round" or a later step.'
        raise Refusal("unknown-key", reason, duration)
    roles = {}
    if clause.on == "use" or clause.span:
        if form.cost is None:
            raise _never_used(duration if clause.span else "on")
        roles = {"target": CONTESTANT} if form.target else {}
        roles |= {X: NUMBER} if form.cost == X else {}
    survey = PowerSurvey(names_on(clause.on, roles, form.counters), named=named)
    survey.formula(clause.while_, TRUTH, "while")
    survey.effects(clause.effects, "effects")
    return (1 + survey.reach.steps) * (terms.CONTESTANTS if STEPS[clause.on].roles else 1)


def _never_used(key: str) -> Refusal:
    reason = 'A Power with no cost is never used. Give it a "spend" or a "burn", which may be 0.'
    return Refusal("missing-key", reason, key)
