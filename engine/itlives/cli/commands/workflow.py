"""`itlives workflow`: the steps that the workflows run on GitHub."""

import sys
from pathlib import Path

import click

from itlives.cli.commands import options


@click.group()
def workflow() -> None:
    """The steps that GitHub's workflows run.

    They read the runner's variables, and each is safe to run again.
    """


@workflow.command()
@options.CONTRIBUTIONS
@click.pass_obj
def check(directory: Path, contributions: bool) -> None:
    """Write a pull request's job summary and annotations."""
    from itlives.workflows import verdicts
    from itlives.workflows.job import Job

    sys.exit(not verdicts.summarise(Job(directory, contributions)))


@workflow.command()
@options.CONTRIBUTIONS
@click.pass_obj
def verdict(directory: Path, contributions: bool) -> None:
    """Check it again with trusted code, and comment."""
    from itlives.workflows import verdicts
    from itlives.workflows.job import Job

    job = Job(directory, contributions)
    verdicts.answer(job)
    job.finish()


@workflow.command()
@click.pass_obj
def verify(directory: Path) -> None:
    """Audit the game against the last published commit."""
    from itlives.workflows.job import Job
    from itlives.workflows.verifying import verify

    sys.exit(not verify(Job(directory)))


@workflow.command()
@click.pass_obj
def advance(directory: Path) -> None:
    """Roll, run the autopilot, begin the Nday, let bots play, and push."""
    from itlives.workflows.advance import advance
    from itlives.workflows.job import Job

    advance(Job(directory))


@workflow.command()
@click.option("--artifact", type=int, envvar="SITE_ARTIFACT", required=True, help="The site's id.")
@click.option("--commit", envvar="SITE_COMMIT", required=True, help="What it was built from.")
@click.pass_obj
def deploy(directory: Path, artifact: int, commit: str) -> None:
    """Deploy the uploaded site to Pages."""
    from itlives.forge import pages
    from itlives.workflows.job import Job

    job = Job(directory)
    job.output("page_url", pages.deploy(job.github, artifact, commit, job.identity()))


@workflow.command()
@options.CONTRIBUTIONS
@click.option("--site", metavar="URL", envvar="SITE_URL", help="The published site, for links.")
@click.pass_obj
def tell(directory: Path, contributions: bool, site: str | None) -> None:
    """Tell merged pull requests their outcomes."""
    from itlives.workflows import outcomes
    from itlives.workflows.job import Job

    job = Job(directory, contributions)
    outcomes.tell(job, site)
    job.finish()
