"""`itlives verify`."""

import sys
from pathlib import Path

from itlives import pipeline
from itlives.audit import report
from itlives.audit.comparing import Site
from itlives.cli.show import print_notices
from itlives.errors import UnusableError
from itlives.history.repository import Repository
from itlives.views.notices import notice_lines, uncommitted_lines


def verify_game(
    repository: Repository, directory: Path, since: str | None, site: str | None, as_json: bool
) -> bool:
    if "" in (since, site):  # As from a variable that is not set, which must not pass for a check.
        raise UnusableError("--since or --site is blank. Give it a value, or leave it out.")
    published = None if site is None else Site(site if "://" in site else directory / site)
    found = report.examine(repository, since, published)
    print_notices(uncommitted_lines(pipeline.uncommitted_moves(repository)))
    print_notices(notice_lines(found.ledger.notices if found.ledger else ()))
    sys.stdout.write(report.as_json(found) if as_json else "\n".join([*report.lines(found), ""]))
    return not found.faults
