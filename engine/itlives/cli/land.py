"""`itlives land`."""

import sys
from pathlib import Path

from itlives.check import reports
from itlives.check.judging import check
from itlives.check.verdict import Actor, Verdict
from itlives.cli.session import Session
from itlives.cli.show import print_notices
from itlives.desk import senders
from itlives.desk.handover import unknown_heir_as_error
from itlives.desk.sitting import Sitting
from itlives.errors import UnusableError
from itlives.history.remote import Remote, UnreachableError, followed
from itlives.history.repository import Repository
from itlives.language.words import safe_line
from itlives.pipeline import History
from itlives.views.findings import finding_lines


class _FailedError(Exception):
    def __init__(self, verdict: Verdict, notes: list[str]) -> None:
        self.verdict, self.notes = verdict, notes


def land_branch(
    directory: Path, typed: str, login: str | None, push: bool | None, as_json: bool
) -> bool:
    """False if the check fails."""
    session = Session(directory, push)
    repository, remote = session.repository, session.remote
    session.fetch()
    if push is not False:
        _fetch_players_remote(repository, typed, remote)
    remote_name = remote.name if remote else followed(repository)[0]
    branch = senders.find_branch(repository, typed, remote_name, is_fetched=bool(remote))
    is_merged = repository.contains("HEAD", branch.head)  # Its commits may get a new time below.

    def work(sitting: Sitting) -> None:
        if is_merged or repository.contains(sitting.history.tip, branch.head):
            if not sitting.commits:
                sitting.notes.append(f"Everything on {typed} has already landed.")
            sitting.roll()
            return
        verdict = _checked(sitting.history, branch, login)
        if not verdict.passed:
            waits = (
                ['Moves are waiting for dice. Run "itlives roll".'] if sitting.ledger.queue else []
            )
            raise _FailedError(verdict, [*sitting.notes, *waits] if sitting.commits else [])
        sender = verdict.actor.login
        if login is None:
            sitting.notes.append(
                f"The sender is taken to be {sender}, because of the branch's name."
            )
        sitting.notes += finding_lines(verdict.findings)
        sitting.merge(verdict, safe_line(f"Land {typed}, sent by {sender}"))
        if sitting.holds_the_post:
            sitting.roll()
        else:
            heir = sitting.ledger.shelley
            sitting.notes.append(f"{heir} is the Shelley now, and rolls the dice from here on.")

    try:
        session.run(work, as_json)
    except _FailedError as failure:
        sys.stdout.write((reports.as_json if as_json else reports.as_text)(failure.verdict))
        print_notices(["Nothing was landed.", *failure.notes])
        return False
    return True


def _fetch_players_remote(repository: Repository, typed: str, own: Remote | None) -> None:
    """For a name such as `ann/loots`. A stale copy could hold a Move that ann has withdrawn."""
    name, _, branch = typed.removeprefix("refs/").removeprefix("remotes/").partition("/")
    if branch and name in repository.remotes() and not (own and own.name == name):
        try:
            Remote(repository, at=(name, branch)).fetch()
        except UnreachableError as error:
            raise UnusableError(
                f"The remote {name} could not be reached. {error} To land the branch as you "
                "last fetched it, name its commit's id and add --actor LOGIN."
            ) from None


def _checked(history: History, branch: senders.Branch, login: str | None) -> Verdict:
    sender, doubt = (login, None) if login else senders.sender_of(history, branch)
    verdict = check(history, branch.head, Actor(sender), trusted=login is not None)
    verdict.findings = unknown_heir_as_error(history.ledger, verdict.findings)
    if doubt:
        verdict.findings.append(doubt)
    return verdict
