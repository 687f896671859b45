"""Stopping `sync` if the game's history has lost a commit that was published."""

from itlives.admin.audit import continuity, report
from itlives.admin.output import markdown
from itlives.admin.output.workflow_commands import annotation, in_workflow
from itlives.forges import actions
from itlives.forges.sync.job import Job
from itlives.history.remote import PUBLISHED
from itlives.ledger.errors import CommandError


def verify(job: Job) -> bool:
    """Audit the game, and return whether it passed. If not, the job's summary has the repair."""
    audit = report.run_audit(job.repository, job.remote.published(), None, tip=job.history.tip)
    if audit.errors or in_workflow():
        print(*report.as_lines(audit), sep="\n")
    for error in audit.errors:
        if in_workflow():
            text = f"{error.text} The summary has the repair."
            print(annotation("error", text, title=error.code))
        steps = [f"git fetch origin {PUBLISHED}", *error.repair]
        blocks = [
            "### Nothing was rolled or published",
            markdown.escape(error.text),
            "The old site stays up. To repair it, run these in an up-to-date clone:",
            "\n".join(["```sh", *steps, "```"]),
        ]
        actions.add_summary(markdown.document(blocks, "The push starts this workflow again."))
    if not audit.errors:
        # Mark it at once, so that on a quick runner it is marked before any beacon is public.
        mark_published(job, audit.commit)
    return not audit.errors


def mark_published(job: Job, commit: str) -> None:
    """Record on the remote that later histories must continue `commit`."""
    with job.tolerating_failure("This commit is not yet marked as published"):
        job.remote.mark_published(commit)


def check_continues_published(job: Job, tip: str) -> None:
    """Raise unless `tip` continues the last published commit. The audit may not have seen `tip`."""
    published = job.remote.published()
    if published and (error := continuity.find_break(job.repository, tip, published)):
        raise CommandError(f'{error.text} "itlives verify --since {published}" has the repair.')
