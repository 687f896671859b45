"""A game's git repository, and what the engine reads from it."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from itlives.history import git_output
from itlives.history.git import Git, GitError, config_env
from itlives.history.paths import from_os_encoding, is_move_path, to_os_encoding
from itlives.ledger.errors import CommandError, NoGameError

_MAX_TIME = 10**12

Line = dict[str, str]
"""A first-parent line: the tree of each landing, by commit, oldest first."""


class Walk(NamedTuple):
    """A first-parent line, and the time of each of its commits."""

    line: Line
    times: list[int]
    """The committer's times, in seconds since 1970."""


class Repository:
    """A repository that has its whole history. It may be bare."""

    def __init__(self, directory: Path) -> None:
        """Open the repository that contains `directory`. A shallow clone is an error."""
        if not directory.is_dir():
            raise CommandError(f"{directory} is not a folder. Name the game's repository.")
        git = Git(directory)
        try:
            facts = git.run(
                "rev-parse", "--is-inside-work-tree", "--is-shallow-repository", "--git-common-dir"
            )
        except GitError as error:
            if "not a git repository" not in str(error):
                raise
            raise NoGameError(
                f"{directory.resolve()} is not in a git repository, and a game is its history. "
                'Get the game with "git clone", or start one with "itlives init".'
            ) from None
        in_work_tree, is_shallow, git_dir = facts.split("\n", 2)
        self.has_work_tree = in_work_tree == "true"
        self.git_dir = directory.absolute() / git_dir
        """The folder that all of the repository's work trees share, usually `.git`."""
        if is_shallow == "true":
            raise CommandError(
                "This is a shallow clone, so the order of the Moves is lost. "
                'Run "git fetch --unshallow", or in a workflow check out with "fetch-depth: 0".'
            )
        top = "--show-toplevel" if self.has_work_tree else "--absolute-git-dir"
        self.root = Path(git.run("rev-parse", top))
        self.git = Git(self.root)

    def first_parent_line(self, tip: str, since: str | None = None) -> Walk:
        """Return the first-parent line that ends at `tip`. It starts after `since`, if given."""
        # "--timestamp" gives the exact time. With "%ct", git would first convert the commit's text
        # encoding, and a commit-graph keeps only 34 bits of a time.
        options = ("--first-parent", "--parents", "--timestamp", "--format=%T")
        env = config_env({"core.commitGraph": "false"})
        revisions = [tip, f"^{since}"] if since else [tip]
        command = ("rev-list", *options, "--encoding=UTF-8", *revisions, "--")
        with self.git.stream(*command, env=env) as output:
            rows, parent_of_oldest = git_output.landings(output, tip)
        if parent_of_oldest != since:
            raise git_output.garbled("rev-list")
        line = {commit: tree for commit, _, tree in rows}
        return Walk(line, [min(int(time), _MAX_TIME) for _, time, _ in rows])

    def resolve(self, revision: str | None) -> str:
        """Return the commit that `revision` names, by default HEAD. Raise if there is none."""
        if commit := self.find(revision or "HEAD"):
            return commit
        if revision:
            raise CommandError(f'"{revision}" names no commit here. "git log" lists them.')
        fix = (
            "check out the game's branch"
            if self.has_work_tree
            else 'name the game\'s branch with "git symbolic-ref HEAD refs/heads/BRANCH"'
        )
        raise NoGameError(
            f'This branch has no commits. Commit a "found" Move, {fix}, '
            'or start a game with "itlives init".'
        )

    def resolve_branch(self, name: str) -> str:
        """Like `resolve`, but also try `origin/NAME`, for a branch that was only fetched."""
        if commit := self.find(name) or self.find(f"origin/{name}"):
            return commit
        raise CommandError(
            f'"{name}" names no commit here. Run "git fetch", and see "git branch --all".'
        )

    def find(self, revision: str) -> str | None:
        """Return the commit that `revision` names, or None."""
        commit = self.git.try_run(
            "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}"
        )
        return None if not commit or commit.startswith("^") else commit

    @property
    def branch(self) -> str:
        """The name of the checked-out branch. It is empty if HEAD is detached."""
        return self.git.run("branch", "--show-current")

    def tracking_refs(self, branch: str | None) -> list[str]:
        """Return the ref of `branch` for each remote that had it at the last fetch."""
        refs = (f"refs/remotes/{name}/{branch}" for name in self.remotes())
        return [ref for ref in refs if self.find(ref)]

    def remotes(self) -> list[str]:
        return self.git.run("remote").split()

    def remote_url(self, name: str) -> str | None:
        return self.git.try_run("config", f"remote.{name}.url")

    def require_branch(self) -> str:
        """Return the name of the checked-out branch. Raise if HEAD is detached."""
        if branch := self.branch:
            return branch
        raise CommandError("HEAD is detached. Check out the game's branch, and try again.")

    def contains(self, tip: str, commit: str) -> bool:
        """Return whether `commit` is `tip` or one of its ancestors."""
        return self.git.try_run("merge-base", "--is-ancestor", commit, tip) is not None

    def continues(self, tip: str, commit: str) -> bool:
        """Return whether `commit` is on the first-parent line of `tip`, so no Move is reordered."""
        newer = self.git.run("rev-list", "--first-parent", "--parents", tip, f"^{commit}", "--")
        return tip == commit or newer.rpartition("\n")[2].split()[1:2] == [commit]

    def read(self, path: str, commit: str = "HEAD") -> str | None:
        """Return a committed file's text without its last line feed, or None if it is missing."""
        return self.git.try_run("cat-file", "blob", f"{commit}:{path}")

    def files(self, folder: str, commit: str = "HEAD") -> list[str]:
        """Return the paths of the committed files in a folder, at any depth."""
        listing = self.git.try_run("ls-tree", "-r", "-z", "--name-only", commit, "--", folder)
        return [path for path in from_os_encoding(listing or "").split("\0") if path]

    def times(self, commits: Collection[str]) -> dict[str, int]:
        """Return the time of each commit, in seconds since 1970."""
        output = self.git.run("rev-list", "--no-walk", "--timestamp", *commits, "--")
        return git_output.times(output, commits)

    def uncommitted_moves(self) -> list[str]:
        """Return the paths of the Move files that are new or edited since the last commit."""
        if not self.has_work_tree:
            return []
        status = self.git.run(
            "status", "--porcelain", "-z", "--no-renames", "-uall", "--ignored", "--", "moves"
        )
        lines = from_os_encoding(status).split("\0")
        paths = (line[3:] for line in lines if line and "D" not in line[:2])
        return list(filter(is_move_path, paths))

    def new_files(self) -> list[str]:
        """Return the paths under `moves/` that are in the work tree but not in the last commit.

        Unlike `uncommitted_moves`, it does not check each committed file for edits. At 50,000
        Moves that saves 0.1 seconds, a tenth of the time of "itlives move".
        """
        if not self.has_work_tree:
            return []
        untracked = self.git.run("ls-files", "-z", "--others", "--", "moves")
        options = ("--cached", "-z", "--name-only", "--no-renames", "--diff-filter=AU")
        staged = self.git.run("diff-index", *options, "HEAD", "--", "moves")
        paths = from_os_encoding(untracked + staged).split("\0")
        return sorted({path for path in paths if path and os.path.lexists(self.file(path))})

    def file(self, path: str) -> Path:
        """Return where a path of the game is in the work tree."""
        return self.root / to_os_encoding(path)

    def git_path(self, name: str) -> Path:
        """Return where the file `name` is under .git/. It also works in a linked work tree."""
        return self.root / self.git.run("rev-parse", "--git-path", name)
