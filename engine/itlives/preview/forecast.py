"""Forecasts the Moves of a landing, where a later Move may depend on the dice of an earlier one.

A `dry_run` is a copy of the ledger with those Moves in its queue, not yet judged.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy, deepcopy
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest
from typing import Literal, NamedTuple, Self

from itlives.games.base.previewer import MoveWarning
from itlives.ledger.entry import Entry
from itlives.ledger.judging import identify
from itlives.ledger.queue import QueuedMove
from itlives.ledger.state import Ledger
from itlives.preview import change_effects, single_move
from itlives.preview.certainty import DiceInfluence
from itlives.preview.consequences import MoveResult
from itlives.preview.odds import MAX_OUTCOMES, Odds, calculate_odds, odds_from_one_result
from itlives.preview.possible_states import PossibleState, distinct_first
from itlives.rules.refusal import Refusal

_MAX_STATES = 100
_MAX_WORK = 4 * MAX_OUTCOMES
"""The most dice outcomes to try for the odds of all Moves. Tracking the states may add 50%."""
_MIN_WORK = 300  # Enough for the odds of one standard Attack.
_RECORDS_PER_OUTCOME = 500


@dataclass(slots=True)
class Forecast:
    """What is expected of one Move."""

    entry: Entry
    """The Move's log entry. It has the code and cause of a refusal, if one is possible."""
    title: str
    status: Literal["legal", "doubtful", "refused"]
    """A doubtful Move is refused after some outcomes of earlier dice, but may be legal."""
    odds: Odds = field(default_factory=Odds)
    after_dice: bool = False
    """Whether earlier dice are still unknown. If so, `odds` is for one outcome of those dice."""
    causes_vary: bool = False
    """Whether the cause of the refusal depends on those dice."""
    is_untried: bool = False
    """Whether every tried outcome refuses it, so that it is doubtful only because of the others."""
    is_unproven: bool = False
    """Whether every tried outcome allows it, but one that was not tried might refuse it."""
    is_unchecked: bool = False
    """Whether it is doubtful because a browser can't judge it. The entry's cause says why."""
    refused_key: str | None = None
    """The key that the refusal is about, if there is one."""
    edits: Sequence[str] = ()
    """If it proposes, votes on or applies a Change: what that Change's edits do, in words."""


class Effort(NamedTuple):
    """How hard a forecaster tries. Its unit is one Move played with one outcome of its dice."""

    odds: int
    """The most work for the odds of all Moves together."""
    per_move: int
    """The most work for following one Move through the other possible states."""
    states: int
    """The most possible states to keep."""


def forecasts(dry_run: Ledger, commit: str) -> list[Forecast]:
    """Return a forecast for each Move of the landing `commit`, in playing order."""
    forecaster = Forecaster(dry_run.copy(), _effort_of_check(dry_run))
    by_number = {queued.entry.number: forecaster.forecast(queued) for queued in dry_run.queue}
    return [
        by_number.get(entry.number) or forecast_unqueued(dry_run, entry)
        for entry in dry_run.entries.landed_in({commit})
    ]


def last_known_state(dry_run: Ledger) -> Ledger:
    """Return the ledger after the queue has played as far as it can without new dice.

    Its queue holds the Moves that are left.
    """
    ledger = dry_run.copy()
    for index, queued in enumerate(dry_run.queue):
        with suppress(Refusal):
            if queued.entropy is None and single_move.plan(ledger, queued).needs_dice:
                ledger.queue.extend(list(dry_run.queue)[index:])
                break
            single_move.play(ledger, queued, single_move.dice_for(queued, 0))
    return ledger


