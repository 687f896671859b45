"""The autopilot, which merges the pull requests of players on the roster without the Shelley."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from itlives.admin.check.checker import check
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.sender import Sender
from itlives.admin.landing.transaction import Transaction
from itlives.forges.github import Pull
from itlives.forges.workflows.job import Job
from itlives.history.remote import MalformedError
from itlives.ledger.state import Ledger

_MERGE_LINE = re.compile(
    r"^(\w+) \w+ (\w+) (\d{1,10}) Merge pull request #(\d{1,9}) from ", re.MULTILINE
)


class Merge(NamedTuple):
    """A merge commit, `landing`, that brought the commit `head` of the pull request `number`."""

    number: int
    head: str
    landing: str
    time: datetime
    """When it was made. A game that moves to a new repository can see the same number twice."""


def is_eligible(ledger: Ledger, pull: Pull) -> bool:
    """Return whether the pull request is ready for review, and its sender is on the roster."""
    logins = Sender(ledger, pull.actor).logins
    return not pull.draft and any(login in ledger.roster for login in logins)


def merge_eligible_pulls(job: Job, transaction: Transaction) -> None:
    """Merge each eligible pull request that passes the check, oldest first.

    Each is checked only after the dice of the previous one are cast. The merge has exactly the
    commit that was checked, even if the player pushes again meanwhile.
    """
    if not transaction.ledger.roster:
        return
    for pull in job.github.open_pulls(job.remote.branch):
        if is_eligible(transaction.ledger, pull):
            problem = f"The autopilot has not judged pull request {pull.number}"
            with job.tolerating_failure(problem), suppress(MalformedError):
                _check_and_merge(job, transaction, pull)


def _check_and_merge(job: Job, transaction: Transaction, pull: Pull) -> None:
    if job.fetch(pull):
        verdict = check(PullRequest(transaction.history, pull.head), pull.actor, trusted=False)
        if verdict.passed and verdict.moves_only:
            transaction.merge(verdict, f"Merge pull request #{pull.number} from {pull.actor.login}")
            transaction.notes.append(f"The autopilot merged pull request {pull.number}.")


def list_merges(job: Job) -> list[Merge]:
    """Return every merge of a pull request. GitHub and the autopilot use the same subject."""
    options = ("--first-parent", "--merges", "--no-commit-header", "--format=%H %P %ct %s")
    lines = job.repository.git.run("rev-list", *options, job.history.tip, "--")
    return [
        Merge(int(number), head, landing, datetime.fromtimestamp(int(time), UTC))
        for landing, head, time, number in _MERGE_LINE.findall(lines)
    ]
