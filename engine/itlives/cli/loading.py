"""Loading the ledger for a command that only shows it."""

from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from itlives.cli.printing import print_notices
from itlives.history.repository import Repository

if TYPE_CHECKING:
    from itlives.ledger.state import Ledger


def load_with_notices(
    repository: Repository, at: str | None = None, whole_log: bool = False
) -> "Ledger":
    """Return the ledger at the revision `at`, and print its notices on standard error.

    To find uncommitted Moves, git has to look at every Move file. It does so while Python imports
    the engine, which at 50,000 Moves saves 0.2 seconds, about a quarter of "itlives state".
    """
    with ThreadPoolExecutor(1) as background:
        search = None if at else background.submit(repository.uncommitted_moves)
        from itlives.admin.output.notices import notice_lines, uncommitted_lines
        from itlives.history import pipeline

        try:
            ledger = pipeline.load(repository, at, whole_log)
        finally:  # An uncommitted "found" Move may be the reason for an error.
            uncommitted = search.result() if search else []
            print_notices(uncommitted_lines(uncommitted))
    print_notices(notice_lines(ledger.notices))
    return ledger
