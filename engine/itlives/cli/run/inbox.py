"""Running `itlives inbox`."""

import json
from collections.abc import Iterator
from pathlib import Path

from itlives.admin import home
from itlives.admin.branch import check_on_game_branch
from itlives.admin.check import reports, wording
from itlives.admin.check.verdict import Verdict
from itlives.admin.output.findings import finding_lines
from itlives.cli.land_all import waiting_branches
from itlives.cli.session import print_reminders
from itlives.forges.connecting import find_forge
from itlives.forges.inbox.request import Request
from itlives.forges.sync.job import Job
from itlives.history.repository import Repository
from itlives.ledger.state import Ledger
from itlives.rules.words import join_words, safe_line


def show_inbox(directory: Path, as_json: bool) -> None:
    repository = Repository(directory)
    if forge := find_forge(repository):
        job = Job(repository, forge)
        history, requests = job.history, job.unlanded(job.history)
    else:
        check_on_game_branch(repository)
        remote = home.remote_to_push_to(repository, must_push=False)
        history, requests = waiting_branches(repository, remote)
    ledger = history.ledger
    judged = [(request, verdict) for request in requests if (verdict := request.judge(history))]
    if as_json:
        print(json.dumps([_as_document(ledger, *item) for item in judged], indent=2))
        return
    for request, verdict in judged:
        print(*_as_lines(ledger, request, verdict), sep="\n")
    passing = sum(verdict.passed for _, verdict in judged)
    advice = ' "itlives land --all" lands them.' if passing else ""
    print(f"Waiting: {len(judged)}. Passing: {passing}.{advice}" if judged else "Nothing waits.")
    print_reminders(ledger)


def _as_lines(ledger: Ledger, request: Request, verdict: Verdict) -> Iterator[str]:
    sender = request.sender.login
    if not request.is_sender_proven(ledger, verdict):
        sender += " (by its name alone)"
    moves = join_words(forecast.title for forecast in verdict.moves)
    draft = ", a draft" if request.is_draft else ""
    yield safe_line(f"{request}{draft}, from {sender}{f': {moves}' if moves else ''}")
    yield from (f"  {line}" for line in finding_lines(verdict.findings))
    yield f"  {wording.headline(verdict)}.\n"


def _as_document(ledger: Ledger, request: Request, verdict: Verdict) -> dict[str, object]:
    return {
        "kind": request.kind,
        "name": request.name,
        "opened": request.opened.isoformat(),
        "draft": request.is_draft,
        "sender_proven": request.is_sender_proven(ledger, verdict),
        **reports.as_document(verdict),
    }
