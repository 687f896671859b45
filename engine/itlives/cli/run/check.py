"""Running `itlives check`."""

import sys
from pathlib import Path

from itlives.admin.check.checker import check
from itlives.admin.check.pull_request import PullRequest
from itlives.admin.check.reports import FORMATS
from itlives.admin.check.verdict import Actor
from itlives.admin.output.notices import uncommitted_lines
from itlives.cli.printing import print_notices
from itlives.history.gc_settings import never_free
from itlives.history.pipeline import load_history
from itlives.history.repository import Repository


def check_pull_request(
    directory: Path,
    base: str,
    head: str,
    login: str,
    account_id: str | None,
    contributions: bool,
    output_format: str,
) -> bool:
    """Print the verdict on the pull request, and return whether it passed."""
    repository = Repository(directory)
    base_commit, head_commit = repository.resolve_branch(base), repository.resolve_branch(head)
    if head_commit == repository.find("HEAD"):
        print_notices(uncommitted_lines(repository.uncommitted_moves()))
    history = load_history(repository, base_commit)
    pull = PullRequest(history, head_commit)
    verdict = check(pull, Actor(login, account_id), contributions=contributions)
    sys.stdout.write(FORMATS[output_format](verdict))
    never_free(history)
    return verdict.passed
