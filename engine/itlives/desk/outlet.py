"""Where the Shelley's commits become public: the remote's branch, or else this one."""

from collections.abc import Callable, Iterator

from itlives.desk.branch import game_branch
from itlives.errors import UnusableError
from itlives.history import committing, updates
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.history.updates import Update

_TOO_LATE = (
    "Nothing more was published, because it took so long that the landing's beacon might have "
    "been out first. Run the command again, and it stamps a new time."
)

Witness = Callable[[], list[Update]]
"""A forge's record of the branch, newest first."""


class OvertakenError(Exception):
    """Someone else has moved the branch."""


class Outlet:
    def __init__(
        self, repository: Repository, remote: Remote | None, witness: Witness | None = None
    ) -> None:
        self.repository, self._remote, self._witness = repository, remote, witness
        self._branch = repository.branch
        self._here = ""
        self._there: str | None = None

    def tip(self) -> str:
        """The commit to work from, as things stand now."""
        if self.repository.branch != self._branch:
            raise UnusableError('The branch was switched. Go back, and run "itlives roll".')
        self._here = self.repository.resolve(None)
        if self._remote is None:
            return self._here
        self._there = self._remote.tip()
        return self._remote.later_of(self._here, self._there)

    @property
    def is_empty(self) -> bool:
        """The remote has yet to get its first push."""
        return self._there is None

    def unpushed(self, tip: str) -> list[str]:
        """The landings that the remote lacks."""
        return [*self.repository.first_parent_line(tip, self._there).line] if self._remote else []

    def was_public(self, commit: str) -> bool:
        """Whether this clone has ever seen it on the remote."""
        records = (updates.logged(self.repository, ref) for ref in self._tracking())
        return any(updates.first_with(self.repository, commit, each) for each in records)

    def publish(self, tip: str, seconds: float | None = None) -> None:
        """Within so many `seconds`, or not at all."""
        repository = self.repository
        if seconds is not None and seconds <= 0:
            raise UnusableError(_TOO_LATE)
        if repository.resolve(None) != self._here or repository.branch != self._branch:
            raise OvertakenError
        if self._remote and tip != self._there:
            committing.check_movable(repository, self._here, tip)
            try:
                if not self._remote.push(tip, self._there, seconds):
                    raise OvertakenError
            except TimeoutError:
                raise UnusableError(_TOO_LATE) from None
            self._there = tip
        if tip != self._here:
            committing.move_branch(repository, self._here, tip)
            self._here = tip

    def check_public(self, commit: str | None) -> None:
        """That this landing is, or with none that a new one would be."""
        repository = self.repository
        if self._remote or not (repository.has_work_tree and repository.remotes()):
            return
        refs = self._tracking() or ["refs/remotes"]  # On a side branch, the game's may be unknown.
        if not (commit and repository.git.run("for-each-ref", "--contains", commit, *refs)):
            raise UnusableError(
                "With drand's dice, a landing must be on the remote before its beacon is out. "
                "Leave out --no-push. Your unpushed landings are then pushed with a new time."
            )

    def arrival(self, commit: str) -> float | None:
        """When a landing became public, as far as the forge or this clone knows."""
        for record in self._records():
            if first := updates.first_with(self.repository, commit, record):
                return first.time
        return None

    def _records(self) -> Iterator[list[Update]]:
        if self._witness:
            yield self._witness()
        for ref in self._tracking() or [f"refs/heads/{self._branch}"]:
            yield updates.logged(self.repository, ref)

    def _tracking(self) -> list[str]:
        """The game's branch on each remote that has it."""
        repository = self.repository
        branch = self._remote.branch if self._remote else game_branch(repository) or self._branch
        return repository.tracking_refs(branch)
