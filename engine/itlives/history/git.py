"""Running git, in a way that the user's settings can't change its output."""

import os
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, TimeoutExpired
from typing import IO, Any

from itlives.ledger.errors import CommandError
from itlives.rules.words import safe_line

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


class GitError(CommandError):
    """A git command failed."""


class Git:
    """Runs git commands in one folder.

    It uses only GitPython's command layer, because the object layer can't read SHA-256
    repositories.
    """

    def __init__(self, directory: Path) -> None:
        try:
            import git
        except ImportError:
            raise CommandError("git was not found. Install it, and put it on PATH.") from None
        self._git: Any = git.Git(directory)
        self._git.update_environment(**_ENVIRONMENT)
        self._program = git.Git.GIT_PYTHON_GIT_EXECUTABLE

    @property
    def version(self) -> tuple[int, ...]:
        """Git's major and minor version numbers."""
        return tuple(self._git.version_info[:2])

    def run(
        self,
        *arguments: str,
        env: Mapping[str, str] | None = None,
        feed: bytes = b"",
        ok: Collection[int] = (0,),
    ) -> str:
        """Run git with `feed` as its input, and return its output without the last line feed.

        Raises `GitError` unless the exit status is in `ok`.
        """
        with _input_file(feed) as source:
            status, output, message = self._git.execute(
                [self._program, *arguments],
                istream=source,
                with_extended_output=True,
                with_exceptions=False,
                stdout_as_string=False,
                env=env,
            )
        if status not in ok:
            raise _git_error(arguments, message or os.fsdecode(output))
        return os.fsdecode(output)

    def run_within(self, seconds: float | None, *arguments: str, env: Mapping[str, str]) -> None:
        """Run git. If it takes more than `seconds`, kill it and raise `TimeoutError`."""
        with _input_file(b"") as source, self._process(arguments, source, env) as process:
            try:
                process.communicate(timeout=seconds)
            except TimeoutExpired:
                raise TimeoutError from None

    def empty_tree(self) -> str:
        """Return the id of the tree with no files."""
        return self.run("hash-object", "-t", "tree", "--stdin")

    def try_run(self, *arguments: str) -> str | None:
        """Run git, and return its output, or None if it fails."""
        try:
            return self.run(*arguments)
        except GitError:
            return None

    @contextmanager
    def stream(
        self, *arguments: str, lines: Iterable[str] = (), env: Mapping[str, str] = {}
    ) -> Iterator[IO[bytes]]:
        """Start git with `lines` as its input, and yield its output. Read that to its end."""
        feed = _input_file("".join(f"{line}\n" for line in lines).encode())
        with feed as source, self._process(arguments, source, env) as process:
            yield process.stdout

    @contextmanager
    def dialogue(self, *arguments: str) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
        """Start git, and yield its input and its output. Git stalls if either pipe fills up."""
        # A broken input pipe means that git has failed, and `_process` reports the reason.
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
        with errors, ThreadPoolExecutor(1) as reader:
            # Read the errors in a thread, so that a long message can't fill the pipe.
            error_output = reader.submit(errors.read)
            try:
                yield process
            except BaseException:
                process.kill()
                raise
            finally:
                if not process.stdout.closed:
                    process.communicate()
        if process.returncode:
            raise _git_error(arguments, error_output.result().decode(errors="replace"))


@contextmanager
def _input_file(content: bytes) -> Iterator[IO[bytes]]:
    """Yield a file that holds `content`. With a file, git never waits for this process."""
    with tempfile.TemporaryFile() as file:
        file.write(content)
        file.seek(0)
        yield file


def config_env(values: Mapping[str, str]) -> dict[str, str]:
    """Return environment variables that give git these extra settings.

    Unlike "git -c", they do not show in the list of processes, so they may hold a token.
    """
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    env = {"GIT_CONFIG_COUNT": str(first + len(values))}
    for index, (key, value) in enumerate(values.items(), first):
        env |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    return env


def _git_error(arguments: tuple[str, ...], message: str) -> GitError:
    # Keep it on one line. Git quotes paths, and a player's path could imitate a workflow command.
    return GitError(safe_line(f'"git {arguments[0]}" failed: {message}'))
