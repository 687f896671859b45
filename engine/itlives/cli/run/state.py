"""Running `itlives state`."""

import sys
from pathlib import Path

from itlives.cli.loading import load_with_notices
from itlives.history.gc_settings import never_free
from itlives.history.repository import Repository


def show_state(directory: Path, at: str | None, as_json: bool) -> None:
    ledger = load_with_notices(Repository(directory), at)
    # Each format imports only what it needs.
    if as_json:
        from itlives.games import json_output

        sys.stdout.write(json_output.state_json(ledger))
    else:
        from itlives.cli.state_tables import state_tables
        from itlives.cli.tables import print_tables

        print_tables(state_tables(ledger))
    never_free(ledger)