def _effort_of_check(dry_run: Ledger) -> Effort:
    # Trying an outcome copies the ledger, so fewer are tried in a large game.
    records = len(dry_run.slab) + _count_dicts([game.view() for game in dry_run.games.values()])
    odds = max(_MIN_WORK, _MAX_WORK // (1 + records // _RECORDS_PER_OUTCOME))
    per_move = max(1, odds // max(1, 2 * len(dry_run.queue)))
    return Effort(odds, per_move, min(_MAX_STATES, per_move))


def _count_dicts(data: object) -> int:
    if isinstance(data, dict):
        return bool(data) + sum(map(_count_dicts, data.values()))
    return sum(map(_count_dicts, data)) if isinstance(data, list) else 0


def forecast_unqueued(ledger: Ledger, entry: Entry) -> Forecast:
    """Forecast a Move that is never queued: `found`, `roll`, `recast`, or an unreadable Move."""
    title = ledger.edition.titles.get(entry.move or "", entry.move or "")
    if entry.status == "refused":
        return Forecast(entry, title, "refused")
    effect = "a new game starts from nothing" if entry.move == "found" else "the dice are cast"
    return Forecast(entry, title, "legal", Odds(certain=[effect]))


class Forecaster:
    """Forecasts the queued Moves in order, and tracks the states that the game may be in.

    There is only one possible state until a Move casts dice that are not known yet.
    """

    def __init__(self, ledger: Ledger, effort: Effort) -> None:
        """The forecaster may change `ledger`, so give it a copy."""
        self._states = [PossibleState(ledger, {})]
        self._has_every_state = True
        self._after_dice = False
        self._influence = DiceInfluence()
        self._effort, self._work_left = effort, effort.odds

    @property
    def ledgers(self) -> list[Ledger]:
        """The states that the game may be in. The first is one in which the least has happened."""
        return [state.ledger for state in self._states]

    @property
    def after_dice(self) -> bool:
        """Whether some Move so far casts dice that are not known yet."""
        return self._after_dice

    def branch(self, effort: Effort) -> Self:
        """Return a forecaster that goes on from here, and leaves this one as it is."""
        other = copy(self)
        other._states = [PossibleState(it.ledger.copy(), it.features) for it in self._states]
        other._influence = deepcopy(self._influence)
        other._effort, other._work_left = effort, effort.odds
        return other

    def forecast(self, queued: QueuedMove) -> Forecast:
        """Forecast the next Move, and advance the possible states past it."""
        allowing, refusing, refusals, needs_dice = [], [], [], False
        for state in self._states:
            try:
                needs_dice |= single_move.plan(state.ledger, queued).needs_dice
                allowing.append(state)
            except Refusal as refusal:
                refusing.append(state)
                refusals.append(refusal)
        entry, ledger = queued.entry, (allowing or refusing)[0].ledger
        _update_entry(ledger, queued, refusals[0] if refusals else None)
        forecast = Forecast(
            entry,
            _move_title(ledger, entry),
            "refused",
            after_dice=self._after_dice,
            refused_key=str(refusals[0].at[0]) if refusals and refusals[0].at else None,
            causes_vary=len({refusal.cause for refusal in refusals}) > 1,
        )
        opens_account = entry.player not in ledger.accounts
        if allowing:
            forecast.status = "doubtful" if refusing else "legal"
            if self._after_dice and not (self._has_every_state or refusing):
                forecast.is_unproven = self._influence.can_affect(ledger, queued)
            forecast.odds, next_states = self._play(allowing, queued, needs_dice)
            if forecast.is_unproven:  # A warning that every tried state has is not certain.
                forecast.odds.warnings = dict.fromkeys(forecast.odds.warnings)
            _add_change_effects(forecast, next_states[0].ledger, queued)
            self._after_dice |= needs_dice and queued.entropy is None
            if self._after_dice:
                odds = None if refusing else forecast.odds
                self._influence.add_move(next_states[0].ledger, queued, odds, opens_account)
            self._keep_states(next_states, refusing)
        elif not (self._has_every_state or self._influence.is_certain(ledger, queued, refusals[0])):
            forecast.status, forecast.is_untried = "doubtful", True
            self._influence.add_move(ledger, queued, None, opens_account)
        return forecast

    def skip(self, queued: QueuedMove, cause: str) -> Forecast:
        """Go past a Move that can't be judged here, and trust the states less from now on."""
        ledger, entry = self._states[0].ledger, queued.entry
        _update_entry(ledger, queued, None)
        entry.cause, self._has_every_state = cause, False
        self._influence.add_move(ledger, queued, None, entry.player not in ledger.accounts)
        return Forecast(entry, _move_title(ledger, entry), "doubtful", is_unchecked=True)

    def _keep_states(
        self, played: Sequence[PossibleState], refused: Sequence[PossibleState]
    ) -> None:
        """Keep as many states as the limits allow. Alternate, so that both kinds are kept."""
        pairs = zip_longest(distinct_first(played), distinct_first(refused))
        states = [state for pair in pairs for state in pair if state]
        self._states = states[: self._effort.states]
        self._has_every_state &= len(states) == len(self._states)

    def _play(
        self, states: Sequence[PossibleState], queued: QueuedMove, needs_dice: bool
    ) -> tuple[Odds, list[PossibleState]]:
        """Play the Move in each state, and return its odds and the states that follow.

        The odds are those in the first state, with the warnings from all states.
        """
        dice_are_unknown = needs_dice and queued.entropy is None
        odds = None
        if needs_dice and self._work_left > 0:
            odds = calculate_odds(states[0].ledger, queued, min(MAX_OUTCOMES, self._work_left))
            self._work_left -= odds.work

        steps_by_state = list[list[tuple[MoveResult, PossibleState]]]()
        work_left = self._effort.per_move
        for index, state in enumerate(states):
            state_odds = odds if index == 0 else None
            if dice_are_unknown and index > 0 and odds and work_left >= odds.work:
                state_odds = calculate_odds(state.ledger, queued, work_left)
                work_left -= state_odds.work
            if dice_are_unknown and state_odds:
                steps_by_state.append([(it, state.after(it)) for it in state_odds.examples])
                kept_all = state_odds.outcomes_tried == len(state_odds.examples)
                self._has_every_state &= kept_all and not state_odds.too_many_outcomes
            else:
                steps_by_state.append([state.play(queued, sample=index)])
                self._has_every_state &= not dice_are_unknown

        # Take turns, so that the states that are kept still differ in the earlier dice.
        steps = [step for row in zip_longest(*steps_by_state) for step in row if step]
        results = [result for result, _ in steps]
        odds = odds or odds_from_one_result(results[0], needs_dice)
        odds.examples = []  # Each holds a copy of the ledger.
        if self._after_dice:
            odds.warnings = _merge_warnings(odds.warnings, results)
        return odds, [state for _, state in steps]


def _add_change_effects(forecast: Forecast, after: Ledger, queued: QueuedMove) -> None:
    if change := change_effects.find_change(after, queued):
        forecast.edits = change_effects.describe(after, change)
        warnings = dict.fromkeys(change_effects.find_warnings(after, change), Fraction(1))
        forecast.odds.warnings = {**forecast.odds.warnings, **warnings}


def _update_entry(ledger: Ledger, queued: QueuedMove, refusal: Refusal | None) -> None:
    """Write the refusal, if any, and the Move's proper name into its entry."""
    entry = queued.entry
    entry.code = entry.cause = None
    if refusal:
        entry.code, entry.cause = refusal.code, refusal.cause
        entry.line = queued.draft.line_of(refusal)
    with suppress(Refusal):  # An earlier Move of the landing may have changed the rules.
        identify(ledger, queued.draft, entry)


def _merge_warnings(
    known: Iterable[MoveWarning], results: Sequence[MoveResult]
) -> dict[MoveWarning, Fraction | None]:
    """Collect all warnings. One that every result has is certain; other chances are unknown."""
    warnings = [*known, *(warning for result in results for warning in result.warnings)]
    return {
        warning: Fraction(1) if all(warning in result.warnings for result in results) else None
        for warning in dict.fromkeys(warnings)
    }


def _move_title(ledger: Ledger, entry: Entry) -> str:
    name = entry.move or ""
    game = ledger.games.get(entry.game or "")
    move_type = game.move_types().get(name) if game else None
    return move_type.title if move_type else ledger.edition.titles.get(name, name)
