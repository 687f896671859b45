"""What git says about a pull request: its size, its commits, its merge and its files."""

from collections.abc import Generator, Sequence
from contextlib import closing
from functools import cached_property

from itlives.admin.check import size
from itlives.admin.output.findings import Finding
from itlives.history import merging, stream
from itlives.history.append_only import signatures_among
from itlives.history.pipeline import History
from itlives.history.stream import FileChange
from itlives.ledger.landing import MoveFile


class PullRequest:
    """The commit `head`, as a request to be merged into the present tip of `history`.

    Each answer is worked out once, when it is first needed. Ask for `size_error` before anything
    else, because a request that is too large could make the other answers take very long.
    """

    def __init__(self, history: History, head: str) -> None:
        self.history, self.base, self.head = history, history.tip, head
        self._repository = history.repository
        self._size_errors: dict[bool, Finding | None] = {}
        self._merged_files: dict[str, MoveFile] = {}

    def size_error(self, generous: bool) -> Finding | None:
        """Return the error for the first size limit that it exceeds. See `size.find_error`."""
        if generous not in self._size_errors:
            error = size.find_error(self._repository, self.base, self.head, generous)
            self._size_errors[generous] = error
        return self._size_errors[generous]

    @cached_property
    def is_related(self) -> bool:
        """Whether it shares any commit with the game."""
        return merging.are_related(self._repository, self.base, self.head)

    @cached_property
    def changes_by_commit(self) -> list[list[FileChange]]:
        """What each of its commits does, oldest first. A rebase would land these one by one."""
        commits = merging.new_commits(self._repository, self.base, self.head)
        return [changes for _, changes in stream.changes_by_commit(self._repository.git, commits)]

    @cached_property
    def commit_changes(self) -> list[FileChange]:
        """All of `changes_by_commit` in one list."""
        return [change for changes in self.changes_by_commit for change in changes]

    @cached_property
    def merge(self) -> merging.Merge:
        return merging.merge(self._repository, self.base, self.head)

    @cached_property
    def net_changes(self) -> list[FileChange]:
        """What a merge would do to the game's files."""
        return stream.changes_between(self._repository.git, self.base, self.merge.tree)

    @cached_property
    def clean_changes(self) -> list[FileChange]:
        """The `net_changes` without the files that have a merge conflict."""
        conflicts = set(self.merge.conflicts)
        return [change for change in self.net_changes if change.path not in conflicts]

    def read_merged_files(self, changes: Sequence[FileChange]) -> Generator[MoveFile, None, None]:
        """Yield the Move file of each of these `net_changes`, with its signature if it has one."""
        unread = [change for change in changes if change.path not in self._merged_files]
        signatures = signatures_among(self.clean_changes)
        blobs = {path: signature.new_blob for path, signature in signatures.items()}
        with closing(self.history.move_files(unread, blobs)) as files:
            for change in changes:
                if change.path not in self._merged_files:
                    self._merged_files[change.path] = next(files)
                yield self._merged_files[change.path]
