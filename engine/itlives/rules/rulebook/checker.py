"""The type checker that the verbs of a rulebook are given."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from itlives.rules import limits, placeholders, ranges, work
from itlives.rules.formula import ParsedFormula
from itlives.rules.names import NUMBER, TRUTH, Group, Kind, Path, without_own_prefix
from itlives.rules.refusal import Refusal
from itlives.rules.rulebook import secrecy
from itlives.rules.rulebook.articles import BALANCES
from itlives.rules.rulebook.secrecy import Access
from itlives.rules.rulebook.vocabulary import NAME, most_things
from itlives.rules.type_check import TypeChecker
from itlives.rules.words import quoted

_THINGS_PER_STEP = 50


@dataclass(slots=True)
class Findings:
    """What the effects of a whole rulebook do, for the checks that no single effect can make."""

    paid_out: dict[str, str] = field(default_factory=dict)
    """For each balance that an effect adds to, that effect's article as a refusal names it."""
    taken_in: set[str] = field(default_factory=set)
    begun_phases: set[str] = field(default_factory=set)
    called_endings: set[str] = field(default_factory=set)
    changed_attributes: set[str] = field(default_factory=set)


@dataclass
class RulebookChecker(TypeChecker):
    """Checks one article. Verbs can look things up in its rulebook."""

    rulebook: Any = field(kw_only=True)
    findings: Findings = field(kw_only=True, default_factory=Findings)
    article: str = field(kw_only=True, default="")
    """The words for the article, such as `the move "buy"`."""
    is_strict: bool = field(kw_only=True, default=False)
    """Whether to refuse what could play, but would not do what it says.

    It is true for a decree's effects, and for the articles that a Change edits in edition 2.
    Articles that are already in force must stay valid.
    """
    stale: Mapping[Path, str] = field(kw_only=True, default_factory=dict)
    """Names whose meaning an earlier effect has changed, each with the reason and the fix."""
    reset_attributes: Mapping[str, str] = field(kw_only=True, default_factory=dict)
    """The Attributes that it is pointless to change here, each with the reason and the fix."""
    known_ranges: Mapping[Path, ranges.Range] = field(kw_only=True, default_factory=dict)
    """The range of each visible name that holds a die's value."""
    is_move: bool = field(kw_only=True, default=False)
    is_ending: bool = field(kw_only=True, default=False)
    access: Access = field(kw_only=True, default=Access.OPEN_RULE)
    """What this part of the article may read and change, if the game has secrets."""

    def mark_stale(self, path: Path, why: str) -> None:
        """Record that from here on, a name does not mean what a player would expect."""
        self.stale = {**self.stale, path: why}

    def formula(self, formula: ParsedFormula | None, kind: Kind, *at: str | int) -> None:
        super().formula(formula, kind, *at)
        self._refuse_stale(formula.paths if formula else (), at)
        if formula and self.rulebook.has_secrets:
            totals = [("players", count.word.word) for count in formula.counts]
            self._refuse_unreadable([*formula.paths, *totals], at)
        if formula and self.is_strict and (reason := self._why_pointless(formula, kind)):
            raise Refusal("no-effect", reason, *at)

    def note_range(self, name: str, low: int, high: int) -> None:
        self.known_ranges = {**self.known_ranges, (name,): (low, high)}

    def amounts(self, amounts: Mapping[Path, ParsedFormula], at: str) -> None:
        super().amounts(amounts, at)
        if self.is_strict and not amounts and at in ("gain", "lose", "pay", "set"):
            raise Refusal("no-effect", "This changes nothing. Name an Attribute and an amount.", at)
        written: set[Path] = set()
        for path, formula in amounts.items() if self.is_strict and at == "set" else ():
            for read in formula.paths:
                if without_own_prefix(read) in written:
                    name = ".".join(read)
                    reason = (
                        f'Here "{name}" already has its new value from this "set". For the old '
                        f'one, put "let: {{old: {name}}}" first and use "old". For the new one, '
                        'write a second "set".'
                    )
                    raise Refusal("no-effect", reason, at, ".".join(path))
            written.add(without_own_prefix(path))

    def reference(self, path: Path, kinds: tuple[Kind, ...], *at: str | int) -> None:
        super().reference(path, kinds, *at)
        self._refuse_unreadable([path], at)
        self._refuse_stale([path], at)

    def attribute(self, path: Path, any_kind: bool, *at: str) -> Kind:
        kind = super().attribute(path, any_kind, *at)
        self._charge_for_things([path])
        self._charge_for_text(kind)
        self._refuse_stale([path], at)
        self.refuse_unwritable(path, *at)
        self.findings.changed_attributes.add(path[-1])
        if self.is_strict and path[-1] in self.reset_attributes and at[0] != "from":
            raise Refusal("no-effect", self.reset_attributes[path[-1]], *at)
        is_treasury = path == ("treasury",) and "treasury" in self.rulebook.built_in_names
        if path[-1] in BALANCES or is_treasury:
            balance = "shillings" if is_treasury else path[-1]
            if at[0] in ("lose", "pay", "from"):
                self.findings.taken_in.add(balance)
            else:
                self.findings.paid_out.setdefault(balance, self.article)
            if is_treasury and at[0] not in ("gain", "to"):
                self.findings.paid_out.setdefault("treasury", self.article)
        return kind

    def any_formula(self, formula: ParsedFormula, *at: str | int) -> Kind:
        self._charge_for_text(kind := super().any_formula(formula, *at))
        return kind

    def sentence(self, text: str | None, *at: str | int) -> None:
        super().sentence(text, *at)
        for path in placeholders.paths(text or ""):
            self._charge_for_text(self.names.kind_of(path))

    def group(self, path: Path, at: str) -> Group:
        self._charge_for_things([path])
        self._refuse_unreadable([path], (at,))
        return super().group(path, at)

    def refuse_unwritable(self, path: Path, *at: str) -> None:
        if self.rulebook.has_secrets:
            if reason := secrecy.why_unwritable(self.rulebook, self.access, path[-1]):
                raise Refusal("secret", reason, *at)
            self._refuse_unreadable([path], at)

    def require_scribe(self, what: str, at: str) -> None:
        """Refuse an effect that only the Scribe can play, unless the Scribe plays this part."""
        if not self.rulebook.has_secrets or self.access is not Access.SCRIBE:
            raise secrecy.only_for_the_scribe(what, at)

    def look_through_things(self) -> None:
        """Add the cost of finding some things among all that the game can have."""
        count = most_things(self.rulebook, self.rulebook.thing_templates)
        self._charge_for_lookups(count // _THINGS_PER_STEP)

    def _charge_for_names(self, paths: Collection[Path]) -> None:
        super()._charge_for_names(paths)
        self._charge_for_things(paths)

    def _charge_for_things(self, paths: Iterable[Path]) -> None:
        for first, *_ in paths if self.rulebook.thing_templates else ():
            if first in self.rulebook.single_things or first in self.rulebook.plurals:
                self.look_through_things()

    def _charge_for_text(self, kind: Kind | None) -> None:
        """The log stores every copy of a word, and a key that is "text" can make one long."""
        moves = self.rulebook.moves.values() if kind == NAME else ()
        keys = (key for move in moves for key in move.keys.values() if key.is_ == "text")
        if longest := max((key.most_characters for key in keys), default=0):
            self.spend(longest // 10, work.BYTE * longest)

    def _why_pointless(self, formula: ParsedFormula, kind: Kind) -> str | None:
        if formula.divides_by_zero:
            return "This divides by 0, so it never has a value."
        if kind == TRUTH:
            return ranges.why_never(formula.tree, self._why_never)
        if 0 < (ranges.exact_constant(formula.tree) or 0) < 1:
            return (
                f"Numbers are whole, so {quoted(formula.text)} is rounded down to 0. Write 1 or "
                'more. To make it happen only sometimes, use "cast" and "if".'
            )
        return None

    def _why_never(self, path: Path, symbol: str, other: int | str) -> str | None:
        if isinstance(other, str):
            is_phase = path == ("phase",) and "phase" in self.names.yielding
            is_word = other not in self.names.kinds
            if (
                is_phase
                and is_word
                and symbol != "!="
                and self.rulebook.is_built_in("phase", other)
            ):
                return (
                    f'This is never true, because "phase" is only ever one that a Change added, '
                    f"and {quoted(other)} is built in. Put the rule on a Move of that phase."
                )
        elif (range_ := self._range_of(path)) and not ranges.can_hold(range_, symbol, other):
            low, high = range_
            span = f"at least {low:,}" if high == limits.CEILING else f"from {low:,} to {high:,}"
            return (
                f"This is never true, because {quoted('.'.join(path))} is always {span}. "
                "Compare it with a number that it can reach."
            )
        return None

    def _range_of(self, path: Path) -> ranges.Range | None:
        name = path[-1]
        is_stored = name in self.names.after_last_dot(path).settable
        if not is_stored or self.names.kind_of(path) != NUMBER:
            return self.known_ranges.get(path)
        if name in self.rulebook.extension.may_leave_range:
            return None
        attribute = self.rulebook.attributes.get(name)
        if attribute and attribute.of != "creature":  # One part's figure may be out of range.
            return attribute.min, attribute.max
        return (0, limits.CEILING) if name in BALANCES else None

    def _refuse_unreadable(self, paths: Iterable[Path], at: tuple[str | int, ...]) -> None:
        for path in paths if self.rulebook.has_secrets else ():
            if reason := secrecy.why_unreadable(self.rulebook, self.access, path):
                raise Refusal("secret", reason, *at)

    def _refuse_stale(self, paths: Iterable[Path], at: tuple[str | int, ...]) -> None:
        for path in paths if self.is_strict else ():
            for stale, why in self.stale.items():
                if path[: len(stale)] == stale:
                    reason = f"Here {quoted('.'.join(stale))} {why}"
                    raise Refusal("no-effect", reason, *at)
