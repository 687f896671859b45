"""Publishing the Shelley's commits: to the remote if there is one, and to the local branch."""

from collections.abc import Callable, Iterator

from itlives.admin.branch import game_branch
from itlives.history import branch_moving, updates
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.history.updates import BranchUpdate
from itlives.ledger.errors import CommandError

_TOO_LATE = (
    "Nothing more was published, because it took so long that the landing's beacon might have "
    "been out first. Run the command again, which gives the landing a new time."
)

ForgeUpdates = Callable[[], list[BranchUpdate]]
"""Returns a forge's record of the pushes to the branch, newest first."""


class BranchMovedError(Exception):
    """Someone else has moved the branch since the transaction began."""


class Publisher:
    """Moves the game's branch to new commits, and knows which commits are public."""

    def __init__(
        self,
        repository: Repository,
        remote: Remote | None,
        forge_updates: ForgeUpdates | None = None,
    ) -> None:
        self.repository, self._remote, self._forge_updates = repository, remote, forge_updates
        self._branch = repository.branch
        self._local_tip = ""
        self._remote_tip: str | None = None

    def tip(self) -> str:
        """Fetch, and return the commit to build on: the later of the local and the remote tip."""
        if self.repository.branch != self._branch:
            raise CommandError('The branch was switched. Go back, and run "itlives roll".')
        self._local_tip = self.repository.resolve(None)
        if self._remote is None:
            return self._local_tip
        self._remote_tip = self._remote.tip()
        return self._remote.later_of(self._local_tip, self._remote_tip)

    @property
    def remote_is_empty(self) -> bool:
        """Whether the game's branch has never been pushed."""
        return self._remote_tip is None

    def unpushed_landings(self, tip: str) -> list[str]:
        """Return the landings up to `tip` that the remote lacks, oldest first."""
        if not self._remote:
            return []
        pushed = [f"^{self._remote_tip}"] if self._remote_tip else []
        command = ("rev-list", "--first-parent", "--reverse", tip, *pushed, "--")
        return self.repository.git.run(*command).split()

    def was_public(self, commit: str) -> bool:
        """Return whether this clone has ever seen the commit on the remote."""
        reflogs = (updates.read_reflog(self.repository, ref) for ref in self._tracking_refs())
        return any(updates.first_update_with(self.repository, commit, log) for log in reflogs)

    def publish(self, tip: str, timeout: float | None = None) -> None:
        """Push `tip` and move the local branch to it, within `timeout` seconds or not at all."""
        repository = self.repository
        if timeout is not None and timeout <= 0:
            raise CommandError(_TOO_LATE)
        if repository.resolve(None) != self._local_tip or repository.branch != self._branch:
            raise BranchMovedError
        if self._remote and tip != self._remote_tip:
            branch_moving.check_movable(repository, self._local_tip, tip)
            try:
                if not self._remote.push(tip, self._remote_tip, timeout):
                    raise BranchMovedError
            except TimeoutError:
                raise CommandError(_TOO_LATE) from None
            self._remote_tip = tip
        if tip != self._local_tip:
            branch_moving.move_branch(repository, self._local_tip, tip)
            self._local_tip = tip

    def check_public(self, commit: str | None) -> None:
        """Raise unless the landing `commit` is public. None stands for a landing not yet made."""
        repository = self.repository
        if self._remote or not (repository.has_work_tree and repository.remotes()):
            return
        # On a side branch the game's branch may be unknown, and then any remote branch counts.
        refs = self._tracking_refs() or ["refs/remotes"]
        if not (commit and repository.git.run("for-each-ref", "--contains", commit, *refs)):
            raise CommandError(
                "With drand's dice, a landing must be on the remote before its beacon is out. "
                "Leave out --no-push. Your unpushed landings are then pushed with a new time."
            )

    def publication_time(self, commit: str) -> float | None:
        """Return when a landing became public, or None if neither forge nor clone knows."""
        for record in self._update_records():
            if first := updates.first_update_with(self.repository, commit, record):
                return first.time
        return None

    def _update_records(self) -> Iterator[list[BranchUpdate]]:
        """Yield each record of the branch's updates, starting with the forge's."""
        if self._forge_updates:
            yield self._forge_updates()
        for ref in self._tracking_refs() or [f"refs/heads/{self._branch}"]:
            yield updates.read_reflog(self.repository, ref)

    def _tracking_refs(self) -> list[str]:
        """Return the ref of the game's branch on each remote that has it."""
        repository = self.repository
        branch = self._remote.branch if self._remote else game_branch(repository) or self._branch
        return repository.tracking_refs(branch)
