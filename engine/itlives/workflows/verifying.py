"""Refusing to go on from a history that has lost what was published."""

from itlives.audit import continuity, report
from itlives.errors import UnusableError
from itlives.history.remote import PUBLISHED
from itlives.views import markdown
from itlives.views.runner import annotation
from itlives.workflows.job import Job


def verify(job: Job) -> bool:
    found = report.examine(job.repository, job.remote.published(), None)
    print(*report.lines(found), sep="\n")
    for fault in found.faults:
        print(annotation("error", f"{fault.text} The summary has the repair.", title=fault.code))
        steps = [f"git fetch origin {PUBLISHED}", *fault.repair]
        blocks = [
            "### Nothing was rolled or published",
            markdown.text(fault.text),
            "The old site stays up. To repair it, run these in an up-to-date clone:",
            "\n".join(["```sh", *steps, "```"]),
        ]
        job.summarise(markdown.document(blocks, "The push starts this workflow again."))
    if not found.faults:
        mark_published(job, found.commit)  # Before any beacon is out, if the runner is quick.
    return not found.faults


def mark_published(job: Job, commit: str) -> None:
    with job.going_on("This commit is not yet marked as published"):
        job.remote.mark_published(commit)


def check_unbroken(job: Job, tip: str) -> None:
    """For a step that works from a newer tip than was verified."""
    published = job.remote.published()
    if published and (fault := continuity.since(job.repository, tip, published)):
        raise UnusableError(f'{fault.text} "itlives verify --since {published}" has the repair.')
