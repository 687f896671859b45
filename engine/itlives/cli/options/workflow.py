"""The options and help of `itlives workflow`.

Its steps are in `itlives.forges.workflows`, so it has no module in `run/`.
"""

import sys
from pathlib import Path

import click

from itlives.cli.options import shared


@click.group()
def workflow() -> None:
    """Run one step of the game's GitHub workflows.

    These commands read the variables that GitHub Actions sets, so they work only there. Each is
    safe to run again.
    """


@workflow.command()
@shared.CONTRIBUTIONS
@click.pass_obj
def check(directory: Path, contributions: bool) -> None:
    """Check a pull request, and write the job's summary.

    It also prints annotations, and exits 1 if the check fails. It needs only a read-only token.
    """
    from itlives.forges.workflows import verdicts
    from itlives.forges.workflows.job import Job

    sys.exit(0 if verdicts.check_pull_request(Job(directory, contributions)) else 1)


@workflow.command()
@shared.CONTRIBUTIONS
@click.pass_obj
def verdict(directory: Path, contributions: bool) -> None:
    """Check a pull request with trusted code, and comment.

    It also sets the status of the pull request's last commit.
    """
    from itlives.forges.workflows import verdicts
    from itlives.forges.workflows.job import Job

    job = Job(directory, contributions)
    verdicts.post_after_check(job)
    job.finish()


@workflow.command()
@click.pass_obj
def verify(directory: Path) -> None:
    """Audit the game against the last published commit.

    It exits 1 if the audit fails, and writes the repair in the job's summary.
    """
    from itlives.forges.workflows.job import Job
    from itlives.forges.workflows.verifying import verify

    sys.exit(0 if verify(Job(directory)) else 1)


@workflow.command()
@click.pass_obj
def advance(directory: Path) -> None:
    """Bring the game up to date, and push.

    It rolls the dice, runs the autopilot, begins the Nday, and lets the bots and any automatic
    Scribe play.
    """
    from itlives.forges.workflows.advance import advance
    from itlives.forges.workflows.job import Job

    advance(Job(directory))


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
    from itlives.forges import pages
    from itlives.forges.workflows.job import Job

    job = Job(directory)
    job.output("page_url", pages.deploy(job.github, artifact, commit, job.openid_token()))


@workflow.command()
@shared.CONTRIBUTIONS
@click.option(
    "--site",
    metavar="URL",
    envvar="SITE_URL",
    help="The published site, for links. SITE_URL may give it instead.",
)
@click.pass_obj
def tell(directory: Path, contributions: bool, site: str | None) -> None:
    """Comment on each merged pull request with its outcome.

    It also renews the verdict on each open pull request.
    """
    from itlives.forges.workflows import outcomes
    from itlives.forges.workflows.job import Job

    job = Job(directory, contributions)
    outcomes.post_outcomes(job, site)
    job.finish()
