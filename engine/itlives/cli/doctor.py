"""`itlives doctor`."""

import json
import os
from contextlib import suppress
from pathlib import Path

from itlives import pipeline
from itlives.errors import UnusableError
from itlives.forge.address import Address
from itlives.forge.github import GitHub
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.language.words import counted, series
from itlives.setup import doctor
from itlives.setup.on_github import on_github
from itlives.views.findings import finding_lines, findings_document, passes


def examine(directory: Path, offline: bool, as_json: bool) -> bool:
    """False if there is an error."""
    repository, remote = Repository(directory), None
    ledger = pipeline.load(repository)
    with suppress(UnusableError):
        remote = Remote(repository)
    address = Address.of_remote(remote.url if remote else None)
    address = address or Address.named(os.environ.get("GITHUB_REPOSITORY", ""))

    examined = {
        "the game": doctor.in_the_game(repository, ledger),
        "its files": doctor.in_the_files(repository, on_github=address is not None),
    }
    if not offline:
        examined["its remote"] = doctor.on_the_remote(repository, remote, bool(ledger.chain))
    if not offline and remote and address:
        examined[f"{address} on GitHub"] = on_github(GitHub(address), ledger, remote.branch)
    findings = [finding for found in examined.values() for finding in found]
    findings.sort(key=lambda finding: finding.level != "error")

    if as_json:
        print(json.dumps(findings_document(findings), indent=2))
    else:
        errors = sum(finding.level == "error" for finding in findings)
        total = counted(errors, "error") if errors else "no error"
        print(
            *finding_lines(findings), f"Examined {series(examined)}, and found {total}.", sep="\n"
        )
    return passes(findings)
