"""Checking pull requests on GitHub.

The first workflow writes a job summary at once, but a pull request can change that workflow. So a
second one, which runs only the game's own code, checks again and posts a comment and a status.
"""

from collections.abc import Sequence
from itertools import groupby

from itlives.admin.check import reports, wording
from itlives.admin.check.checker import check, malformed_verdict
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.verdict import Verdict
from itlives.forges.github import Pull, is_current
from itlives.forges.workflows.autopilot import is_eligible
from itlives.forges.workflows.job import Job
from itlives.history.remote import MalformedError

MARKER = "<!-- itlives: verdict -->\n"
_SHARED_COMMIT_NOTE = (
    "\nIts status is red only because pull request {} has the same commit, and fails.\n"
)


def check_pull_request(job: Job) -> bool:
    """Handle a `pull_request` event, whose token can only read. Return False if the check fails."""
    verdict = _check_pull(job, Pull.read(job.event("pull_request")))
    if verdict is None:
        print("That commit has been merged or replaced since, so there is nothing to check.")
        return True
    job.add_summary(reports.as_markdown(verdict))
    print(reports.as_annotations(verdict) + reports.as_text(verdict), end="")
    return verdict.passed


def post_after_check(job: Job) -> None:
    """Handle a `workflow_run` event. Only the commit's id is trusted from the earlier run.

    The output `autopilot` says whether the autopilot has something to merge.
    """
    head = job.event("workflow_run")["head_sha"]
    pulls = [pull for pull in job.github.open_pulls(job.remote.branch) if pull.head == head]
    verdicts = post_verdicts(job, pulls)
    ledger = job.history.ledger
    ready = (
        verdict.passed and verdict.moves_only and is_eligible(ledger, pull)
        for pull, verdict in verdicts
    )
    job.output("autopilot", any(ready))


def post_verdicts(job: Job, pulls: Sequence[Pull]) -> list[tuple[Pull, Verdict]]:
    """Check the pull requests, update their comments and statuses, and return the verdicts.

    A status belongs to a commit, so it is green only if every pull request with that commit passes.
    """
    posted = []
    for head, group in groupby(sorted(pulls, key=lambda pull: pull.head), lambda pull: pull.head):
        same_commit = list(group)
        with job.tolerating_failure(f"Pull request {same_commit[0].number} has no fresh verdict"):
            judged = [(pull, result) for pull in same_commit if (result := _check_pull(job, pull))]
            posted += judged
            failed = [(pull, verdict) for pull, verdict in judged if not verdict.passed]
            for pull, verdict in judged:
                body = MARKER + reports.as_markdown(verdict)
                if failed and verdict.passed:
                    body += _SHARED_COMMIT_NOTE.format(failed[0][0].number)
                old = job.github.comments(pull.number, MARKER)
                if not is_current(old, body):
                    # Set the status first. A later run skips both if the comment is current.
                    headline = wording.headline(failed[0][1] if failed else verdict)
                    job.github.set_status(head, not failed, headline)
                    job.github.replace_comments(pull.number, old, body)
                print(f"Pull request {pull.number}: {wording.headline(verdict)}.")
    return posted


def _check_pull(job: Job, pull: Pull) -> Verdict | None:
    """Return the verdict, or None if the commit has been merged or replaced meanwhile."""
    history = job.history
    try:
        if not job.fetch(pull) or job.repository.contains(history.tip, pull.head):
            return None
    except MalformedError:
        return malformed_verdict(PullRequest(history, pull.head), pull.actor)
    return check(PullRequest(history, pull.head), pull.actor, contributions=job.contributions)
