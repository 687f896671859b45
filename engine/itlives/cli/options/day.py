"""The options and help of `itlives day`."""

from pathlib import Path

import click

from itlives.cli.options import shared


@click.command()
@click.option(
    "--date",
    metavar="YYYY-MM-DD",
    callback=shared.parse_as("date"),
    help="The date of the Nday.  [default: today in UTC]",
)
@click.option(
    "--extra", is_flag=True, help="Begin an extra Nday with no date, even if the clock is paused."
)
@shared.PUSH
@shared.JSON
@click.pass_obj
def day(directory: Path, date: str | None, extra: bool, push: bool | None, as_json: bool) -> None:
    """Begin today's Nday.

    It commits a "new-day" Move and its roll, and lets any seated bots and automatic Scribe play.
    If today's Nday has already begun, or the clock is paused, it says so and begins no Nday.
    """
    from itlives.cli.run.day import begin_day

    if date and extra:
        raise click.UsageError("An --extra Nday has no --date. Give one or the other.")
    begin_day(directory, date, extra, push, as_json)
