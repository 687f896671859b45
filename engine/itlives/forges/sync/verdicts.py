"""Checking the open issues and pull requests, and commenting with the verdicts.

On GitHub, a pull request's first workflow writes a job summary at once. The pull request can change
that workflow, so a second one, which runs only the game's own code, checks again and comments.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from itlives.admin.check import reports, wording
from itlives.admin.check.verdict import Verdict
from itlives.forges import actions
from itlives.forges.api import NotFoundError
from itlives.forges.inbox.issues import WaitingIssue
from itlives.forges.inbox.pulls import WaitingPull
from itlives.forges.inbox.request import fair_share, round_robin
from itlives.forges.sync.job import Job, says

_PULL_MARKER = "<!-- itlives: verdict -->\n"
_SHARED_COMMIT_NOTE = (
    "\nIts status is red only because pull request {} has the same commit, and fails.\n"
)


def check_pull_request(job: Job) -> bool:
    """Handle a `pull_request` event, whose token can only read. Return False if the check fails."""
    pull = job.forge.read_pull(actions.event("pull_request"))
    verdict = WaitingPull(pull, job.remote, job.contributions).judge(job.history)
    if verdict is None:
        print("That commit has been merged or replaced since, so there is nothing to check.")
        return True
    actions.add_summary(reports.as_markdown(verdict))
    print(reports.as_annotations(verdict) + reports.as_text(verdict), end="")
    return verdict.passed


def post_after_check(job: Job) -> None:
    """Handle a `workflow_run` event. Only the commit's id is trusted from the earlier run.

    The output `autopilot` says whether the autopilot has something to merge.
    """
    head = actions.event("workflow_run")["head_sha"]
    verdicts = _post_on_pulls(job, [it for it in job.pulls if it.pull.head == head])
    ready = (
        verdict.passed and verdict.moves_only and pull.is_on_autopilot(job.history.ledger)
        for pull, verdict in verdicts
    )
    actions.output("autopilot", any(ready))


def post_verdicts(job: Job) -> None:
    """Bring the verdict on each open issue and pull request up to date."""
    ledger = job.history.ledger
    for issue in round_robin(fair_share(job.unlanded_issues(job.history), ledger)):
        problem = f"Issue {issue.name} has no fresh verdict"
        with job.tolerating_failure(problem), suppress(NotFoundError):  # It may be deleted.
            _post_on_issue(job, issue)
    _post_on_pulls(job, fair_share(job.pulls, ledger))


def _post_on_issue(job: Job, waiting: WaitingIssue) -> None:
    """Answer an edit or a `/land` with a new verdict. Otherwise update the old one in place.

    A `/land` counts only after the latest verdict. So one that is answered can never land the issue
    later, when the Shelley no longer expects it.
    """
    ledger, number = job.history.ledger, waiting.issue.number
    if waiting.has_lapsed(ledger) and not waiting.has_unanswered_land(ledger):
        return
    verdict = waiting.judge(job.history)
    if verdict.passed and waiting.is_approved(ledger):
        return  # It lands in the next run, which needs that `/land`.
    body = waiting.verdict_marker + reports.as_markdown(
        verdict, _issue_footer(job, waiting, verdict)
    )
    old = waiting.current_verdict
    if old and not waiting.has_unanswered_land(ledger):
        if says(old, body):
            return
        job.forge.edit_comment(old, body)
    else:
        last_seen = max((comment.id for comment in waiting.issue.comments), default=0)
        # A run on another machine may have answered since the issue was read.
        if any(it.id > last_seen for it in job.own_comments(number, waiting.verdict_marker)):
            return
        job.forge.add_comment(number, body)
    print(f"Issue {number}: {wording.headline(verdict)}.")


def _issue_footer(job: Job, waiting: WaitingIssue, verdict: Verdict) -> str:
    judged = f"This was judged against the game on Nday {verdict.nday}, as {waiting.version_label}."
    is_on_autopilot = waiting.is_on_autopilot(job.history.ledger)
    if verdict.passed and is_on_autopilot:
        return f"{judged} The autopilot lands it in its next run."
    if verdict.passed:
        return f"{judged} Nothing plays until the Shelley replies with a first line of `/land`."
    advice = f"{judged} Nothing has played. Edit this issue if it can be corrected, or close it."
    if is_on_autopilot:
        advice += " **If it becomes legal within a day of being opened, the autopilot lands it.**"
    return advice


def _post_on_pulls(job: Job, pulls: Sequence[WaitingPull]) -> list[tuple[WaitingPull, Verdict]]:
    """Check the pull requests, update their comments and statuses, and return the verdicts.

    A status belongs to a commit, so it is green only if every pull request with that commit passes.
    """
    posted = []
    for head, group in groupby(sorted(pulls, key=lambda it: it.pull.head), lambda it: it.pull.head):
        same_commit = list(group)
        with job.tolerating_failure(f"Pull request {same_commit[0].name} has no fresh verdict"):
            judged = [(pull, result) for pull in same_commit if (result := pull.judge(job.history))]
            posted += judged
            failed = [(pull, verdict) for pull, verdict in judged if not verdict.passed]
            for pull, verdict in judged:
                body = _PULL_MARKER + reports.as_markdown(verdict)
                if failed and verdict.passed:
                    body += _SHARED_COMMIT_NOTE.format(failed[0][0].name)
                old = job.own_comments(pull.pull.number, _PULL_MARKER)
                if len(old) != 1 or not says(old[0], body):
                    # Set the status first. A later run skips both if the comment is current.
                    headline = wording.headline(failed[0][1] if failed else verdict)
                    job.forge.set_status(head, not failed, headline)
                    job.keep_one_comment(pull.pull.number, old, body)
                    print(f"Pull request {pull.name}: {wording.headline(verdict)}.")
    return posted
