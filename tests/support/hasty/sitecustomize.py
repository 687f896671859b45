"""On a command's PYTHONPATH, this makes a long sleep move the clock on instead."""

import os
import time
from pathlib import Path

_ahead, _time, _sleep = Path(os.environ["HASTY_CLOCK"]), time.time, time.sleep
_error = float(os.environ.get("HASTY_ERROR", 0))


def sleep(seconds):
    if seconds < 0.5:
        _sleep(seconds)
    else:
        _ahead.write_text(str(float(_ahead.read_text()) + seconds))


time.time, time.sleep = lambda: _time() + float(_ahead.read_text()) + _error, sleep
