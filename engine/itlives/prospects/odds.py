"""The exact odds of one legal Move, from playing it under every fall of its dice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest

from itlives.core.ledger import Ledger
from itlives.core.offers import Caution
from itlives.core.outcome import Event, Outcome
from itlives.core.queue import Ticket
from itlives.language import work
from itlives.prospects.falls import Fall
from itlives.prospects.trials import GAINS, Consequence, Trial, sampled, try_out

FALLS = 5_000
"""The most that are played for one Move. A standard Attack has up to 288."""

_SAMPLES = 50
# An outcome with more events or work than this counts as several.
_EVENTS_PER_OUTCOME = 10
_UNITS_PER_OUTCOME = 2_000
NOTHING_MORE = "nothing more"


@dataclass(slots=True)
class Odds:
    cost: list[str] = field(default_factory=list)
    certain: list[str] = field(default_factory=list)
    chances: list[tuple[str, Fraction]] = field(default_factory=list)
    """Likeliest first. Several may happen together."""
    outcomes: list[tuple[str, Fraction]] = field(default_factory=list)
    """The same, with what happens together told together. Exactly one comes about."""
    too_many: bool = False
    """If so, nothing is given as certain and there are no chances."""
    cautions: dict[Caution, Fraction | None] = field(default_factory=dict)
    aftermaths: list[Trial] = field(default_factory=list)
    """The quietest first. Between them, they show each consequence that was seen."""
    work: int = 0
    outcomes_tried: int = 0
    """How many were played."""
    varying: set[tuple[str, str | None]] = field(default_factory=set)
    """The kind of each event that differs between outcomes, and any Attribute that it changes."""


def odds_of(ledger: Ledger, ticket: Ticket, most: int = FALLS) -> Odds:
    odds, chances = Odds(), defaultdict[tuple[Consequence, ...], Fraction](Fraction)
    risks, seen = defaultdict[Caution, Fraction](Fraction), set[Consequence]()

    first = Fall()

    def attempt(outcome: Outcome) -> Trial:
        with work.metered() as meter:
            trial = try_out(ledger, ticket, outcome)
        odds.outcomes_tried += 1
        odds.work += (
            1 + len(outcome.events) // _EVENTS_PER_OUTCOME + meter.spent // _UNITS_PER_OUTCOME
        )
        odds.varying.update(_differing(first.events, outcome.events))
        if not odds.aftermaths or len(trial.consequences) < len(odds.aftermaths[0].consequences):
            odds.aftermaths.insert(0, trial)
        elif not seen.issuperset(trial.consequences):
            odds.aftermaths.append(trial)
        seen.update(trial.consequences)
        return trial

    fall: Fall | None = first
    while fall and (odds.work < most or not chances):
        trial = attempt(fall)
        chances[trial.consequences] += fall.chance
        for caution in dict.fromkeys(trial.cautions):
            risks[caution] += fall.chance
        fall = fall.following()
    if fall:
        count = min(most * odds.outcomes_tried // odds.work, _SAMPLES)
        samples = [attempt(sampled(ticket, number)) for number in range(count)]
        odds.too_many = True
        odds.cautions = dict.fromkeys([*risks, *(c for each in samples for c in each.cautions)])
        common = _in_all([*chances, *(each.consequences for each in samples)])
        odds.cost = [each.cost for each in common if each.cost]
    else:
        odds.cautions = dict(risks)
        _tally(odds, chances)
    return odds


def from_one_outcome(trial: Trial, needs_dice: bool) -> Odds:
    """From a single trial. These odds are exact only if the Move casts no dice."""
    if needs_dice:
        return Odds(too_many=True, cautions=dict.fromkeys(trial.cautions))
    odds = Odds(cautions=dict.fromkeys(trial.cautions, Fraction(1)))
    _tally(odds, {trial.consequences: Fraction(1)})
    return odds


def _differing(ones: Sequence[Event], others: Sequence[Event]) -> set[tuple[str, str | None]]:
    pairs = (pair for pair in zip_longest(ones, others) if pair[0] != pair[1])
    return {
        (event["kind"], event["attribute"] if event["kind"] in GAINS else None)
        for pair in pairs
        for event in filter(None, pair)
    }


def _in_all(endings: Iterable[Sequence[Consequence]]) -> list[Consequence]:
    first, *others = endings
    common = set(first).intersection(*others)
    return [each for each in first if each in common]


def _tally(odds: Odds, endings: dict[tuple[Consequence, ...], Fraction]) -> None:
    certain = _in_all(endings)
    odds.cost = [each.cost for each in certain if each.cost]
    odds.certain = [each.text for each in certain if not each.cost]
    chances, outcomes = defaultdict[str, Fraction](Fraction), defaultdict[str, Fraction](Fraction)
    for ending, chance in endings.items():
        texts = [each.text for each in ending if each not in certain] or [NOTHING_MORE]
        outcomes["; ".join(texts)] += chance
        for text in texts:
            chances[text] += chance
    if chances.get(NOTHING_MORE) != 1:
        odds.chances, odds.outcomes = _likeliest_first(chances), _likeliest_first(outcomes)


def _likeliest_first(chances: dict[str, Fraction]) -> list[tuple[str, Fraction]]:
    return sorted(chances.items(), key=lambda item: (-item[1], item[0]))
