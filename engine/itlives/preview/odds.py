"""Calculates the exact odds of one legal Move, by playing it with every outcome of its dice."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest

from itlives.games.base.previewer import MoveWarning
from itlives.ledger.outcome import Event, Outcome
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.preview.consequences import AMOUNT_EVENTS, Consequence, MoveResult, try_move
from itlives.preview.dice_outcomes import DiceOutcome
from itlives.preview.single_move import sample_dice
from itlives.rules import work

MAX_OUTCOMES = 5_000
"""The most dice outcomes that are tried for one Move. A standard Attack has up to 288."""

_MAX_SAMPLES = 50
# An outcome with more events or more units of work than this counts as several outcomes.
_EVENTS_PER_OUTCOME = 10
_UNITS_PER_OUTCOME = 2_000
_NOTHING_MORE = "nothing more"


@dataclass(slots=True)
class Odds:
    """What a Move costs, what it is certain to do, and what it may do."""

    cost: list[str] = field(default_factory=list)
    certain: list[str] = field(default_factory=list)
    chances: list[tuple[str, Fraction]] = field(default_factory=list)
    """The chance of each uncertain consequence, likeliest first. Several may happen together."""
    too_many_outcomes: bool = False
    """Whether some outcomes were not tried. `certain` and `chances` are then empty."""
    warnings: dict[MoveWarning, Fraction | None] = field(default_factory=dict)
    """The chance of each warning, or None if that is not known."""
    examples: list[MoveResult] = field(default_factory=list)
    """Enough results to show every consequence. The first has the fewest consequences."""
    work: int = 0
    """Like `outcomes_tried`, but an expensive outcome counts as several."""
    outcomes_tried: int = 0
    varying_events: set[tuple[str, str | None]] = field(default_factory=set)
    """The kind of each event that differs between outcomes, and any Attribute that it changes."""


def percent(chance: Fraction) -> str:
    """Return a chance as a percentage that is never rounded to 0% or to 100%."""
    tenths = round(chance * 1000)
    return "<0.1%" if tenths < 1 else ">99.9%" if tenths > 999 else f"{tenths / 10:g}%"


def calculate_odds(ledger: Ledger, queued: QueuedMove, max_work: int = MAX_OUTCOMES) -> Odds:
    """Return the odds of a legal Move. At least one outcome is tried, even if `max_work` is 0.

    If `max_work` runs out, a few random samples are added to find the Move's cost and warnings.
    """
    odds = Odds()
    chances = defaultdict[tuple[Consequence, ...], Fraction](Fraction)
    warning_chances = defaultdict[MoveWarning, Fraction](Fraction)
    seen = set[Consequence]()
    first_outcome = DiceOutcome()

    def try_outcome(outcome: Outcome) -> MoveResult:
        with work.metered() as meter:
            result = try_move(ledger, queued, outcome)
        odds.outcomes_tried += 1
        odds.work += (
            1 + len(outcome.events) // _EVENTS_PER_OUTCOME + meter.spent // _UNITS_PER_OUTCOME
        )
        odds.varying_events.update(_differing_events(first_outcome.events, outcome.events))
        if not odds.examples or len(result.consequences) < len(odds.examples[0].consequences):
            odds.examples.insert(0, result)
        elif not seen.issuperset(result.consequences):
            odds.examples.append(result)
        seen.update(result.consequences)
        return result

    untried: DiceOutcome | None = first_outcome
    while untried and (odds.work < max_work or not chances):
        result = try_outcome(untried)
        chances[result.consequences] += untried.chance
        for warning in dict.fromkeys(result.warnings):
            warning_chances[warning] += untried.chance
        if untried.is_a_deal or untried.branches_left > max(0, max_work - odds.work):
            break  # The work would run out, so go straight to the samples.
        untried = untried.successor()
    if untried is None:
        odds.warnings = dict(warning_chances)
        _fill_in_chances(odds, chances)
        return odds

    sample_count = min(max_work * odds.outcomes_tried // odds.work, _MAX_SAMPLES)
    samples = [try_outcome(sample_dice(queued, number)) for number in range(sample_count)]
    sampled_warnings = (warning for sample in samples for warning in sample.warnings)
    common = _common_consequences([*chances, *(sample.consequences for sample in samples)])
    odds.too_many_outcomes = True
    odds.warnings = dict.fromkeys([*warning_chances, *sampled_warnings])
    odds.cost = [consequence.cost for consequence in common if consequence.cost]
    return odds


def odds_from_one_result(result: MoveResult, needs_dice: bool) -> Odds:
    """Return what can be said after playing a Move once. That is exact only if it has no dice."""
    if needs_dice:
        return Odds(too_many_outcomes=True, warnings=dict.fromkeys(result.warnings))
    odds = Odds(warnings=dict.fromkeys(result.warnings, Fraction(1)))
    _fill_in_chances(odds, {result.consequences: Fraction(1)})
    return odds


def _differing_events(
    events: Sequence[Event], other_events: Sequence[Event]
) -> set[tuple[str, str | None]]:
    unequal_pairs = (pair for pair in zip_longest(events, other_events) if pair[0] != pair[1])
    return {
        (event["kind"], event["attribute"] if event["kind"] in AMOUNT_EVENTS else None)
        for pair in unequal_pairs
        for event in filter(None, pair)
    }


def _common_consequences(combinations: Iterable[Sequence[Consequence]]) -> list[Consequence]:
    """Return the consequences that are in every combination, in the order of the first."""
    first, *others = combinations
    common = set(first).intersection(*others)
    return [consequence for consequence in first if consequence in common]


def _fill_in_chances(odds: Odds, combinations: Mapping[tuple[Consequence, ...], Fraction]) -> None:
    """Set the cost, certainties and chances of `odds` from the chance of each combination."""
    certain = _common_consequences(combinations)
    odds.cost = [consequence.cost for consequence in certain if consequence.cost]
    odds.certain = [consequence.text for consequence in certain if not consequence.cost]
    chances = defaultdict[str, Fraction](Fraction)
    for combination, chance in combinations.items():
        uncertain = [consequence.text for consequence in combination if consequence not in certain]
        for text in uncertain or [_NOTHING_MORE]:
            chances[text] += chance
    if chances.get(_NOTHING_MORE) != 1:
        odds.chances = sorted(chances.items(), key=lambda item: (-item[1], item[0]))
