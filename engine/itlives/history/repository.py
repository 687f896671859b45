"""A repository, opened so that nobody's git settings change what is read from it."""

import os
import tempfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE, TimeoutExpired
from typing import IO, Any, NamedTuple

from itlives.errors import UnusableError
from itlives.history import answers
from itlives.history.paths import for_the_system, from_the_system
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


_LAST_SECOND = 10**12

Line = dict[str, str]
"""The landings' commits, oldest first, each with its tree."""


class Walk(NamedTuple):
    line: Line
    times: list[int]
    """Their committers'."""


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


class Repository:
    def __init__(self, directory: Path) -> None:
        """The repository that `directory` is in, provided that its history is whole."""
        if not directory.is_dir():
            raise UnusableError(f"{directory} is not a folder. Name the game's repository.")
        git = Git(directory)
        try:
            facts = git.run("rev-parse", "--is-inside-work-tree", "--is-shallow-repository")
        except GitError as error:
            if "not a git repository" not in str(error):
                raise
            raise UnusableError(
                f"{directory.resolve()} is not in a git repository, and a game is its history. "
                'Get the game with "git clone", or start one with "itlives init".'
            ) from None
        self.has_work_tree, shallow = (fact == "true" for fact in facts.split())
        if shallow:
            raise UnusableError(
                "This is a shallow clone, so the order of the Moves is lost. "
                'Run "git fetch --unshallow", or in a workflow check out with "fetch-depth: 0".'
            )
        top = "--show-toplevel" if self.has_work_tree else "--absolute-git-dir"
        self.root = Path(git.run("rev-parse", top))
        self.git = Git(self.root)
        self._walks: dict[str, Future[Walk]] = {}

    def first_parent_line(self, tip: str, since: str | None = None) -> Walk:
        walk = None if since else self._walks.pop(tip, None)
        return walk.result() if walk else self._walk(tip, since)

    def walk_ahead(self, revision: str | None) -> None:
        """Have git start on the line that will be asked for."""
        if tip := self.find(revision or "HEAD"):
            meanwhile = ThreadPoolExecutor(1)
            self._walks[tip] = meanwhile.submit(self._walk, tip, None)
            meanwhile.shutdown(wait=False)

    def _walk(self, tip: str, since: str | None) -> Walk:
        # Git would recode a commit before it found %ct, and a commit-graph keeps 34 bits of a time.
        options = ("--first-parent", "--reverse", "--parents", "--timestamp", "--format=%T")
        beyond, env = [f"^{since}"] if since else [], settings({"core.commitGraph": "false"})
        answer = self.git.run("rev-list", *options, "--encoding=UTF-8", tip, *beyond, "--", env=env)
        rows = answers.landings(answer, tip, from_root=not since)
        line = {commit: tree for commit, _, tree in rows}
        return Walk(line, [min(int(time), _LAST_SECOND) for _, time, _ in rows])

    def resolve(self, revision: str | None) -> str:
        """The commit that `revision` names, by default the tip of the checked-out branch."""
        if commit := self.find(revision or "HEAD"):
            return commit
        if revision:
            raise UnusableError(f'"{revision}" names no commit here. "git log" lists them.')
        switch = (
            "check out the game's branch"
            if self.has_work_tree
            else 'name the game\'s branch with "git symbolic-ref HEAD refs/heads/BRANCH"'
        )
        raise UnusableError(
            f'This branch has no commits. Commit a "found" Move, {switch}, '
            'or start a game with "itlives init".'
        )

    def resolve_branch(self, name: str) -> str:
        """A player's branch may have been fetched and never checked out."""
        if commit := self.find(name) or self.find(f"origin/{name}"):
            return commit
        raise UnusableError(
            f'"{name}" names no commit here. Run "git fetch", and see "git branch --all".'
        )

    def find(self, revision: str) -> str | None:
        commit = self.git.answer(
            "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}"
        )
        return None if not commit or commit.startswith("^") else commit

    @property
    def branch(self) -> str:
        """The checked-out branch. Empty if HEAD is detached."""
        return self.git.run("branch", "--show-current")

    def remotes(self) -> list[str]:
        return self.git.run("remote").split()

    def needed_branch(self) -> str:
        if branch := self.branch:
            return branch
        raise UnusableError("HEAD is detached. Check out the game's branch, and try again.")

    def contains(self, tip: str, commit: str) -> bool:
        return self.git.answer("merge-base", "--is-ancestor", commit, tip) is not None

    def continues(self, tip: str, commit: str) -> bool:
        """Whether `commit` is on the first-parent line of `tip`, so that no Move is reordered."""
        newer = self.git.run("rev-list", "--first-parent", "--parents", tip, f"^{commit}", "--")
        return tip == commit or newer.rpartition("\n")[2].split()[1:2] == [commit]

    def read(self, path: str, commit: str = "HEAD") -> str | None:
        """A committed file's text, but for a last line feed."""
        return self.git.answer("cat-file", "blob", f"{commit}:{path}")

    def files(self, folder: str, commit: str = "HEAD") -> list[str]:
        """The committed files in a folder, at any depth."""
        listing = self.git.answer("ls-tree", "-r", "-z", "--name-only", commit, "--", folder)
        return [path for path in from_the_system(listing or "").split("\0") if path]

    def times(self, commits: Collection[str]) -> dict[str, int]:
        """When each was committed, in seconds since 1970."""
        answer = self.git.run("rev-list", "--no-walk", "--timestamp", *commits, "--")
        return answers.times(answer, commits)

    def uncommitted(self) -> list[str]:
        """The new or altered files under `moves/` that have not been committed."""
        if not self.has_work_tree:
            return []
        status = self.git.run(
            "status", "--porcelain", "-z", "--no-renames", "-uall", "--ignored", "--", "moves"
        )
        lines = from_the_system(status).split("\0")
        return [line[3:] for line in lines if line and "D" not in line[:2]]

    def file(self, path: str) -> Path:
        """Where a path of the game's is in the work tree."""
        return self.root / for_the_system(path)

    def git_path(self, name: str) -> Path:
        """Where git keeps `name`, also for a linked work tree."""
        return self.root / self.git.run("rev-parse", "--git-path", name)
