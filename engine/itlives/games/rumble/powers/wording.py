"""Describing a Power's form in words, so that a bidder need not trust its author's text."""

from collections.abc import Iterator

from itlives.games.rumble import constants
from itlives.games.rumble.powers.form import PowerClause, PowerForm, X
from itlives.games.rumble.powers.vocabulary import STEPS
from itlives.rules.effects import Line, describe
from itlives.rules.glossary import Glossary
from itlives.rules.rulebook.revisions import Section
from itlives.rules.words import join_words, pluralize

_GLOSSARY = Glossary(
    "the holder",
    nouns={
        "target": "the target",
        "foe": "the foe",
        "x": "X",
        "amount": "the attack",
        "round": "the Round's number",
        "standing": "the number of Contestants still standing",
        "strength": "this Power's Strength",
        "uses": "the number of this Power's uses",
    },
    units={
        "energy": ("Energy", "Energy"),
        "defense": ("defense", "defense"),
        "silence": ("Round of silence", "Rounds of silence"),
    },
    members={
        "damage": "the damage that {who} takes",
        "starting": "{whose} Starting Energy",
        "wounds": "the damage that {who} took in earlier Rounds",
        "spent": "the Energy that {who} spends",
        "burnt": "the Energy that {who} Burns",
        "used": "the number of times that {who} uses Powers this Round",
    },
    groups={"opponents": "the opponents", "contestants": "the Contestants"},
)


def describe_cost(form: PowerForm) -> str:
    """Return the cost, target and limits, as in `Burn 5, at an opponent, once a Round`."""
    if form.cost is None:
        return "Always in force"
    amount = "X" if form.cost == X else f"{form.cost:,}"
    parts = [f"Spend {amount}" if form.burn is None else f"Burn {amount}"]
    if form.target:
        parts.append("at an opponent" if form.target == "opponent" else "at anyone")
    if form.uses_a_round and form.uses_a_round < _possible_uses(form):
        parts.append(f"{_times(form.uses_a_round)} a Round")
    if form.uses_a_match:
        parts.append(f"{_times(form.uses_a_match)} a Match")
    return ", ".join(parts)


def describe_form(form: PowerForm) -> Iterator[Section]:
    """Yield the sections of a Power's card: its cost, its counters and its effects."""
    yield Section("Cost", [Line(describe_cost(form))])
    if form.counters:
        starts = (f"Its {name} starts at {value:,}" for name, value in form.counters.items())
        yield Section("Counters", [Line(join_words(starts))])
    glossary = _GLOSSARY.naming({name: f"this Power's {name}" for name in form.counters})
    yield Section(
        "Effects", [_describe_clause(clause, glossary) for clause in form.clauses], "steps"
    )


def describe_behaviour(form: PowerForm) -> str:
    """Return the counters and effects as one line, for places with no room for a list."""
    _, *sections = describe_form(form)
    lines = (line.flat for section in sections for line in section.lines)
    return " ".join(f"{line}." for line in lines)


def _describe_clause(clause: PowerClause, glossary: Glossary) -> Line:
    when = [STEPS[clause.on].description]
    if span := clause.span:
        start = {0: "of a use", 1: "after a use"}.get(span.start, f"{span.start} after a use")
        when.append(
            f"in the Round {start}"
            if len(span) == 1
            else f"for {pluralize(len(span), 'Round')}, starting with the Round {start}"
        )
    if clause.while_:
        when.append(f"while {glossary.value(clause.while_)}")
    rank = f" (rank {clause.rank})" if clause.rank else ""
    return Line(f"{', '.join(when)}{rank}:", describe(clause.effects, glossary))


def _possible_uses(form: PowerForm) -> int:
    """Return how often the Power could be used in a Round if it had no limit of its own."""
    if form.cost == X:  # An order sheet then allows one use for each target.
        return constants.MAX_CONTESTANTS if form.target else 1
    return constants.MAX_USES_PER_ROUND


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
