"""Bringing the game up to date. Every run does all of it, so none is missed if another is."""

from datetime import UTC, date, datetime
from functools import partial

from itlives.core.ledger import Ledger
from itlives.desk.sitting import Sitting, sit, today
from itlives.views import markdown, terminal
from itlives.views.narration import sentence
from itlives.workflows.autopilot import merge_the_rosters
from itlives.workflows.job import Job


def advance(job: Job) -> None:
    sitting = sit(job.repository, partial(_work, job), job.remote)
    for line in [*sitting.notes, *terminal.log_lines(sitting.ledger, sitting.entries)]:
        print(line)
    told = [f"- {markdown.text(sentence(entry))}" for entry in sitting.entries]
    job.summarise(markdown.document(told, f"It is Nday {sitting.ledger.nday}."))
    job.output("commit", sitting.history.tip)


def _work(job: Job, sitting: Sitting) -> None:
    sitting.roll()
    before = job.troubles
    with job.going_on("The autopilot has not finished"):
        merge_the_rosters(job, sitting)
    # The Nday waits for the autopilot, but not for good.
    grace = 1 if job.troubles > before else 0
    if _days_behind(job, sitting.ledger) > grace:
        sitting.begin_day(today())
    sitting.play_bots()
    with job.going_on("A login is not yet bound to its account"):
        _bind(job, sitting)


def _days_behind(job: Job, ledger: Ledger) -> int:
    """Nday 0 lasts until the day after the founding."""
    if ledger.date:
        last = date.fromisoformat(ledger.date)
    else:
        git = job.repository.git
        stamp = git.run("rev-list", "--timestamp", "-1", ledger.founding.commit, "--").split()[0]
        last = datetime.fromtimestamp(int(stamp), UTC).date()
    return (date.fromisoformat(today()) - last).days


def _bind(job: Job, sitting: Sitting) -> None:
    """An account that has been renamed keeps its one player."""
    ledger = sitting.ledger
    for login in dict.fromkeys([ledger.shelley, *ledger.accounts, *ledger.roster]):
        is_settled = login in ledger.forge_ids or login in ledger.bots
        account = None if is_settled else job.github.account(login)
        if account and account not in ledger.forge_ids.values():
            sitting.add("bind", {"target": login, "id": account}, f"Bind {login} to their account")
