"""A record of what a command has committed, kept until the command has told the user.

If the command is killed or fails halfway, its next run finds the record and repeats nothing.
"""

import json
from collections.abc import Iterable

from itlives.history.repository import Repository


class Receipt:
    """The record of one command, in a file under `.git/`.

    There is one file for each `kind` of command. A new receipt takes over the commits of the one
    that it replaces, and also its paths if `command` is the same.
    """

    def __init__(self, repository: Repository, kind: str, command: str) -> None:
        self._file, self._command = repository.git_path(f"itlives-{kind}-receipt"), command
        earlier = json.loads(self._file.read_bytes()) if self._file.exists() else {}
        self.commits: list[str] = earlier.get("commits", [])
        """The commits that the user has not been told of. Some may never have been published."""
        self.paths: list[str] = earlier["paths"] if earlier.get("command") == command else []
        """The Move files that this command wrote, in this run or in an unfinished one."""

    def add(self, commit: str, paths: Iterable[str]) -> None:
        self.commits.append(commit)
        self.paths += paths

    def save(self) -> None:
        """Write the receipt to disk. Call this before the commits can reach a branch."""
        if self.commits:
            record = {"command": self._command, "commits": self.commits, "paths": self.paths}
            temporary = self._file.with_suffix(".new")
            temporary.write_text(json.dumps(record))
            temporary.replace(self._file)

    def discard(self) -> None:
        self._file.unlink(missing_ok=True)
