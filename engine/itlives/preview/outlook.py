"""Forecasts Moves one at a time, as a player queues them, with the same forecaster as the check.

The check forecasts a whole request at once. A page asks again at every tap, so an `Outlook` keeps
what it has worked out, and follows fewer outcomes of the dice.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from itlives.games import editions
from itlives.games.base.previewer import previewer_of
from itlives.ledger.crypto.cipher import CipherUnavailableError
from itlives.ledger.entry import Entry
from itlives.ledger.landing import Draft, Landing
from itlives.ledger.queue import QueuedMove
from itlives.ledger.replay import Replay
from itlives.ledger.state import Ledger
from itlives.preview import single_move
from itlives.preview.dry_run import NO_COMMIT
from itlives.preview.forecast import Effort, Forecast, Forecaster, forecast_unqueued
from itlives.rules.refusal import Refusal

ANY_PATH = "moves/preview.yml"
"""A path for a Move that is only being tried. Only open dice depend on the path."""

_STATES = 8
_EFFORT_PER_MOVE = Effort(odds=1_000, per_move=24, states=_STATES)
_MAX_WAITING_OUTCOMES = 300
_REMEMBERED_BRANCHES = 4
_NEVER_QUEUED = ("found", "roll", "recast")
_NO_LIBRARY = "This page can't check an SSH key or a beacon. The check will, once you send it."


class Outlook:
    """What is known after some Moves that have not played yet. It never changes."""

    def __init__(
        self,
        base: Ledger,
        forecaster: Forecaster,
        forecasts: Sequence[Forecast] = (),
        paths: Sequence[str] = (),
        earlier: Ledger | None = None,
    ) -> None:
        self.last_known: Ledger = (
            (earlier or base) if forecaster.after_dice else forecaster.ledgers[0]
        )
        """The latest state that depends on no unknown dice."""
        self._base, self._forecaster, self._paths = base, forecaster, paths
        self.forecasts = forecasts
        """What is expected of the Moves that were added last."""
        self.cache: dict[object, Any] = {}
        """Anything that a caller has worked out from this outlook, and wants to keep."""
        self._branches: dict[tuple[str, str], Outlook] = {}

    @classmethod
    def of(cls, ledger: Ledger) -> Self:
        """Return the outlook after the Moves that have landed and wait for dice, if any."""
        share = _MAX_WAITING_OUTCOMES // max(1, len(ledger.queue))
        states = max(1, min(_STATES, share // 2))
        copy = ledger.copy()
        for game in copy.games_in_use:
            previewer_of(game).fill_caches()
        forecaster = Forecaster(copy, Effort(_MAX_WAITING_OUTCOMES, states, states))
        for queued in ledger.queue:
            _forecast(forecaster, replace(queued, entry=replace(queued.entry)))
        return cls(ledger, forecaster)

    @property
    def ledgers(self) -> Sequence[Ledger]:
        """Some of the states that the game may be in. Without unknown dice there is only one."""
        return self._forecaster.ledgers

    @property
    def ledger(self) -> Ledger:
        return self.ledgers[0]

    @property
    def after_dice(self) -> bool:
        return self._forecaster.after_dice

    def then(self, text: str, path: str = ANY_PATH) -> "Outlook":
        """Return the outlook after the Moves in `text`, as the next ones in the file at `path`."""
        key = (text, path if self._base.seed else "")
        branch = self._branches.pop(key, None) or self._branch(text, path)
        self._branches[key] = branch
        if len(self._branches) > _REMEMBERED_BRANCHES:
            del self._branches[next(iter(self._branches))]
        return branch

    def casts_dice(self, text: str) -> bool:
        """Return whether the last Move in `text` is legal and casts dice. This is quick."""
        queued = self._queue(self._read(text, "")[-1], "", self._paths)
        try:
            return queued.draft.error is None and single_move.plan(self.ledger, queued).needs_dice
        except (Refusal, ImportError, CipherUnavailableError):
            return False

    def _branch(self, text: str, path: str) -> "Outlook":
        forecaster, forecasts, paths = self._forecaster.branch(_EFFORT_PER_MOVE), [], [*self._paths]
        for index, draft in enumerate(self._read(text, path)):
            if draft.error or draft.move in _NEVER_QUEUED:
                forecasts.append(self._forecast_unqueued(text, path, index))
            else:
                forecasts.append(_forecast(forecaster, self._queue(draft, path, paths)))
            paths.append(path)
        return Outlook(self._base, forecaster, forecasts, paths, self.last_known)

    def _read(self, text: str, path: str) -> Sequence[Draft]:
        return self._base.edition.read_unlanded(path, text.encode(errors="replace")).drafts

    def _queue(self, draft: Draft, path: str, earlier_paths: Sequence[str]) -> QueuedMove:
        base, index = self._base, earlier_paths.count(path)
        if draft.player in base.keys:
            path = ""  # The file is signed after it leaves the page, and this counts as signed.
        number = len(base.entries) + len(earlier_paths) + 1
        entry = Entry(number, path, index, NO_COMMIT, draft.line, draft.player, draft.move)
        entry.landed = base.nday
        return QueuedMove(entry, draft, "", base.seed if path else None)

    def _forecast_unqueued(self, text: str, path: str, index: int) -> Forecast:
        """Forecast a Move that the replay deals with as soon as it lands, such as a `roll`."""
        base = replace(self._base, keys={})
        file = base.edition.read_unlanded(path, text.encode(errors="replace"))
        replay = Replay(editions.known(), resume_from=base)
        try:
            dry_run = replay.dry_run(Landing(NO_COMMIT, [file]))
        except ImportError:
            queued = self._queue(file.drafts[index], path, ())
            return self._forecaster.branch(_EFFORT_PER_MOVE).skip(queued, _NO_LIBRARY)
        return forecast_unqueued(dry_run, dry_run.entries.landed_in({NO_COMMIT})[index])


def _forecast(forecaster: Forecaster, queued: QueuedMove) -> Forecast:
    """Forecast a Move, or say that it needs cryptography that a browser lacks."""
    try:
        return forecaster.forecast(queued)
    except ImportError:
        return forecaster.skip(queued, _NO_LIBRARY)
    except CipherUnavailableError as error:
        return forecaster.skip(queued, str(error))
