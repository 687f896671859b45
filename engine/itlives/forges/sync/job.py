"""What every step of `sync` needs: the clone, the forge, and a count of what has failed."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path

from itlives.admin.moves.issue_text import with_line_feeds
from itlives.admin.settings import read_links
from itlives.forges import actions
from itlives.forges.connecting import connect, forge_remote, require_token
from itlives.forges.forge import Comment, Forge
from itlives.forges.inbox.issues import WaitingIssue
from itlives.forges.inbox.pulls import WaitingPull
from itlives.forges.inbox.request import Merge, Request, list_merges
from itlives.history.pipeline import History, load_history
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError

CATCH_UP = timedelta(days=7)
"""How far back a run looks for merged pull requests, and for what it has already said."""


class Job:
    """One run against a game's forge.

    `contributions` is the option --contributions, and `site` the option --site. Without
    `takes_issues`, the run leaves issues alone, as the workflows of release 1.0 must.
    """

    def __init__(
        self,
        repository: Repository,
        forge: Forge,
        contributions: bool = False,
        site: str | None = None,
        takes_issues: bool = True,
    ) -> None:
        self.repository, self.forge = repository, forge
        self.remote = forge_remote(repository, forge)
        self.contributions, self.takes_issues = contributions, takes_issues
        self.site = site or _find_site(repository, forge)
        """The address of the published site, for links."""
        self.since = datetime.now(UTC) - CATCH_UP
        self.failures = 0
        """How many failures `tolerating_failure` has caught."""
        self.problems: list[str] = []
        """What keeps the game from going on until the Shelley acts."""
        self._merges_by_tip: dict[str, list[Merge]] = {}

    @cached_property
    def history(self) -> History:
        """The game up to the remote's current tip, which may be newer than the checkout."""
        return load_history(self.repository, self.remote.tip() or self.repository.resolve(None))

    # What waits on the forge. Each list is read once, so that all steps see the same requests.

    @cached_property
    def issues(self) -> list[WaitingIssue]:
        issues = self.forge.open_move_issues() if self.takes_issues else []
        return [WaitingIssue(issue, self.is_own) for issue in issues]

    @cached_property
    def pulls(self) -> list[WaitingPull]:
        pulls = self.forge.open_pulls(self.remote.branch)
        return [WaitingPull(pull, self.remote, self.contributions) for pull in pulls]

    def merges(self, history: History) -> list[Merge]:
        """Return the game's merges. They are kept, because listing them reads every commit."""
        if history.tip not in self._merges_by_tip:
            self._merges_by_tip[history.tip] = list_merges(history)
        return self._merges_by_tip[history.tip]

    def unlanded_issues(self, history: History) -> list[WaitingIssue]:
        """Return the open issues that have not landed in `history`."""
        return [issue for issue in self.issues if not issue.find_landing(self.merges(history))]

    def unlanded(self, history: History) -> list[Request]:
        """Return those issues and the open pull requests, oldest first."""
        requests = [*self.unlanded_issues(history), *self.pulls]
        return sorted(requests, key=lambda request: int(request.name))  # They share one numbering.

    # What `sync` has said

    @cached_property
    def own_logins(self) -> set[str]:
        """The accounts that may have run `sync`. Anyone else could copy its comments."""
        logins = {*self.forge.sync_logins(), self.history.ledger.shelley}
        return logins | {self.forge.own_account.login} if self.forge.token else logins

    def is_own(self, comment: Comment) -> bool:
        return comment.author.login in self.own_logins

    @cached_property
    def recent_own_comments(self) -> list[Comment]:
        return list(filter(self.is_own, self.forge.recent_comments(self.since)))

    def own_comments(self, number: int, marker: str) -> list[Comment]:
        """Return the comments by `sync` on an issue or a pull request that start with `marker`."""
        comments = filter(self.is_own, self.forge.comments(number))
        return [comment for comment in comments if comment.body.startswith(marker.strip())]

    def keep_one_comment(self, number: int, old: list[Comment], body: str) -> None:
        """Leave one comment in place of the `old` ones. There are several if two runs raced."""
        if not old:
            self.forge.add_comment(number, body)
        elif not says(old[0], body):
            self.forge.edit_comment(old[0], body)
        for duplicate in old[1:]:
            self.forge.delete_comment(duplicate)

    # Failures

    @contextmanager
    def tolerating_failure(self, problem: str) -> Iterator[None]:
        """Turn a `CommandError` in the block into a warning that starts with `problem`."""
        try:
            yield
        except CommandError as error:
            self.failures += 1
            actions.warn(f"{problem}, and the next run tries again. {error}")

    def finish(self) -> None:
        """Raise `CommandError` if any failure was tolerated, so that the run shows as failed."""
        if self.failures:
            raise CommandError("Some of the work was left for the next run. See the warnings.")


def workflow_job(directory: Path, contributions: bool = False, site: str | None = None) -> Job:
    """Return the job for a step of `itlives workflow`."""
    if (address := actions.repository()) is None:
        raise CommandError(f"GITHUB_REPOSITORY is not set to owner/name. {actions.ONLY_ON_GITHUB}")
    require_token(forge := connect(address))
    return Job(Repository(directory), forge, contributions, site, takes_issues=False)


def _find_site(repository: Repository, forge: Forge) -> str | None:
    address, site = read_links(repository)
    return site or forge.address.pages_url or (address.pages_url if address else None)


def says(comment: Comment, body: str) -> bool:
    return with_line_feeds(comment.body).strip() == body.strip()
