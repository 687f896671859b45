"""One run of `sync` on a forge, from the audit to the last message."""

from collections.abc import Callable

from itlives.forges import actions
from itlives.forges.sync.advance import advance
from itlives.forges.sync.job import Job
from itlives.forges.sync.outcomes import post_outcomes
from itlives.forges.sync.threads import Threads
from itlives.forges.sync.verdicts import post_verdicts
from itlives.forges.sync.verifying import verify


def sync(job: Job, build: Callable[[], None]) -> bool:
    """Do all that is due. Return False if the audit fails, and then do nothing else.

    `build` brings the site up to date. A step that fails does not stop the later ones.
    """
    # The audit replays the whole game, so a commit that has passed it is not audited again.
    if job.remote.published() != job.history.tip and not verify(job):
        return False
    with job.tolerating_failure("The game has not been brought up to date"):
        advance(job)
    # The verdicts go first, because a player is waiting. The outcomes link to the new site.
    with job.tolerating_failure("Some verdicts have not been posted"):
        post_verdicts(job)
    with job.tolerating_failure("The site has not been built"):
        head = job.repository.resolve(None)
        if job.repository.contains(job.history.tip, head):  # The site must show no unpushed dice.
            build()
            actions.output("built", head)
    with job.tolerating_failure("Some outcomes have not been posted"):
        post_outcomes(job)
    with job.tolerating_failure("The players have not been told the news"):
        Threads(job).post_news()
    return True
