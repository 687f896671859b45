"""Commenting on each merged pull request with the outcome of its Moves."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from itlives.admin.output import markdown
from itlives.admin.output.site_addresses import entry_address
from itlives.forges.github import Pull
from itlives.forges.workflows import autopilot, verdicts
from itlives.forges.workflows.job import Job
from itlives.forges.workflows.verifying import check_continues_published
from itlives.games import sentences
from itlives.history import merging, stream
from itlives.history.remote import MalformedError
from itlives.ledger.entry import Entry
from itlives.ledger.landing import Notice

MARKER = "<!-- itlives: outcome -->\n"
_CATCH_UP = timedelta(days=30)
"""A pull request that was merged longer ago than this no longer gets a comment."""
_MAX_DICE_SHOWN = 20

EntryOrNotice = Entry | Notice


def post_outcomes(job: Job, site: str | None) -> None:
    """Post each outcome that is missing, and renew the verdict on each open pull request.

    `site` is the URL of the published site, for links.
    """
    github, branch, since = job.github, job.remote.branch, datetime.now(UTC) - _CATCH_UP
    check_continues_published(job, job.history.tip)
    ledger = job.history.ledger
    records: list[EntryOrNotice] = [*ledger.entries, *ledger.notices]

    commented, merges = github.pulls_with_comment(MARKER, since), autopilot.list_merges(job)
    merged, still_open = github.merged_pulls(branch, since), github.open_pulls(branch)
    for pull in [*merged, *still_open]:
        landing_by_head = {
            merge.head: merge.landing
            for merge in merges
            if merge.number == pull.number and merge.time >= pull.opened
        }
        # If the player pushes while the autopilot merges, the pull request lands in several parts.
        landed_in_parts = bool(landing_by_head.keys() - {pull.head})
        if landed_in_parts or (pull in merged and pull.number not in commented):
            with job.tolerating_failure(
                f"Pull request {pull.number} has not been told its outcome"
            ):
                files = _find_landed_files(job, pull, records) if pull in merged else set()
                landings = landing_by_head.values()
                own_records = [
                    record
                    for record in records
                    if record.commit in landings or (record.commit, record.path) in files
                ]
                _post_outcome(job, pull, own_records, site)
    verdicts.post_verdicts(job, still_open)


def _find_landed_files(
    job: Job, pull: Pull, records: Sequence[EntryOrNotice]
) -> set[tuple[str, str]]:
    """Return the landing and the path of each file that came from this pull request.

    A file is recognized by its content, which a merge, a squash and a rebase all keep.
    """
    repository, versions = job.repository, set(job.github.files(pull.number).items())
    with suppress(MalformedError):
        if job.fetch(pull):  # After a rebase, the first version of a file is the one that plays.
            commits = merging.new_commits(repository, job.history.tip, pull.head)
            for _, changes in stream.changes_by_commit(repository.git, commits):
                versions |= {(change.path, change.new_blob) for change in changes}
    paths = {path for path, _ in versions}
    candidates = {(record.commit, record.path) for record in records if record.path in paths}
    landed = {
        (commit, path)
        for commit, path in candidates
        if versions & merging.blobs_at(repository, commit, [path]).items()
    }
    # A branch that is used again after a squash still has the files that it sent before.
    new = {(commit, path) for commit, path in landed if not repository.contains(pull.base, commit)}
    return new or landed


def _post_outcome(job: Job, pull: Pull, records: Sequence[EntryOrNotice], site: str | None) -> None:
    """Comment on the pull request, unless one of its Moves is still waiting for dice."""
    entries = [record for record in records if isinstance(record, Entry)]
    notices = [record for record in records if isinstance(record, Notice)]
    if records and all(entry.status != "waiting" for entry in entries):
        body = MARKER + _describe_outcome(entries, notices, site)
        job.github.replace_comments(pull.number, job.github.comments(pull.number, MARKER), body)
        print(f"Pull request {pull.number} was told its outcome.")


def _describe_outcome(entries: Sequence[Entry], notices: Sequence[Notice], site: str | None) -> str:
    blocks = ["### What came of it", *(_describe_entry(entry, site) for entry in entries)]
    for notice in notices:
        blocks.append(f"**{markdown.escape(notice.path)}**: {markdown.escape(notice.text)}")
    has_refusal = any(entry.status == "refused" for entry in entries)
    footer = "A refused Move costs nothing. Send it in a new file." if has_refusal else ""
    return markdown.document(blocks, footer)


def _describe_entry(entry: Entry, site: str | None) -> str:
    link = f" [Move {entry.number}]({site.rstrip('/')}/{entry_address(entry)})" if site else ""
    details = [entry.reason] if entry.reason else []
    if cost := sentences.cost(entry):
        details.append(f"Cost: {cost}.")
    details += (
        f"d{die.sides} = {die.value}, for {die.purpose}" for die in entry.dice[:_MAX_DICE_SHOWN]
    )
    if len(entry.dice) > _MAX_DICE_SHOWN:
        details.append("The site has the other dice.")
    lines = [markdown.escape(sentences.sentence(entry)) + link]
    return "\n".join([*lines, *(f"- {markdown.escape(detail)}" for detail in details)])
