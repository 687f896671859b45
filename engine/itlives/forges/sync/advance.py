"""Bringing the game up to date. Each run does all that is due, so a missed run loses nothing."""

from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from itertools import islice

from itlives.admin.check.verdict import Verdict
from itlives.admin.clock import today
from itlives.admin.dice.beacons import NoBeaconError
from itlives.admin.keys.clerk_key import clerk_key_files
from itlives.admin.keys.signer import NoKeyError, Signer
from itlives.admin.landing import scribe_tasks
from itlives.admin.landing.publisher import Publisher
from itlives.admin.landing.receipt import Receipt
from itlives.admin.landing.transaction import Transaction, run_transaction
from itlives.admin.output import markdown
from itlives.admin.output.log_text import log_lines
from itlives.admin.output.workflow_commands import in_workflow
from itlives.admin.setup.game_files import WORKFLOWS
from itlives.forges import actions
from itlives.forges.api import ForgeError
from itlives.forges.inbox.landing import land_if_allowed, reveals_first
from itlives.forges.inbox.request import Request, fair_share
from itlives.forges.sync.job import Job
from itlives.forges.sync.verifying import check_continues_published, mark_published
from itlives.games.sentences import sentence
from itlives.history.forge_address import GITHUB
from itlives.history.updates import BranchUpdate
from itlives.ledger.state import Ledger
from itlives.rules.words import safe_line

_RECENT_PUSHES = 100
_NO_CLERK = (
    "The Shelley signs her Moves, and this run has no key to roll or begin an Nday with. Name a "
    '"clerk" with "register-key", and put its private key, with no passphrase, in CLERK_KEY.'
)


def advance(job: Job) -> None:
    """Roll, land what may land, begin the Nday, let the bots play, and push."""
    publisher = Publisher(job.repository, job.remote, partial(_recent_pushes, job))
    receipt = Receipt(job.repository, "dice", "advance")
    with clerk_key_files() as key_files:
        transaction = Transaction(publisher, Signer(job.repository, key_files), receipt)
        run_transaction(transaction, partial(_work, job))
    job.history = transaction.history
    notes = map(safe_line, transaction.notes)
    for line in [*notes, *log_lines(transaction.ledger, transaction.entries)]:
        print(line)
    if transaction.failure:
        raise transaction.failure
    receipt.discard()
    stories = [f"- {markdown.escape(sentence(entry))}" for entry in transaction.entries]
    actions.add_summary(markdown.document(stories, f"It is Nday {transaction.ledger.nday}."))
    if transaction.commits:
        mark_published(job, transaction.history.tip)
    actions.output("commit", transaction.history.tip)


def _work(job: Job, transaction: Transaction) -> None:
    """Do what is due. Missing dice are only a warning, so the site is built with Moves waiting."""
    check_continues_published(job, transaction.history.tip)
    job.problems = []
    try:
        _play(job, transaction)
    except NoBeaconError as error:
        actions.warn(str(error))
        # A relay that is down usually comes back. A wrong date needs the Shelley's own key.
        job.problems += [str(error)] if error.is_misdated else []
    except NoKeyError:
        actions.warn(_NO_CLERK)
        job.problems.append(_NO_CLERK)


def _play(job: Job, transaction: Transaction) -> None:
    with suppress(NoBeaconError, NoKeyError):  # A waiting request may hold the missing roll.
        _roll(transaction)
    failures_before = job.failures
    _land_requests(job, transaction)
    # If some Moves could not be read, the Nday waits for them, but only for one day.
    grace_days = 1 if job.failures > failures_before else 0
    is_due = _days_behind(job, transaction.ledger) > grace_days
    if is_due and transaction.begin_day(today()) is None and not grace_days:
        _land_requests(job, transaction)  # The new Nday's Turns make more Moves legal.
    for problem in scribe_tasks.run_tasks_and_bots(transaction, _allowed_tasks(job))[1]:
        actions.warn(problem)
        job.problems.append(problem)
    if not _signs_with_clerk_key(transaction.ledger):
        with job.tolerating_failure("A login is not yet bound to its account"):
            _bind_logins(job, transaction)


def _land_requests(job: Job, transaction: Transaction) -> None:
    """Land what the Shelley has approved or the autopilot admits, oldest first, and roll."""

    def may_land(request: Request, _verdict: Verdict | None = None) -> bool:
        ledger = transaction.ledger
        return request.is_approved(ledger) or request.is_on_autopilot(ledger)

    with job.tolerating_failure("The waiting Moves have not been read"):
        requests = fair_share(job.unlanded(transaction.history), transaction.ledger)
        for request in reveals_first(transaction, requests):
            if may_land(request):
                with job.tolerating_failure(f"The {request} has not been judged"):
                    land_if_allowed(transaction, request, may_land)
    _roll(transaction)


def _allowed_tasks(job: Job) -> scribe_tasks.AllowedTasks:
    """The workflows may have a different Scribe's secret, so leave the first task to them."""
    on_github = job.forge.address.kind == GITHUB
    has_workflows = on_github and bool(job.repository.files(f"{WORKFLOWS}publish.yml"))
    return "follow-up" if has_workflows and not in_workflow() else "all"


def _roll(transaction: Transaction) -> None:
    if _signs_with_clerk_key(transaction.ledger):
        transaction.roll()
    else:
        transaction.recast(None)


def _signs_with_clerk_key(ledger: Ledger) -> bool:
    """Return whether the run signs with a clerk's key, which can't recast or bind."""
    return ledger.shelley in ledger.keys


def _recent_pushes(job: Job) -> list[BranchUpdate]:
    """Return the forge's record of pushes. Without it, each landing's own time is trusted."""
    try:
        return list(islice(job.forge.updates(job.remote.branch), _RECENT_PUSHES))
    except ForgeError as error:
        actions.warn(f"A landing's time was not checked. {error}")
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
    """Bind each unbound login to its account on the forge, unless that account already has a login.

    So an account that has been renamed keeps its one player.
    """
    ledger = transaction.ledger
    for login in dict.fromkeys([ledger.shelley, *ledger.accounts, *ledger.roster]):
        needs_no_binding = login in ledger.forge_ids or login in ledger.bots
        account_id = None if needs_no_binding else job.forge.account_id(login)
        if account_id and account_id not in ledger.forge_ids.values():
            transaction.add(
                "bind", {"target": login, "id": account_id}, f"Bind {login} to their account"
            )
