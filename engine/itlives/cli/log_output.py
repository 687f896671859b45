"""Printing entries of the log."""

import sys
from collections.abc import Sequence

from itlives.admin.output.log_text import log_lines
from itlives.games import json_output
from itlives.ledger.entry import Entry
from itlives.ledger.state import Ledger


def print_entries(ledger: Ledger, entries: Sequence[Entry], as_json: bool) -> None:
    if as_json:
        sys.stdout.write(json_output.log_json(entries))
    else:
        sys.stdout.writelines(f"{line}\n" for line in log_lines(ledger, entries))
