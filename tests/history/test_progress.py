"""The progress bar shows only at a terminal, and only for slow work."""

import os
import sys
import time

import pytest

from itlives.history import progress


def slow_items(seconds, monkeypatch):
    """Return five items. Getting each one moves the clock forward by `seconds`."""
    clock = [0]
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])

    def items():
        for item in range(5):
            clock[0] += seconds
            yield item

    return items()


@pytest.mark.parametrize(("seconds", "shown"), [(1, True), (0.01, False)])
def test_a_progress_bar_shows_on_long_work_at_a_terminal(monkeypatch, seconds, shown):
    screen, device = os.openpty()
    with os.fdopen(device, "w") as terminal, os.fdopen(screen, "rb", buffering=0) as reader:
        monkeypatch.setattr(sys, "stderr", terminal)
        monkeypatch.setenv("TERM", "xterm")
        work = progress.with_progress(slow_items(seconds, monkeypatch), 5, "Replaying")
        assert list(work) == [0, 1, 2, 3, 4]
        print("END", file=terminal, flush=True)
        drawn = b""
        while b"END" not in drawn:
            drawn += reader.read(4096)
    assert (b"Replaying" in drawn) == shown


def test_no_progress_bar_is_drawn_into_a_pipe(monkeypatch, capsys):
    assert list(progress.with_progress(slow_items(1, monkeypatch), 5, "Replaying")) == [
        0,
        1,
        2,
        3,
        4,
    ]
    assert capsys.readouterr().err == ""
