"""`itlives verify`."""

import sys
from pathlib import Path

from itlives import pipeline
from itlives.audit import report
from itlives.audit.comparing import Site
from itlives.cli.show import print_notices
from itlives.desk.branch import game_branch
from itlives.errors import UnusableError
from itlives.forge.address import Address
from itlives.forge.github import GitHub
from itlives.history.repository import Repository
from itlives.views.notices import notice_lines, uncommitted_lines


def verify_game(
    repository: Repository,
    directory: Path,
    since: str | None,
    site: str | None,
    github: str | None,
    as_json: bool,
) -> bool:
    if "" in (since, site):  # As from a variable that is not set, which must not pass for a check.
        raise UnusableError("--since or --site is blank. Give it a value, or leave it out.")
    published = None if site is None else Site(site if "://" in site else directory / site)
    pushes = None
    if github is not None:
        if not (address := Address.named(github)):
            raise UnusableError("--github: Write an owner and a name, as in mary/castle.")
        pushes = GitHub(address).updates(game_branch(repository) or repository.needed_branch())
    found = report.examine(repository, since, published, pushes)
    print_notices(uncommitted_lines(pipeline.uncommitted_moves(repository)))
    print_notices(notice_lines(found.ledger.notices if found.ledger else ()))
    sys.stdout.write(report.as_json(found) if as_json else "\n".join([*report.lines(found), ""]))
    return not found.faults
