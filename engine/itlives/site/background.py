"""Does part of a build in a second process, to use a second core.

The first process never waits for the second. It uses the results that are ready, and does the rest
itself. At 5,000 Moves, compiling ahead saves a sixth of the time of `build`, and making pages,
pictures and large files ahead saves a third.
"""

import gc
import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import jinja2
from mkdocs.theme import Theme

from itlives.browser.rendering import create_environment

_JOBS_TAKEN_AT_ONCE = 8
_COMMON_FOLDERS = ("", "it-lives", "play", "players")
_TEMPLATES_OF_EVERY_GAME = ("hooks.html", "macros.html", "front.html", "rulebook.html")


@contextmanager
def compiling_ahead(theme: Theme) -> Iterator[jinja2.BytecodeCache]:
    """Yield a cache that the second process fills with templates while the game is replayed."""
    with TemporaryDirectory() as folder:
        cache = jinja2.FileSystemBytecodeCache(folder)

        def compile_templates() -> None:
            environment = create_environment(cache)
            for name in environment.list_templates(filter_func=_is_usually_needed):
                environment.get_template(name)
            theme_environment = theme.get_env()
            theme_environment.bytecode_cache = cache
            for name in theme_environment.list_templates(extensions=["html"]):
                if name.count("/") <= 1:  # Deeper ones are mostly translations.
                    with suppress(jinja2.TemplateError):  # It may be one that the site never uses.
                        theme_environment.get_template(name)

        with _in_background(compile_templates):
            yield cache


def _is_usually_needed(template: str) -> bool:
    """Leave out the browser's templates, and most of those of a game that may not be played."""
    folder, _, name = template.rpartition("/")
    is_common = folder in _COMMON_FOLDERS or name in _TEMPLATES_OF_EVERY_GAME
    return is_common and name.endswith(".html")


@contextmanager
def working_ahead(jobs: Mapping[str, Callable[[], bytes]]) -> Iterator[Callable[[str], bytes]]:
    """Yield a function that returns a job's result by its name. List them in the order of need.

    When the first process catches up, it takes a few jobs, and the second skips ahead of those.
    """
    with TemporaryDirectory() as folder:
        numbers = {name: number for number, name in enumerate(jobs)}

        def file(number: int, kind: str) -> Path:
            return Path(folder, f"{number}.{kind}")

        def work() -> None:
            for name, number in numbers.items():
                if not file(number, "taken").exists():
                    # The rename keeps the first process from reading half a result.
                    file(number, "part").write_bytes(jobs[name]())
                    file(number, "part").rename(file(number, "done"))

        def read_or_work(name: str) -> bytes:
            number = numbers[name]
            with suppress(FileNotFoundError):
                return file(number, "done").read_bytes()
            if not file(number, "taken").exists():
                for taken in range(number, number + _JOBS_TAKEN_AT_ONCE):
                    file(taken, "taken").touch()
            return jobs[name]()

        with _in_background(work):
            yield read_or_work


@contextmanager
def _in_background(work: Callable[[], None]) -> Iterator[None]:
    """Run `work` in a second process until the block ends."""
    # A ledger can't be pickled, so the process must be forked. That can deadlock if there are
    # other threads, as in `mkdocs serve` and in the system libraries of macOS.
    if sys.platform != "linux" or threading.active_count() > 1:
        yield
        return

    def run() -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # The first process handles Ctrl-C.
        gc.disable()  # A collection would touch, and so copy, all the shared memory.
        work()

    process = multiprocessing.get_context("fork").Process(target=run, daemon=True)
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()
