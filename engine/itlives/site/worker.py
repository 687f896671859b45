"""Drawing some of the pages on another core, while MkDocs does its own part."""

import gc
import os
import pickle
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import IO, NoReturn

from itlives.core.coverage import Page


class Worker:
    """A fork of this process. Whatever it does not draw is left to the caller, faults and all."""

    def __init__(self, pages: Mapping[str, Page], draw: Callable[[Page], str]) -> None:
        self._pages = pages
        self._pid = 0
        self._file: IO[bytes] | None = None
        self._bodies: Iterator[tuple[str, str]] = iter(())
        # A fork can hang if there are threads, as in `mkdocs serve` and in macOS's own libraries.
        can_fork = sys.platform == "linux" and threading.active_count() == 1
        # Where SIGCHLD is ignored, there is no telling whether it finished.
        if can_fork and signal.getsignal(signal.SIGCHLD) == signal.SIG_DFL:
            with suppress(OSError):
                # A pipe would keep the worker, and so its memory, until its last page was read.
                self._file = tempfile.TemporaryFile()  # noqa: SIM115
                self._pid = os.fork() or _work(pages, draw, self._file)
                self._bodies = self._read(self._file)

    def body(self, uri: str) -> str | None:
        """They must be asked for in their order, though some may be passed over."""
        if uri not in self._pages:
            return None
        return next((body for each, body in self._bodies if each == uri), None)

    def close(self) -> None:
        if self._pid:
            os.kill(self._pid, signal.SIGKILL)
            self._wait()
        if self._file:
            self._file.close()

    def _read(self, file: IO[bytes]) -> Iterator[tuple[str, str]]:
        if self._wait() == 0:
            file.seek(0)
            for uri in self._pages:
                yield uri, pickle.load(file)

    def _wait(self) -> int:
        _, status = os.waitpid(self._pid, 0)
        self._pid = 0
        return status


def _work(pages: Mapping[str, Page], draw: Callable[[Page], str], file: IO[bytes]) -> NoReturn:
    try:
        gc.disable()  # It would touch, and so copy, all the memory that is shared.
        for page in pages.values():
            pickle.dump(draw(page), file)
        file.flush()
        os._exit(0)
    finally:
        os._exit(1)
