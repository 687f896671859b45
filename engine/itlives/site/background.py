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
    """Yield a function that returns a job's result by its name.

    The second process does the jobs in their order, and skips those that have been asked for.
    """
    with TemporaryDirectory() as folder:
        paths = {name: Path(folder, str(index)) for index, name in enumerate(jobs)}

        def work() -> None:
            for name, path in paths.items():
                if not path.with_suffix(".taken").exists():
                    # The rename keeps the first process from reading half a result.
                    unfinished = path.with_suffix(".part")
                    unfinished.write_bytes(jobs[name]())
                    unfinished.rename(path)

        def read_or_work(name: str) -> bytes:
            if paths[name].exists():
                return paths[name].read_bytes()
            paths[name].with_suffix(".taken").touch()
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
