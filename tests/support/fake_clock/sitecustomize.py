"""A fake clock for commands under test. Python loads it if this folder is on PYTHONPATH.

A long sleep returns at once, and adds its seconds to the file that FAKE_CLOCK_FILE names.
FAKE_CLOCK_ERROR makes the command's clock wrong by that many seconds.
"""

import os
import time
from pathlib import Path

_offset_file, _real_time, _real_sleep = Path(os.environ["FAKE_CLOCK_FILE"]), time.time, time.sleep
_error = float(os.environ.get("FAKE_CLOCK_ERROR", 0))


def sleep(seconds):
    if seconds < 0.5:
        _real_sleep(seconds)
    else:
        _offset_file.write_text(str(float(_offset_file.read_text()) + seconds))


time.time, time.sleep = lambda: _real_time() + float(_offset_file.read_text()) + _error, sleep
