"""A Power's form in words, so that a bidder need not trust its text."""

from collections.abc import Iterator

from itlives.core.articles import Term
from itlives.games.rumble import terms
from itlives.games.rumble.powers.form import Clause, PowerForm, X
from itlives.games.rumble.powers.vocabulary import STEPS
from itlives.language.effects import Line, describe
from itlives.language.formula import Parsed
from itlives.language.names import Path
from itlives.language.words import counted, series

_SUBJECTS = {"player": "the holder", "target": "the target", "foe": "the foe"}
_FIGURES = {
    "energy": "Energy",
    "defense": "defense",
    "damage": "damage",
    "silence": "Rounds of silence",
}


class _Glossary:
    def subject(self, path: Path) -> str:
        return _SUBJECTS.get(path[0], f"`{path[0]}`") if path else "the holder"

    def holder(self, attribute: Path) -> str:
        if attribute[-1] in _FIGURES:
            return self.subject(attribute[:-1])
        return "the attack" if attribute == ("amount",) else f"the counter `{attribute[-1]}`"

    def held(self, attribute: Path) -> str:
        figure = _FIGURES.get(attribute[-1])
        return f"{self.holder(attribute)}'s {figure}" if figure else self.holder(attribute)

    def group(self, path: Path) -> str:
        return "the opponents" if path == ("opponents",) else "the Contestants"

    def title(self, kind: str, name: str) -> str:
        return name

    def amount(self, attribute: Path, formula: Parsed) -> str:
        if attribute[-1] == "silence" and formula.constant == 1:
            return "1 Round of silence"
        return f"{formula.shown} {_FIGURES.get(attribute[-1], '')}".strip()


def cost(form: PowerForm) -> str:
    """Such as `Burn 5, at an opponent, once a Round`."""
    if form.cost is None:
        return "Always in force"
    amount = "X" if form.cost == X else f"{form.cost:,}"
    parts = [f"Spend {amount}" if form.burn is None else f"Burn {amount}"]
    if form.target:
        parts.append("at an opponent" if form.target == "opponent" else "at anyone")
    most = form.uses_a_round or terms.USES
    if most < (terms.CONTESTANTS if form.cost == X and form.target else terms.USES) and (
        form.cost != X or form.target
    ):
        parts.append(f"{_times(most)} a Round")
    if form.uses_a_match:
        parts.append(f"{_times(form.uses_a_match)} a Match")
    return ", ".join(parts)


def described(form: PowerForm) -> Iterator[Term]:
    yield Term("Cost", [Line(cost(form))])
    if form.counters:
        starts = (f"`{name}` starts at {value:,}" for name, value in form.counters.items())
        yield Term("Counters", [Line(series(starts))])
    yield Term("Effects", [_clause(clause) for clause in form.clauses], "steps")


def in_a_line(form: PowerForm) -> str:
    """All but its cost, for where there is no room for a list."""
    _, *others = described(form)
    told = (line.flat for term in others for line in term.lines)
    return " ".join(f"{each}." for each in told)


def _clause(clause: Clause) -> Line:
    when = [STEPS[clause.on].words]
    if span := clause.span:
        start = {0: "of a use", 1: "after a use"}.get(span.start, f"{span.start} after a use")
        when.append(
            f"in the Round {start}"
            if len(span) == 1
            else f"for {counted(len(span), 'Round')}, starting with the Round {start}"
        )
    if clause.while_:
        when.append(f"while `{clause.while_}`")
    rank = f" (rank {clause.rank})" if clause.rank else ""
    return Line(f"{', '.join(when)}{rank}:", describe(clause.effects, _Glossary()))


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
