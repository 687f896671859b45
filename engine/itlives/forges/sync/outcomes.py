"""Commenting on each landed issue and pull request with the outcome of its Moves."""

import sys
from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import dropwhile, takewhile

from itlives.admin.output import markdown
from itlives.forges.api import NotFoundError
from itlives.forges.inbox.pulls import WaitingPull
from itlives.forges.inbox.request import Merge, round_robin
from itlives.forges.sync.job import Job
from itlives.games import sentences
from itlives.games.base.site_addresses import entry_address
from itlives.history import merging, stream
from itlives.history.remote import MalformedError
from itlives.ledger.entry import Entry
from itlives.ledger.landing import Notice
from itlives.ledger.state import Ledger

MARKER = "<!-- itlives: outcome -->\n"
_MAX_DICE_SHOWN = 20

EntryOrNotice = Entry | Notice


def post_outcomes(job: Job) -> None:
    """Post each outcome that is missing, and close what has landed."""
    merges = job.merges(job.history)
    for issue in round_robin(job.issues):
        if landing := issue.find_landing(merges):
            problem = f"Issue {issue.name} has not been told its outcome"
            with job.tolerating_failure(problem), suppress(NotFoundError):  # It may be deleted.
                _finish_issue(job, issue.issue.number, landing)

    merged = job.forge.merged_pulls(job.remote.branch, job.since)
    recent = job.recent_own_comments if merged else []
    told = {comment.number for comment in recent if comment.body.startswith(MARKER.strip())}
    pulls = {int(pull.name): pull for pull in job.pulls}
    pulls |= {pull.number: WaitingPull(pull, job.remote) for pull in merged}
    for number, pull in pulls.items():
        own_merges, is_merged = pull.find_merges(merges), pull.pull in merged
        # If the player pushes while the autopilot merges, the pull request lands in several parts.
        landed_in_parts = any(merge.head != pull.pull.head for merge in own_merges)
        if landed_in_parts or (number not in told if is_merged else own_merges):
            with job.tolerating_failure(f"Pull request {number} has not been told its outcome"):
                _finish_pull(job, pull, own_merges, is_merged)


def _finish_issue(job: Job, number: int, landing: str) -> None:
    # An issue is closed only after it is told. So if a run is killed, the next one finds it.
    if _post_outcome(job, f"Issue {number}", number, _entries_of(job.history.ledger, landing)):
        job.forge.close(number)


def _entries_of(ledger: Ledger, landing: str) -> list[Entry]:
    """Return a landing's entries. The log is read from its end, where a recent landing is."""
    older = dropwhile(lambda entry: entry.commit != landing, reversed(ledger.entries))
    return list(takewhile(lambda entry: entry.commit == landing, older))[::-1]


def _finish_pull(job: Job, pull: WaitingPull, merges: Sequence[Merge], is_merged: bool) -> None:
    """`merges` are the commits that name it. `is_merged` says whether the forge shows it merged."""
    ledger, number = job.history.ledger, pull.pull.number
    records: list[EntryOrNotice] = [*ledger.entries, *ledger.notices]
    files = _find_landed_files(job, pull, records) if is_merged else set()
    landings = {merge.head: merge.landing for merge in merges}
    own_records = [
        record
        for record in records
        if record.commit in landings.values() or (record.commit, record.path) in files
    ]
    is_told = _post_outcome(job, f"Pull request {number}", number, own_records)
    if is_told and not is_merged and pull.pull.head in landings:
        job.forge.mark_merged(number, landings[pull.pull.head])


def _find_landed_files(
    job: Job, waiting: WaitingPull, records: Collection[EntryOrNotice]
) -> set[tuple[str, str]]:
    """Return the landing and the path of each file that came from this pull request.

    A file is recognized by its content, which a merge, a squash and a rebase all keep.
    """
    repository, pull, versions = job.repository, waiting.pull, set[tuple[str, str]]()
    with suppress(MalformedError):
        if waiting.fetch(repository):
            paths = job.forge.changed_paths(pull.number)
            versions |= merging.blobs_at(repository, pull.head, paths).items()
            # After a rebase, the first version of a file is the one that plays.
            commits = merging.new_commits(repository, job.history.tip, pull.head)
            for _, changes in stream.changes_by_commit(repository.git, commits):
                versions |= {(change.path, change.new_blob) for change in changes}
    sent = {path for path, _ in versions}
    candidates = {(record.commit, record.path) for record in records if record.path in sent}
    landed = {
        (commit, path)
        for commit, path in candidates
        if versions & merging.blobs_at(repository, commit, [path]).items()
    }
    # A branch that is used again after a squash still has the files that it sent before.
    new = {(commit, path) for commit, path in landed if not repository.contains(pull.base, commit)}
    return new or landed


def _post_outcome(job: Job, name: str, number: int, records: Sequence[EntryOrNotice]) -> bool:
    """Comment with the outcome. Return False instead if a Move is still waiting for dice."""
    entries = [record for record in records if isinstance(record, Entry)]
    notices = [record for record in records if isinstance(record, Notice)]
    if any(entry.status == "waiting" for entry in entries):
        return False
    if records:
        old = job.own_comments(number, MARKER)
        job.keep_one_comment(number, old, MARKER + _describe_outcome(entries, notices, job.site))
        if not old:
            print(f"{name} was told its outcome.", file=sys.stderr)
    return True


def _describe_outcome(entries: Sequence[Entry], notices: Sequence[Notice], site: str | None) -> str:
    blocks = ["### What came of it", *(_describe_entry(entry, site) for entry in entries)]
    for notice in notices:
        blocks.append(f"**{markdown.escape(notice.path)}**: {markdown.escape(notice.text)}")
    has_refusal = any(entry.status == "refused" for entry in entries)
    footer = "A refused Move costs nothing. To try again, send it afresh." if has_refusal else ""
    return markdown.document(blocks, footer)


def _describe_entry(entry: Entry, site: str | None) -> str:
    details = [entry.reason] if entry.reason else []
    if cost := sentences.cost(entry):
        details.append(f"Cost: {cost}.")
    details += (
        f"d{die.sides} = {die.value}, for {die.purpose}" for die in entry.dice[:_MAX_DICE_SHOWN]
    )
    if len(entry.dice) > _MAX_DICE_SHOWN:
        details.append("The site has the other dice.")
    lines = [markdown.escape(sentences.sentence(entry)) + link_to(entry, site)]
    return "\n".join([*lines, *(f"- {markdown.escape(detail)}" for detail in details)])


def link_to(entry: Entry, site: str | None) -> str:
    """Return a space and a Markdown link to a Move on the site, or nothing if there is no site."""
    return f" [Move {entry.number}]({site.rstrip('/')}/{entry_address(entry)})" if site else ""
