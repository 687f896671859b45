"""Landing everything that waits. `land --all` does this, and so does `sync` with no forge."""

import sys
from collections.abc import Sequence
from typing import Literal

from itlives.admin.check.verdict import Verdict
from itlives.admin.landing.publisher import Publisher
from itlives.admin.landing.transaction import Transaction
from itlives.cli.printing import print_notice, print_notices
from itlives.cli.session import Session
from itlives.forges.forge import Forge
from itlives.forges.inbox import branches
from itlives.forges.inbox.landing import land_if_allowed, reveals_first
from itlives.forges.inbox.request import Request
from itlives.forges.sync.job import Job
from itlives.forges.sync.outcomes import post_outcomes
from itlives.history.pipeline import History, load_history
from itlives.history.remote import Remote, upstream_of
from itlives.history.repository import Repository
from itlives.rules.words import join_words, safe_line

Mode = Literal["ask", "yes", "autopilot"]
"""Which branches land, of those that pass the check.

- `ask`: the signed ones, and those whose sender the Shelley confirms.
- `yes`: all of them.
- `autopilot`: the signed ones from players whom the autopilot admits.
"""


def waiting_branches(
    repository: Repository, remote: Remote | None
) -> tuple[History, list[Request]]:
    """Fetch, and return the present game and the branches that wait to land."""
    if remote:
        remote.fetch(prune=True)
    unreachable = list(branches.fetch_players_remotes(repository, remote))
    for name in unreachable:
        print_notice(f"The remote {name} could not be reached, so its branches are left out.")
    history = load_history(repository, Publisher(repository, remote).tip())
    game_remote = remote.name if remote else upstream_of(repository)[0]
    return history, [*branches.list_branches(history, game_remote, unreachable)]


class LandAll:
    """Give `work` to `Session.run`, and its result to `finish`."""

    def __init__(self, session: Session, forge: Forge | None, mode: Mode) -> None:
        """Find what waits, and ask any questions. No dice are cast until all are answered."""
        self._session, self._mode = session, mode
        self._job = Job(session.repository, forge) if forge else None
        if self._job and session.remote:
            session.remote = self._job.remote  # It has the token.
        self._branches: Sequence[Request] = ()
        self._confirmed: list[Request] = []
        self._left: list[str] = []
        if self._job is None:
            with session.explaining_unreachable_remote():
                history, self._branches = waiting_branches(session.repository, session.remote)
            self._confirm_senders(history)

    def _confirm_senders(self, history: History) -> None:
        for branch in self._branches if self._mode != "autopilot" else ():
            verdict = branch.judge(history)
            if not (verdict and verdict.moves) or branch.is_sender_proven(history.ledger, verdict):
                continue
            # It may pass once the same player's earlier branch has landed.
            follows_another = any(it.sender == branch.sender for it in self._confirmed)
            can_land = verdict.passed or follows_another
            if can_land and (self._mode == "yes" or _ask_about(branch, verdict)):
                self._confirmed.append(branch)

    def work(self, transaction: Transaction) -> None:
        def is_allowed(request: Request, verdict: Verdict) -> bool:
            ledger = transaction.ledger
            is_held_back = self._mode == "autopilot" and not request.is_on_autopilot(ledger)
            if is_held_back or request.is_draft:
                return False
            return request in self._confirmed or request.is_sender_proven(ledger, verdict)

        transaction.roll()
        requests = self._job.unlanded(transaction.history) if self._job else self._branches
        self._left = []
        for request in reveals_first(transaction, requests):
            if not transaction.is_run_by_shelley:
                heir = transaction.ledger.shelley
                transaction.notes.append(f"{heir} is the Shelley now, and lands the rest.")
                return
            if verdict := land_if_allowed(transaction, request, is_allowed):
                self._left.append(f"Not landed: {request}. {_why_left(request, verdict)}")
        if transaction.is_run_by_shelley:
            transaction.roll()
        if not requests:
            transaction.notes.append("Nothing waits to land.")

    def finish(self, history: History) -> None:
        """Say what is left, and then remove the landed branches or tell the players."""
        print_notices(map(safe_line, self._left))
        job, remote = self._job, self._session.remote
        if job is None:
            print_notices(map(safe_line, branches.remove_landed(history, remote)))
        elif remote and job.forge.token:
            job.history = history
            with job.tolerating_failure("Some outcomes have not been posted"):
                post_outcomes(job)


def _ask_about(branch: Request, verdict: Verdict) -> bool:
    moves = join_words(forecast.title for forecast in verdict.moves)
    login = branch.sender.login
    print_notice(f"The {branch} is named after {login}, but is not signed. It holds: {moves}.")
    # Unlike `click.confirm`, this takes the end of the input for "no", and not for Ctrl+C.
    print(f"Did {login} send it? [y/N]: ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    if not sys.stdin.isatty():
        print_notices([""])
    return answer.strip().lower() in ("y", "yes")


def _why_left(request: Request, verdict: Verdict) -> str:
    if error := next((it for it in verdict.findings if it.level == "error"), None):
        return error.text
    if not verdict.moves_only:
        return "It changes more than Move files, so read it and land it by itself."
    if request.is_draft:
        return "It is a draft."
    return f'If {request.sender.login} sent it, "itlives land --all" lands it.'
