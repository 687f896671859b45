"""A record of what a command has committed, kept until the command has told the user.

If the command is killed or fails halfway, its next run finds the record and repeats nothing.
"""

import json
from collections.abc import Iterable

from itlives.history.repository import Repository


class Receipt:
    def __init__(self, repository: Repository, kind: str, command: str) -> None:
        """It replaces any earlier receipt of its `kind`, whose commits it takes over."""
        self._file, self._command = repository.git_path(f"itlives-{kind}-receipt"), command
        left = json.loads(self._file.read_bytes()) if self._file.exists() else {}
        self.commits: list[str] = left.get("commits", [])
        """Those that the user has not been told of. Some may never have reached the branch."""
        self.paths: list[str] = left["paths"] if left.get("command") == command else []
        """The Move files that this command wrote, in this run or in an unfinished one."""

    def add(self, commit: str, paths: Iterable[str]) -> None:
        self.commits.append(commit)
        self.paths += paths

    def save(self) -> None:
        """Call it before the commits can reach a branch."""
        if self.commits:
            record = {"command": self._command, "commits": self.commits, "paths": self.paths}
            draft = self._file.with_suffix(".new")
            draft.write_text(json.dumps(record))
            draft.replace(self._file)

    def discard(self) -> None:
        self._file.unlink(missing_ok=True)
