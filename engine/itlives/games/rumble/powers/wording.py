"""Describing a Power's form in words, so that a bidder need not trust its author's text."""

import re
from collections.abc import Iterator

from itlives.games.rumble import constants
from itlives.games.rumble.powers.form import PowerClause, PowerForm, X
from itlives.games.rumble.powers.vocabulary import STEPS
from itlives.rules.effects import Line, describe
from itlives.rules.formula import ParsedFormula
from itlives.rules.glossary import Glossary
from itlives.rules.rulebook.revisions import Section
from itlives.rules.verbs import Let, Lose
from itlives.rules.words import join_words, pluralize

_GLOSSARY = Glossary(
    "the holder",
    nouns={
        "target": "the target",
        "x": "X",
        "amount": "the attack",
        "round": "the Round's number",
        "standing": "the number of Contestants still standing",
        "strength": "this Power's Strength",
        "uses": "the number of this Power's uses",
    },
    units={
        "energy": ("Energy", "Energy"),
        "starting": ("Starting Energy", "Starting Energy"),
        "defense": ("defense", "defense"),
        "silence": ("Round of silence", "Rounds of silence"),
    },
    members={
        "damage": "{whose} damage",
        "wounds": "{whose} damage in earlier Rounds",
        "spent": "the Energy spent by {who}",
        "burnt": "the Energy Burnt by {who}",
        "used": "{whose} number of uses of Powers this Round",
        "silence": "{whose} number of silent Rounds to come",
        "powers": "{whose} number of Powers",
        "offense": "the Energy put into attacks by {who}",
        "guard": "the Energy put into defense by {who}",
        "targets": "the number of Contestants whom {who} attacks",
        "attackers": "the number of Contestants who attack {who}",
        "incoming": "the attack ordered by {who} on the holder",
        "outgoing": "the attack ordered by the holder on {who}",
    },
    groups={"opponents": "the opponents", "contestants": "the Contestants"},
    titles={
        "wounds": "damage in earlier Rounds",
        "spent": "Energy spent",
        "burnt": "Energy Burnt",
        "used": "uses of Powers this Round",
        "powers": "number of Powers",
        "offense": "Energy put into attacks",
        "guard": "Energy put into defense",
        "targets": "number of Contestants attacked",
        "attackers": "number of attackers",
    },
)
_WATCHED = {"target": "the target", "opponents": "an opponent", "contestants": "a Contestant"}
_PLAINER_CONDITIONS = {
    r"'s number of uses of Powers this Round is 0\b": " uses no Power this Round",
    r"'s damage in earlier Rounds is 0\b": " has not been hurt before",
    r"'s damage is 0\b": " takes no damage",
    r"'s damage is more than 0\b": " takes damage",
    r"^the Round's number is (?=[0-9]+$)": "it is Round ",
}
_FOES = {"attacked": "the attacker", "hurt": "the attacker", "defeat": "that opponent"}


def describe_cost(form: PowerForm) -> str:
    """Return the cost, target and limits, as in `Burn 5, at an opponent, once a Round`."""
    if not form.has_cost:
        return "Always in force"
    costs = (
        f"{verb} {'X' if cost == X else format(cost, ',')}"
        for verb, cost in (("Spend", form.spend), ("Burn", form.burn))
        if cost is not None
    )
    parts = [" and ".join(costs)]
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
    yield Section("Effects", [_describe_clause(clause, form) for clause in form.clauses], "steps")


def describe_behaviour(form: PowerForm) -> str:
    """Return the counters and effects as one line, for places with no room for a list."""
    _, *sections = describe_form(form)
    lines = (line.flat for section in sections for line in section.lines)
    return " ".join(f"{line}." for line in lines)


def _describe_clause(clause: PowerClause, form: PowerForm) -> Line:
    step = STEPS[clause.on].description
    when = [step.format(who=_WATCHED.get(clause.of or "", "the holder"))]
    nouns = {"foe": _FOES.get(clause.on, "the victim")}
    if clause.watches_a_group:
        member = "opponent" if clause.of == "opponents" else "Contestant"
        nouns["hero"] = f"that {member}"
        if "{who}" not in step:
            when.append(f"for each {member}")
    glossary = _GLOSSARY.naming(nouns | {name: f"this Power's {name}" for name in form.counters})
    if span := clause.span:
        start = {0: "of a use", 1: "after a use"}.get(span.start, f"{span.start} after a use")
        when.append(
            f"in the Round {start}"
            if len(span) == 1
            else f"for {pluralize(len(span), 'Round')}, starting with the Round {start}"
        )
    if clause.while_:
        when.append(f"if {_plainer(clause.while_, glossary)}")
    order = "after" if clause.rank > 0 else "before"
    rank = f" ({order} ordinary Powers, at rank {clause.rank})" if clause.rank else ""
    return Line(f"{', '.join(when)}{rank}:", _describe_effects(clause, glossary))


def _plainer(condition: ParsedFormula, glossary: Glossary) -> str:
    words = glossary.value(condition)
    if re.search("[-+*/(]", condition.text):  # The patterns would misread the end of a sum.
        return words
    for pattern, plainer in _PLAINER_CONDITIONS.items():
        words = re.sub(pattern, plainer, words)
    return words


def _describe_effects(clause: PowerClause, glossary: Glossary) -> list[Line]:
    """Describe the effects one by one, unless they are the usual way to absorb damage."""
    match clause.effects:
        case (Let(let=let), Lose(lose=lose)) if len(let) == 1 and len(lose) == 2:
            ((name, amount),) = let.items()
            store = re.fullmatch(r"min\(damage, *(\w+)\)", amount.text)
            texts = {".".join(path): formula.text for path, formula in lose.items()}
            if store and texts == {"damage": name, store[1]: name}:
                subject = glossary.subject((store[1],))
                return [Line(f"{subject} absorbs the damage, point for point, until it runs out")]
    return describe(clause.effects, glossary)


def _possible_uses(form: PowerForm) -> int:
    """Return how often the Power could be used in a Round if it had no limit of its own."""
    if form.takes_x:  # An order sheet then allows one use for each target.
        return constants.MAX_CONTESTANTS if form.target else 1
    return constants.MAX_USES_PER_ROUND


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
