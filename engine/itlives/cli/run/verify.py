"""Running `itlives verify`."""

import sys
from pathlib import Path

from itlives.admin.audit import report
from itlives.admin.audit.published_site import PublishedSite
from itlives.admin.branch import game_branch
from itlives.admin.output.notices import notice_lines, uncommitted_lines
from itlives.cli.printing import print_notices
from itlives.forges.connecting import connect
from itlives.history.forge_address import ForgeAddress
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError


def verify_game(
    directory: Path, since: str | None, site: str | None, github: str | None, as_json: bool
) -> bool:
    """Print the audit, and return whether it passed."""
    repository = Repository(directory)
    if "" in (since, site):  # An unset shell variable must not turn a check off.
        raise CommandError("--since or --site is blank. Give it a value, or leave it out.")
    published = None if site is None else PublishedSite(site if "://" in site else directory / site)
    pushes = None
    if github is not None:
        address = ForgeAddress.from_github_option(github)
        pushes = connect(address).updates(game_branch(repository) or repository.require_branch())
    audit = report.run_audit(repository, since, published, pushes)
    print_notices(uncommitted_lines(repository.uncommitted_moves()))
    print_notices(notice_lines(audit.ledger.notices if audit.ledger else ()))
    if as_json:
        sys.stdout.write(report.as_json(audit))
    else:
        sys.stdout.writelines(f"{line}\n" for line in report.as_lines(audit))
    return not audit.errors
