"""The exact odds of one legal Move, from playing it under every fall of its dice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from itlives.core import dice
from itlives.core.ledger import Ledger
from itlives.core.offers import Caution
from itlives.core.outcome import Outcome
from itlives.core.queue import Ticket
from itlives.prospects.falls import Fall
from itlives.prospects.trials import Consequence, Trial, try_out

FALLS = 5_000
"""The most that are played for one Move. A standard Attack has up to 288."""

_SAMPLES = 50
_EVENTS_A_FALL = 10  # A longer fall counts as several.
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


def sampled(ticket: Ticket, number: int) -> Outcome:
    """Made-up dice, the same each time so that a verdict can be repeated."""
    return Outcome(dice.source(f"sample {number}", ticket.entry.path, ticket.entry.index))


def odds_of(ledger: Ledger, ticket: Ticket, most: int = FALLS) -> Odds:
    odds, chances = Odds(), defaultdict[tuple[Consequence, ...], Fraction](Fraction)
    risks, seen = defaultdict[Caution, Fraction](Fraction), set[Consequence]()

    def attempt(outcome: Outcome) -> Trial:
        trial = try_out(ledger, ticket, outcome)
        odds.work += 1 + len(outcome.events) // _EVENTS_A_FALL
        if not odds.aftermaths or len(trial.consequences) < len(odds.aftermaths[0].consequences):
            odds.aftermaths.insert(0, trial)
        elif not seen.issuperset(trial.consequences):
            odds.aftermaths.append(trial)
        seen.update(trial.consequences)
        return trial

    fall: Fall | None = Fall()
    while fall and (odds.work < most or not chances):
        trial = attempt(fall)
        chances[trial.consequences] += fall.chance
        for caution in dict.fromkeys(trial.cautions):
            risks[caution] += fall.chance
        fall = fall.following()
    if fall:
        samples = [attempt(sampled(ticket, number)) for number in range(min(most, _SAMPLES))]
        odds.too_many = True
        odds.cautions = dict.fromkeys([*risks, *(c for each in samples for c in each.cautions)])
        common = _in_all([*chances, *(each.consequences for each in samples)])
        odds.cost = [each.cost for each in common if each.cost]
    else:
        odds.cautions = dict(risks)
        _tally(odds, chances)
    return odds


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
