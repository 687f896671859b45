"""Running git so that nobody's settings change its answers."""

import os
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, TimeoutExpired
from typing import IO, Any

from itlives.errors import UnusableError
from itlives.language.words import safe_line

_ENVIRONMENT = {
    # Replace refs and grafts would rewrite the history for this clone alone.
    "GIT_NO_REPLACE_OBJECTS": "1",
    "GIT_GRAFT_FILE": "",
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_GLOB_PATHSPECS": "0",
    "GIT_NOGLOB_PATHSPECS": "0",
    "GIT_ICASE_PATHSPECS": "0",
    "GIT_OPTIONAL_LOCKS": "0",
}


class GitError(UnusableError):
    """Git said no."""


class Git:
    """GitPython's command layer, which unlike its object layer also reads SHA-256 repositories."""

    def __init__(self, directory: Path) -> None:
        try:
            import git
        except ImportError:
            raise UnusableError("git was not found. Install it, and put it on PATH.") from None
        self._git: Any = git.Git(directory)
        self._git.update_environment(**_ENVIRONMENT)
        self._program = git.Git.GIT_PYTHON_GIT_EXECUTABLE

    @property
    def version(self) -> tuple[int, ...]:
        return tuple(self._git.version_info[:2])

    def run(
        self,
        *arguments: str,
        env: Mapping[str, str] | None = None,
        feed: bytes = b"",
        ok: Collection[int] = (0,),
    ) -> str:
        with _fed(feed) as source:
            status, output, complaint = self._git.execute(
                [self._program, *arguments],
                istream=source,
                with_extended_output=True,
                with_exceptions=False,
                stdout_as_string=False,
                env=env,
            )
        if status not in ok:
            raise _failure(arguments, complaint or os.fsdecode(output))
        return os.fsdecode(output)

    def run_within(self, seconds: float | None, *arguments: str, env: Mapping[str, str]) -> None:
        """Or kill it, and raise `TimeoutError`."""
        with _fed(b"") as source, self._process(arguments, source, env) as process:
            try:
                process.communicate(timeout=seconds)
            except TimeoutExpired:
                raise TimeoutError from None

    def empty_tree(self) -> str:
        return self.run("hash-object", "-t", "tree", "--stdin")

    def answer(self, *arguments: str) -> str | None:
        """What git prints, or None if it fails."""
        try:
            return self.run(*arguments)
        except GitError:
            return None

    @contextmanager
    def stream(self, *arguments: str, lines: Iterable[str]) -> Iterator[IO[bytes]]:
        """The output of one process that is fed `lines`, to be read to its end as it comes."""
        feed = _fed("".join(f"{line}\n" for line in lines).encode())
        with feed as source, self._process(arguments, source) as process:
            yield process.stdout

    @contextmanager
    def dialogue(self, *arguments: str) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        """The input and the output of one process. Neither pipe may be left to fill."""
        # If the input breaks, git has failed, and will say why.
        with self._process(arguments, PIPE) as process, suppress(BrokenPipeError):
            yield process.stdin, process.stdout

    @contextmanager
    def _process(
        self, arguments: tuple[str, ...], source: IO[bytes] | int, env: Mapping[str, str] = {}
    ) -> Iterator[Any]:
        command = self._git.execute(
            [self._program, *arguments],
            istream=source,
            as_process=True,
            env={"GIT_FLUSH": "0", **env},
        )
        process = command.proc
        errors, process.stderr = process.stderr, None
        with errors, ThreadPoolExecutor(1) as meanwhile:
            complaint = meanwhile.submit(errors.read)  # Or a talkative git would fill the pipe.
            try:
                yield process
            except BaseException:
                process.kill()
                raise
            finally:
                if not process.stdout.closed:
                    process.communicate()
        if process.returncode:
            raise _failure(arguments, complaint.result().decode(errors="replace"))


@contextmanager
def _fed(content: bytes) -> Iterator[IO[bytes]]:
    """From a file, so that git never waits on this process for its input."""
    with tempfile.TemporaryFile() as file:
        file.write(content)
        file.seek(0)
        yield file


def settings(values: Mapping[str, str]) -> dict[str, str]:
    """The environment in which git has these settings too. No process list shows them."""
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    env = {"GIT_CONFIG_COUNT": str(first + len(values))}
    for place, (key, value) in enumerate(values.items(), first):
        env |= {f"GIT_CONFIG_KEY_{place}": key, f"GIT_CONFIG_VALUE_{place}": value}
    return env


def _failure(arguments: tuple[str, ...], complaint: str) -> GitError:
    # On one line, because git quotes paths, and a player's could pose as a workflow's command.
    return GitError(safe_line(f'"git {arguments[0]}" failed: {complaint}'))
