"""Bringing the game up to date. Each run does all that is due, so a missed run loses nothing."""

from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from itertools import islice

from itlives.admin.clock import today
from itlives.admin.dice.beacons import NoBeaconError
from itlives.admin.keys.signer import NoKeyError, Signer
from itlives.admin.landing import scribe_tasks
from itlives.admin.landing.publisher import Publisher
from itlives.admin.landing.receipt import Receipt
from itlives.admin.landing.transaction import Transaction, run_transaction
from itlives.admin.output import markdown
from itlives.admin.output.log_text import log_lines
from itlives.admin.output.workflow_commands import annotation
from itlives.forges.api import ForgeError
from itlives.forges.workflows.autopilot import merge_eligible_pulls
from itlives.forges.workflows.job import Job
from itlives.forges.workflows.verifying import check_continues_published, mark_published
from itlives.games.sentences import sentence
from itlives.history.updates import BranchUpdate
from itlives.ledger.state import Ledger

_RECENT_PUSHES = 100
_NO_CLERK = (
    "The Shelley signs her Moves, and the workflow has no key to roll or begin an Nday with. Name "
    'a "clerk" with "register-key", and put its private key, with no passphrase, in the secret '
    "CLERK_KEY."
)


def advance(job: Job) -> None:
    """Roll, run the autopilot, begin the Nday, let the bots play, and push."""
    publisher = Publisher(job.repository, job.remote, partial(_recent_pushes, job))
    receipt = Receipt(job.repository, "dice", "advance")
    with job.clerk_key_files() as key_files:
        transaction = Transaction(publisher, Signer(job.repository, key_files), receipt)
        run_transaction(transaction, partial(_work, job))
    for line in [*transaction.notes, *log_lines(transaction.ledger, transaction.entries)]:
        print(line)
    if transaction.failure:
        raise transaction.failure
    receipt.discard()
    stories = [f"- {markdown.escape(sentence(entry))}" for entry in transaction.entries]
    job.add_summary(markdown.document(stories, f"It is Nday {transaction.ledger.nday}."))
    mark_published(job, transaction.history.tip)
    job.output("commit", transaction.history.tip)


def _work(job: Job, transaction: Transaction) -> None:
    """Do what is due. Missing dice are only a warning, so the site is built with Moves waiting."""
    check_continues_published(job, transaction.history.tip)
    try:
        _play(job, transaction)
    except NoBeaconError as error:
        print(annotation("warning", str(error)))
    except NoKeyError:
        print(annotation("warning", _NO_CLERK))


def _play(job: Job, transaction: Transaction) -> None:
    with suppress(NoBeaconError, NoKeyError):  # A player's pull request may bring the beacon.
        _roll(transaction)
    failures_before = job.failures
    with job.tolerating_failure("The autopilot has not finished"):
        merge_eligible_pulls(job, transaction)
    _roll(transaction)
    # If the autopilot failed, the Nday waits for it, but only for one day.
    grace_days = 1 if job.failures > failures_before else 0
    if _days_behind(job, transaction.ledger) > grace_days:
        transaction.begin_day(today())
    for problem in scribe_tasks.run_tasks_and_bots(transaction, "all")[1]:
        print(annotation("warning", problem))
    if not _signs_with_clerk_key(transaction.ledger):
        with job.tolerating_failure("A login is not yet bound to its account"):
            _bind_logins(job, transaction)


def _roll(transaction: Transaction) -> None:
    if _signs_with_clerk_key(transaction.ledger):
        transaction.roll()
    else:
        transaction.recast(None)


def _signs_with_clerk_key(ledger: Ledger) -> bool:
    """Return whether the workflow signs with a clerk's key, which can't recast or bind."""
    return ledger.shelley in ledger.keys


def _recent_pushes(job: Job) -> list[BranchUpdate]:
    """Return GitHub's record of pushes. Without it, each landing's own time is trusted."""
    try:
        return list(islice(job.github.updates(job.remote.branch), _RECENT_PUSHES))
    except ForgeError as error:
        print(annotation("warning", f"A landing's time was not checked. {error}"))
        return []


def _days_behind(job: Job, ledger: Ledger) -> int:
    """Return how many days ago the current Nday began. Nday 0 begins on the day of founding."""
    if ledger.date:
        last = date.fromisoformat(ledger.date)
    else:
        git = job.repository.git
        stamp = git.run("rev-list", "--timestamp", "-1", ledger.founding.commit, "--").split()[0]
        last = datetime.fromtimestamp(int(stamp), UTC).date()
    return (date.fromisoformat(today()) - last).days


def _bind_logins(job: Job, transaction: Transaction) -> None:
    """Bind each unbound login to its GitHub account, unless that account already has a login.

    So an account that has been renamed keeps its one player.
    """
    ledger = transaction.ledger
    for login in dict.fromkeys([ledger.shelley, *ledger.accounts, *ledger.roster]):
        needs_no_binding = login in ledger.forge_ids or login in ledger.bots
        account_id = None if needs_no_binding else job.github.account_id(login)
        if account_id and account_id not in ledger.forge_ids.values():
            transaction.add(
                "bind", {"target": login, "id": account_id}, f"Bind {login} to their account"
            )
