"""Running `itlives sync`, once or again and again."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from itlives.admin import clone
from itlives.admin.branch import check_on_game_branch
from itlives.admin.clock import today
from itlives.admin.landing.automatic_moves import play_automatic_moves
from itlives.admin.landing.transaction import Transaction
from itlives.admin.output.workflow_commands import in_workflow
from itlives.cli.land_all import LandAll
from itlives.cli.printing import print_notice
from itlives.cli.session import Session, print_reminders
from itlives.cli.site_builder import choose_builder
from itlives.forges.connecting import find_forge, require_token
from itlives.forges.forge import Forge
from itlives.forges.sync.job import Job
from itlives.forges.sync.lock import lock_for
from itlives.forges.sync.running import sync
from itlives.history import branch_moving
from itlives.history.repository import Repository


class SyncOptions(NamedTuple):
    no_build: bool
    no_input: bool
    site: str | None
    contributions: bool


def sync_game(directory: Path, options: SyncOptions) -> bool:
    """Do all that is due. Return False if the history fails its audit."""
    repository = Repository(directory)
    build = partial(_build_site, directory, options)
    forge = find_forge(repository)
    with lock_for(repository, forge):
        if forge:
            return _sync_on_forge(repository, forge, options, build)
        _sync_without_forge(directory, options)
        build()
    return True


def _sync_on_forge(
    repository: Repository, forge: Forge, options: SyncOptions, build: Callable[[], None]
) -> bool:
    require_token(forge)
    check_on_game_branch(repository)
    branch_moving.finish_interrupted_branch_move(repository)
    job = Job(repository, forge, options.contributions, options.site)
    _check_owner(job)
    if not sync(job, build):
        return False
    if not in_workflow():
        print_reminders(job.history.ledger)
    job.finish()
    return True


def _check_owner(job: Job) -> None:
    """Refuse in a player's clone. Any other acts for whoever is the Shelley, as a workflow does."""
    if owner := job.repository.git.try_run("config", clone.PLAYER):
        ledger = job.history.ledger
        if clone.owner_of(job.repository, ledger) not in {ledger.shelley, *ledger.former_shelleys}:
            raise clone.wrong_clone_error(owner, ledger.shelley)


def _sync_without_forge(directory: Path, options: SyncOptions) -> None:
    session = Session(directory, push=None)
    land_all = LandAll(session, forge=None, mode="autopilot" if options.no_input else "ask")

    def work(transaction: Transaction) -> None:
        land_all.work(transaction)
        if transaction.is_run_by_shelley:
            transaction.begin_day(today())
            play_automatic_moves(transaction, session.remote, is_sync=True)

    land_all.finish(session.run(work, as_json=False))


def _build_site(directory: Path, options: SyncOptions) -> None:
    if not options.no_build:
        choose_builder(directory)
        from itlives.cli.run.build import refresh_site  # MkDocs is slow to import.

        refresh_site(directory, options.site)


def keep_syncing(directory: Path, options: SyncOptions, pause: float) -> NoReturn:
    """Run `sync` until this is stopped, whether or not a run fails.

    Each run is a new process, so a crash or a leak of memory can't outlive it. Output that repeats
    the last run's is not printed, so that a quiet game does not fill the log.
    """
    forge = find_forge(Repository(directory))
    if forge:
        require_token(forge)
    command = [sys.executable, "-P", "-m", "itlives", "-C", str(directory), "sync", "--no-input"]
    command += ["--no-build"] * options.no_build + ["--contributions"] * options.contributions
    command += ["--site", options.site] if options.site else []
    place = forge.address.url if forge else "the players' branches"
    print_notice(f"Watching {place}, every {pause:g} s. Press Ctrl+C to stop.")
    last_output = b""
    try:
        while True:
            run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            if run.stdout != last_output:
                sys.stdout.buffer.write(last_output := run.stdout)
                sys.stdout.flush()
            time.sleep(pause)
    except KeyboardInterrupt:
        sys.exit(0)
