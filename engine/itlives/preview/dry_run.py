"""What would happen if some Move files landed next. The game itself is left as it is."""

from collections.abc import Sequence

from itlives.ledger.landing import Landing, MoveFile
from itlives.ledger.replay import Replay
from itlives.ledger.state import Ledger
from itlives.preview.forecast import Forecast, forecasts, last_known_state
from itlives.preview.request_limits import measure_work

NO_COMMIT = "unlanded"


def forecast_files(replay: Replay, files: Sequence[MoveFile]) -> list[Forecast]:
    """Return a forecast for each Move. Raises `OverLimitError` if the request is too costly."""
    measure_files(replay, files)
    return forecasts(replay.dry_run(Landing(NO_COMMIT, files)), NO_COMMIT)


def measure_files(replay: Replay, files: Sequence[MoveFile]) -> int:
    """Return the units of work that the files would take, or raise `OverLimitError`."""
    return measure_work(replay.dry_run, Landing(NO_COMMIT, files))


def state_after_files(replay: Replay, files: Sequence[MoveFile]) -> Ledger:
    """Return the state after the files, or just before the first Move that lacks its dice."""
    return last_known_state(replay.dry_run(Landing(NO_COMMIT, files)))
