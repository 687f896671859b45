"""`itlives state` and `itlives log`."""

import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

from itlives import pipeline
from itlives.core.entry import Entry
from itlives.core.ledger import Ledger
from itlives.garbage import abandon
from itlives.history.repository import Repository
from itlives.views import documents, terminal
from itlives.views.notices import notice_lines, uncommitted_lines


def show_state(repository: Repository, at: str | None, as_json: bool) -> None:
    ledger = load(repository, at)
    if as_json:
        sys.stdout.write(documents.state_json(ledger))
    else:
        from itlives.views.tables import print_grids  # Rich is slow to import.

        print_grids(terminal.state_grids(ledger))
    abandon(ledger)


def show_log(repository: Repository, at: str | None, as_json: bool) -> None:
    ledger = load(repository, at)
    print_entries(ledger, ledger.entries, as_json)
    abandon(ledger)


def print_entries(ledger: Ledger, entries: Sequence[Entry], as_json: bool) -> None:
    if as_json:
        sys.stdout.write(documents.log_json(entries))
    else:
        sys.stdout.writelines(f"{line}\n" for line in terminal.log_lines(ledger, entries))


def print_notices(lines: Iterable[str]) -> None:
    sys.stdout.flush()
    sys.stderr.writelines(f"{line}\n" for line in lines)


def load(repository: Repository, at: str | None = None) -> Ledger:
    """The ledger, with its notices told on standard error."""
    with ThreadPoolExecutor(1) as meanwhile:  # Git has to look at every Move file.
        uncommitted = None if at else meanwhile.submit(pipeline.uncommitted_moves, repository)
        try:
            ledger = pipeline.load(repository, at)
        finally:  # Also on an error, since an uncommitted "found" explains why there is no game.
            print_notices(uncommitted_lines(uncommitted.result() if uncommitted else []))
    print_notices(notice_lines(ledger.notices))
    return ledger
