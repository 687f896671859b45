"""Running `itlives land`."""

import sys
from pathlib import Path

from itlives.admin.check import reports
from itlives.admin.landing import land_branch as landing
from itlives.admin.landing import player_branch
from itlives.admin.landing.automatic_moves import do_scribes_tasks
from itlives.admin.landing.transaction import Transaction
from itlives.cli.printing import print_notices
from itlives.cli.session import Session
from itlives.history.remote import upstream_of
from itlives.history.repository import Repository


def land_branch(
    directory: Path, name: str, login: str | None, push: bool | None, as_json: bool
) -> bool:
    """Land the branch `name`, which `login` sent. Return False if the check fails."""
    session = Session(directory, push)
    repository, remote = session.repository, session.remote
    session.fetch()
    if push is not False:
        landing.fetch_players_remote(repository, name, remote)
    remote_name = remote.name if remote else upstream_of(repository)[0]
    branch = player_branch.find_branch(repository, name, remote_name, is_fetched=bool(remote))
    # Ask now, because the transaction may replace unpushed commits to give them a new time.
    is_merged = repository.contains("HEAD", branch.head)

    def work(transaction: Transaction) -> None:
        landing.land(transaction, branch, name, login, is_merged)
        do_scribes_tasks(transaction, remote)

    try:
        session.run(work, as_json)
    except landing.CheckFailedError as failure:
        sys.stdout.write((reports.as_json if as_json else reports.as_text)(failure.verdict))
        print_notices(["Nothing was landed.", *failure.notes])
        return False
    return True


def land_everything(directory: Path, yes: bool, push: bool | None, as_json: bool) -> None:
    # Landing one branch does not need the forges, which are slow to import.
    from itlives.cli.land_all import LandAll
    from itlives.forges.connecting import find_forge
    from itlives.forges.sync.lock import lock_for

    repository = Repository(directory)
    with lock_for(repository, forge := find_forge(repository)):
        session = Session(directory, push)
        land_all = LandAll(session, forge, mode="yes" if yes else "ask")

        def work(transaction: Transaction) -> None:
            land_all.work(transaction)
            do_scribes_tasks(transaction, session.remote)

        land_all.finish(session.run(work, as_json))
