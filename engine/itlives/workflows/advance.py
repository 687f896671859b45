"""Bringing the game up to date. Every run does all of it, so none is missed if another is."""

from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from itertools import islice

from itlives.core.ledger import Ledger
from itlives.desk import errands
from itlives.desk.beacons import NoBeaconError
from itlives.desk.outlet import Outlet
from itlives.desk.receipt import Receipt
from itlives.desk.signer import NoKeyError, Signer
from itlives.desk.sitting import Sitting, sit, today
from itlives.forge.api import ForgeError
from itlives.history.updates import Update
from itlives.views import markdown, terminal
from itlives.views.narration import sentence
from itlives.views.runner import annotation
from itlives.workflows.autopilot import merge_the_rosters
from itlives.workflows.job import Job
from itlives.workflows.verifying import check_unbroken, mark_published

_RECENT_PUSHES = 100
_NO_CLERK = (
    "The Shelley signs her Moves, and the workflow has no key to roll or begin an Nday with. Name "
    'a "clerk" with "register-key", and put its private key, with no passphrase, in the secret '
    "CLERK_KEY."
)


def advance(job: Job) -> None:
    outlet = Outlet(job.repository, job.remote, partial(_pushes, job))
    receipt = Receipt(job.repository, "dice", "advance")
    with job.clerks_key() as key_files:
        sitting = Sitting(outlet, Signer(job.repository, key_files), receipt)
        sit(sitting, partial(_work, job))
    for line in [*sitting.notes, *terminal.log_lines(sitting.ledger, sitting.entries)]:
        print(line)
    if sitting.failure:
        raise sitting.failure
    receipt.discard()
    told = [f"- {markdown.text(sentence(entry))}" for entry in sitting.entries]
    job.summarise(markdown.document(told, f"It is Nday {sitting.ledger.nday}."))
    mark_published(job, sitting.history.tip)
    job.output("commit", sitting.history.tip)


def _work(job: Job, sitting: Sitting) -> None:
    """If the dice can't be had, the site is still built, and shows the Moves as waiting."""
    check_unbroken(job, sitting.history.tip)
    try:
        _play(job, sitting)
    except NoBeaconError as error:
        print(annotation("warning", str(error)))
    except NoKeyError:
        print(annotation("warning", _NO_CLERK))


def _play(job: Job, sitting: Sitting) -> None:
    with suppress(NoBeaconError, NoKeyError):  # A player's pull request may bring the beacon.
        _roll(sitting)
    before = job.troubles
    with job.going_on("The autopilot has not finished"):
        merge_the_rosters(job, sitting)
    _roll(sitting)
    # The Nday waits for the autopilot, but not for good.
    grace = 1 if job.troubles > before else 0
    if _days_behind(job, sitting.ledger) > grace:
        sitting.begin_day(today())
    for undone in errands.play_on(sitting, "all")[1]:
        print(annotation("warning", undone))
    if not _has_only_a_clerk(sitting.ledger):
        with job.going_on("A login is not yet bound to its account"):
            _bind(job, sitting)


def _roll(sitting: Sitting) -> None:
    if _has_only_a_clerk(sitting.ledger):
        sitting.roll()
    else:
        sitting.recast(None)


def _has_only_a_clerk(ledger: Ledger) -> bool:
    """Whose key is good for neither a recast nor a binding."""
    return ledger.shelley in ledger.keys


def _pushes(job: Job) -> list[Update]:
    """If GitHub won't say, the landing's own time is believed."""
    try:
        return list(islice(job.github.updates(job.remote.branch), _RECENT_PUSHES))
    except ForgeError as error:
        print(annotation("warning", f"A landing's time was not checked. {error}"))
        return []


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
