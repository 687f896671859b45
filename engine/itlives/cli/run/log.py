"""Running `itlives log`."""

from pathlib import Path

from itlives.cli.loading import load_with_notices
from itlives.cli.log_output import print_entries
from itlives.history.gc_settings import never_free
from itlives.history.repository import Repository


def show_log(directory: Path, at: str | None, as_json: bool) -> None:
    ledger = load_with_notices(Repository(directory), at, whole_log=True)
    print_entries(ledger, ledger.entries, as_json)
    never_free(ledger)
