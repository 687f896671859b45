"""The type checker for a Power's clauses."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from itlives.games.rumble import constants
from itlives.games.rumble.powers.vocabulary import STEPS
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import Kind, Path
from itlives.rules.refusal import Refusal
from itlives.rules.type_check import TypeChecker
from itlives.rules.words import join_words


@dataclass(slots=True)
class Usage:
    """What one clause names and does."""

    read: set[Path] = field(default_factory=set)
    """The names in its formulas."""
    changed: set[Path] = field(default_factory=set)
    referred_to: set[Path] = field(default_factory=set)
    """The names that its verbs aim at, and those in its sentences."""
    verbs: set[str] = field(default_factory=set)
    """Those of its verbs that do something without changing a name."""

    @property
    def named(self) -> set[Path]:
        return self.read | self.changed | self.referred_to


@dataclass
class PowerChecker(TypeChecker):
    """The type checker, with Rumble's own limits and refusals."""

    step: str = ""
    usage: Usage = field(default_factory=Usage)

    def require_step(self, verb: str, steps: Collection[str], fix: str) -> None:
        """Record that the clause has a verb, or refuse it if it does not work at this step."""
        if self.step not in steps:
            raise Refusal("unknown-key", f'"{verb}" does not work "on: {self.step}". {fix}', verb)
        self.usage.verbs.add(verb)

    def cast(self) -> None:
        self._refuse_on_orders()
        super().cast()
        self.spend(constants.DIE_STEPS)

    def sentence(self, text: str | None, *at: str | int) -> None:
        self._refuse_on_orders(*at)
        if len(text or "") > constants.MAX_TELL_LENGTH:
            fix = f"Keep to {constants.MAX_TELL_LENGTH} characters."
            reason = f"This is too long for the log's sentence. {fix}"
            raise Refusal("too-long", reason, *at)
        super().sentence(text, *at)
        self.usage.verbs.add("tell")

    def formula(self, formula: ParsedFormula | None, kind: Kind, *at: str | int) -> None:
        super().formula(formula, kind, *at)
        self.usage.read.update(formula.paths if formula else ())

    def reference(self, path: Path, kinds: tuple[Kind, ...], *at: str | int) -> None:
        super().reference(path, kinds, *at)
        self.usage.referred_to.add(path)

    def amounts(self, amounts: Mapping[Path, ParsedFormula], at: str) -> None:
        self._refuse_on_orders(at)
        for path in amounts:
            steps = [name for name, step in STEPS.items() if path[-1] in step.settable]
            if steps and self.names.kind_of(path) and path[-1] not in self.names.settable:
                when = join_words((f'"{step}"' for step in (f"on: {steps[0]}", *steps[1:])), "or")
                reason = f'It is too late to change "{path[-1]}". A clause can do so only {when}.'
                raise Refusal("unknown-key", reason, at, ".".join(path))
        super().amounts(amounts, at)
        for path in amounts:
            if path[-1] == "starting" and (*path[:-1], "energy") in amounts and at != "set":
                reason = 'Energy changes with Starting Energy, so this counts twice. Drop "energy".'
                raise Refusal("bad-value", reason, at)
        self.usage.changed.update(amounts)

    def _refuse_on_orders(self, *at: str | int) -> None:
        """That step runs whenever a sheet is shown, so it must change nothing and cast no dice."""
        if self.step == "orders":
            reason = 'A clause "on: orders" can only "limit" them. Do this "on: start".'
            raise Refusal("unknown-key", reason, *at)
