"""Landing a player's branch: checking it, merging it and rolling its dice."""

from itlives.admin.check.checker import check
from itlives.admin.check.handover import unknown_heir_as_error
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.verdict import Actor, Verdict
from itlives.admin.landing import player_branch
from itlives.admin.landing.transaction import Transaction
from itlives.admin.output.findings import finding_lines
from itlives.history.pipeline import History
from itlives.history.remote import Remote, UnreachableError
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.rules.words import safe_line


class CheckFailedError(Exception):
    """The branch failed the check. `notes` tell the Shelley what was committed before that."""

    def __init__(self, verdict: Verdict, notes: list[str]) -> None:
        self.verdict, self.notes = verdict, notes


def land(
    transaction: Transaction,
    branch: player_branch.Branch,
    name: str,
    login: str | None,
    is_merged: bool,
) -> None:
    """Check the branch, merge it and roll. Raise `CheckFailedError` if the check fails.

    `name` is the branch's name as the Shelley typed it. `login` is the sender, if she named one.
    `is_merged` says whether her branch had these commits before the transaction began.
    """
    history, notes = transaction.history, transaction.notes
    if is_merged or history.repository.contains(history.tip, branch.head):
        if not transaction.commits:
            notes.append(f"Everything on {name} has already landed.")
        transaction.roll()
        return
    verdict = _check_branch(history, branch, login)
    if not verdict.passed:
        if transaction.ledger.queue:
            notes = [*notes, 'Moves are waiting for dice. Run "itlives roll".']
        raise CheckFailedError(verdict, notes if transaction.commits else [])
    sender = verdict.actor.login
    if login is None:
        notes.append(f"The sender is taken to be {sender}, because of the branch's name.")
    notes.extend(finding_lines(verdict.findings))
    transaction.merge(verdict, safe_line(f"Land {name}, sent by {sender}"))
    if transaction.is_run_by_shelley:
        transaction.roll()
    else:
        heir = transaction.ledger.shelley
        notes.append(f"{heir} is the Shelley now, and rolls the dice from here on.")


def fetch_players_remote(repository: Repository, name: str, game_remote: Remote | None) -> None:
    """Fetch the remote `ann` if the branch's name is like `ann/loots`.

    A stale copy of the branch could hold a Move that the player has withdrawn.
    """
    remote, _, branch = name.removeprefix("refs/").removeprefix("remotes/").partition("/")
    is_game_remote = game_remote is not None and game_remote.name == remote
    if branch and remote in repository.remotes() and not is_game_remote:
        try:
            Remote(repository, at=(remote, branch)).fetch()
        except UnreachableError as error:
            raise CommandError(
                f"The remote {remote} could not be reached. {error} To land the branch as you "
                "last fetched it, name its commit's id and add --actor LOGIN."
            ) from None


def _check_branch(history: History, branch: player_branch.Branch, login: str | None) -> Verdict:
    pull = PullRequest(history, branch.head)
    sender, sender_error = (login, None) if login else player_branch.guess_sender(pull, branch.name)
    verdict = check(pull, Actor(sender), trusted=login is not None)
    verdict.findings = unknown_heir_as_error(history.ledger, verdict.findings)
    if sender_error:
        verdict.findings.append(sender_error)
    return verdict
