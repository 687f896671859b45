"""Telling each merged pull request what came of it, and each open one where it now stands."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from itlives.core.entry import Entry
from itlives.core.landing import Notice
from itlives.forge.github import Pull
from itlives.history import merging, stream
from itlives.history.remote import MalformedError
from itlives.site.addresses import entry_address
from itlives.views import markdown, narration
from itlives.workflows import autopilot, verdicts
from itlives.workflows.job import Job
from itlives.workflows.verifying import check_unbroken

MARKER = "<!-- itlives: outcome -->\n"
_CATCH_UP = timedelta(days=30)
_SHOWN_DICE = 20

Record = Entry | Notice


def tell(job: Job, site: str | None) -> None:
    github, branch, since = job.github, job.remote.branch, datetime.now(UTC) - _CATCH_UP
    check_unbroken(job, job.history.tip)
    ledger = job.history.ledger
    records: list[Record] = [*ledger.entries, *ledger.notices]

    told, merges = github.commented(MARKER, since), autopilot.merges(job)
    merged, still_open = github.merged_pulls(branch, since), github.open_pulls(branch)
    for pull in [*merged, *still_open]:
        # One that is pushed to while the autopilot merges it lands in several goes.
        landings = {
            each.head: each.landing
            for each in merges
            if each.number == pull.number and each.time >= pull.opened
        }
        in_goes = bool(landings.keys() - {pull.head})
        if in_goes or (pull in merged and pull.number not in told):
            with job.going_on(f"Pull request {pull.number} has not been told its outcome"):
                places = _places(job, pull, records) if pull in merged else set()
                own = [
                    each
                    for each in records
                    if each.commit in landings.values() or (each.commit, each.path) in places
                ]
                _tell(job, pull, own, site)
    verdicts.post(job, still_open)


def _places(job: Job, pull: Pull, records: Sequence[Record]) -> set[tuple[str, str]]:
    """The landing and path of each of its files, known by its bytes, which any merge keeps."""
    repository, files = job.repository, set(job.github.files(pull.number).items())
    with suppress(MalformedError):
        if job.fetch(pull):  # A rebase plays the first draft.
            commits = merging.new_commits(repository, job.history.tip, pull.head)
            steps = stream.own_differences(repository.git, commits)
            files |= {(each.path, each.new_blob) for _, own in steps for each in own}
    paths = {path for path, _ in files}
    places = {
        (commit, path)
        for commit, path in {(each.commit, each.path) for each in records if each.path in paths}
        if files & merging.blobs_at(repository, commit, [path]).items()
    }
    # A branch that is used again after a squash still holds what it sent before.
    new = {(commit, path) for commit, path in places if not repository.contains(pull.base, commit)}
    return new or places


def _tell(job: Job, pull: Pull, records: Sequence[Record], site: str | None) -> None:
    entries = [each for each in records if isinstance(each, Entry)]
    if records and all(entry.status != "waiting" for entry in entries):
        body = MARKER + _outcome(
            entries, [each for each in records if isinstance(each, Notice)], site
        )
        job.github.put_comment(pull.number, job.github.comments(pull.number, MARKER), body)
        print(f"Pull request {pull.number} was told its outcome.")


def _outcome(entries: Sequence[Entry], notices: Sequence[Notice], site: str | None) -> str:
    blocks = ["### What came of it", *(_entry(entry, site) for entry in entries)]
    blocks += (f"**{markdown.text(each.path)}**: {markdown.text(each.text)}" for each in notices)
    again = any(entry.status == "refused" for entry in entries)
    return markdown.document(blocks, "A refused Move costs nothing. Send it in a new file." * again)


def _entry(entry: Entry, site: str | None) -> str:
    link = f" [Move {entry.number}]({site.rstrip('/')}/{entry_address(entry)})" if site else ""
    details = [entry.reason] if entry.reason else []
    if cost := narration.cost(entry):
        details.append(f"Cost: {cost}.")
    details += (
        f"d{die.sides} = {die.value}, for {die.purpose}" for die in entry.dice[:_SHOWN_DICE]
    )
    if len(entry.dice) > _SHOWN_DICE:
        details.append("The site has the other dice.")
    lines = [markdown.text(narration.sentence(entry)) + link]
    return "\n".join([*lines, *(f"- {markdown.text(detail)}" for detail in details)])
