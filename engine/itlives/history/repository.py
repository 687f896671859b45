"""A repository whose history is whole, and the questions that are asked of it."""

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from itlives.errors import UnusableError
from itlives.history import answers
from itlives.history.git import Git, GitError, settings
from itlives.history.paths import for_the_system, from_the_system

_LAST_SECOND = 10**12

Line = dict[str, str]
"""The landings' commits, oldest first, each with its tree."""


class Walk(NamedTuple):
    line: Line
    times: list[int]
    """Their committers'."""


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

    def tracking_refs(self, branch: str | None) -> list[str]:
        """The ref of that branch on each remote that has it, as of the last fetch."""
        refs = (f"refs/remotes/{name}/{branch}" for name in self.remotes())
        return [ref for ref in refs if self.find(ref)]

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
