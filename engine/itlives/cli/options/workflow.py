"""The options and help of `itlives workflow`.

Its steps are in `itlives.forges.sync`, so it has no module in `run/`.
"""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared


@click.group()
def workflow() -> None:
    """Run one step of the game's GitHub workflows.

    These commands read the variables that GitHub Actions sets, so they work only there. Each is
    safe to run again. "verify", "advance" and "tell" are the steps of "itlives sync" that the
    workflows of release 1.0 call. They leave issues alone.
    """


@workflow.command()
@shared.CONTRIBUTIONS
@click.pass_obj
def check(directory: Path, contributions: bool) -> None:
    """Check a pull request, and write the job's summary.

    It also prints annotations, and exits 1 if the check fails. It needs only a read-only token.
    """
    from itlives.forges.sync import verdicts
    from itlives.forges.sync.job import workflow_job

    sys.exit(0 if verdicts.check_pull_request(workflow_job(directory, contributions)) else 1)


@workflow.command()
@shared.CONTRIBUTIONS
@click.pass_obj
def verdict(directory: Path, contributions: bool) -> None:
    """Check a pull request with trusted code, and comment.

    It also sets the status of the pull request's last commit.
    """
    from itlives.forges.sync import verdicts
    from itlives.forges.sync.job import workflow_job

    job = workflow_job(directory, contributions)
    verdicts.post_after_check(job)
    job.finish()


@workflow.command()
@click.pass_obj
def verify(directory: Path) -> None:
    """Audit the game against the last published commit.

    It exits 1 if the audit fails, and writes the repair in the job's summary.
    """
    from itlives.forges.sync.job import workflow_job
    from itlives.forges.sync.verifying import verify

    sys.exit(0 if verify(workflow_job(directory)) else 1)


@workflow.command()
@click.pass_obj
def advance(directory: Path) -> None:
    """Bring the game up to date, and push.

    It rolls the dice, runs the autopilot, begins the Nday, and lets the bots and any automatic
    Scribe play.
    """
    from itlives.forges.sync.advance import advance
    from itlives.forges.sync.job import workflow_job

    advance(workflow_job(directory))


@workflow.command()
@click.option(
    "--artifact",
    type=int,
    envvar="SITE_ARTIFACT",
    required=True,
    help="The id of the artifact that holds the site. SITE_ARTIFACT may give it instead.",
)
@click.option(
    "--commit",
    envvar="SITE_COMMIT",
    required=True,
    help="The commit that the site was built from. SITE_COMMIT may give it instead.",
)
@click.pass_obj
def deploy(directory: Path, artifact: int, commit: str) -> None:
    """Deploy the uploaded site to GitHub Pages."""
    from itlives.forges import actions, pages
    from itlives.forges.sync.job import workflow_job

    job = workflow_job(directory)
    actions.output("page_url", pages.deploy(job.forge, artifact, commit, actions.openid_token()))


@workflow.command()
@shared.CONTRIBUTIONS
@shared.SITE
@click.pass_obj
def tell(directory: Path, contributions: bool, site: str | None) -> None:
    """Comment on each merged pull request with its outcome.

    It also renews the verdict on each open pull request.
    """
    from itlives.forges.sync import outcomes, verdicts
    from itlives.forges.sync.job import workflow_job
    from itlives.forges.sync.verifying import check_continues_published

    job = workflow_job(directory, contributions, site)
    check_continues_published(job, job.history.tip)
    outcomes.post_outcomes(job)
    verdicts.post_verdicts(job)
    job.finish()
