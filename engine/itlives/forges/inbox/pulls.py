"""A pull request that waits to land."""

from collections.abc import Iterable

from itlives.admin.check.checker import check, malformed_verdict
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.verdict import Verdict
from itlives.forges.forge import Pull
from itlives.forges.inbox.request import Merge, Request
from itlives.history.pipeline import History
from itlives.history.remote import MalformedError, Remote
from itlives.history.repository import Repository


class WaitingPull(Request):
    kind = "pull request"

    def __init__(self, pull: Pull, remote: Remote, contributions: bool = False) -> None:
        """With `contributions`, one that leaves `moves/` alone passes without being judged."""
        super().__init__(str(pull.number), pull.author, pull.opened, pull.draft)
        self.pull, self._remote, self._contributions = pull, remote, contributions

    @property
    def merge_subject(self) -> str:
        return f"Merge pull request #{self.name} from {self.sender.login}"

    def find_merges(self, merges: Iterable[Merge]) -> list[Merge]:
        """Return its merges. There are several if the player pushed while it was being landed."""
        # A game that moves to a new repository can see the same number twice.
        subject = f"Merge pull request #{self.name} from "
        return [it for it in merges if it.subject.startswith(subject) and it.time >= self.opened]

    def fetch(self, repository: Repository) -> bool:
        """Fetch it, but do not check it out. Return False if its commit is gone."""
        if not repository.find(self.pull.head):
            self._remote.fetch(f"refs/pull/{self.name}/head")
        return repository.find(self.pull.head) is not None

    def judge(self, history: History, trusted: bool = True) -> Verdict | None:
        repository, commits = history.repository, PullRequest(history, self.pull.head)
        try:
            if not self.fetch(repository) or repository.contains(history.tip, self.pull.head):
                return None
        except MalformedError:
            return malformed_verdict(commits, self.sender)
        return check(commits, self.sender, trusted=trusted, contributions=self._contributions)
