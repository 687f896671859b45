"""`itlives check`."""

import sys

from itlives.check.judging import check
from itlives.check.reports import FORMATS
from itlives.check.verdict import Actor
from itlives.cli.show import print_notices
from itlives.garbage import abandon
from itlives.history.repository import Repository
from itlives.pipeline import History, uncommitted_moves
from itlives.views.notices import uncommitted_lines


def check_pull_request(
    repository: Repository, base: str, head: str, actor: Actor, contributions: bool, form: str
) -> bool:
    tip, commit = repository.resolve_branch(base), repository.resolve_branch(head)
    if commit == repository.find("HEAD"):
        print_notices(uncommitted_lines(uncommitted_moves(repository)))
    history = History(repository, tip)
    verdict = check(history, commit, actor, contributions=contributions)
    sys.stdout.write(FORMATS[form](verdict))
    abandon(history)
    return verdict.passed
