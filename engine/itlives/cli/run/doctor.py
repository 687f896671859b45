"""Running `itlives doctor`."""

import json
import os
from contextlib import suppress
from pathlib import Path

from itlives.admin.output.findings import finding_lines, findings_document, passes
from itlives.admin.setup import doctor
from itlives.forges.github import GitHub
from itlives.forges.github_doctor import check_settings
from itlives.history import pipeline
from itlives.history.github_address import GitHubAddress
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.rules.words import join_words, pluralize


def examine_game(directory: Path, offline: bool, as_json: bool) -> bool:
    """Print the mistakes in the game's setup. Return False if any of them is an error."""
    repository, remote = Repository(directory), None
    ledger = pipeline.load(repository)
    with suppress(CommandError):
        remote = Remote(repository)
    address = GitHubAddress.from_remote_url(remote.url if remote else None)
    address = address or GitHubAddress.parse(os.environ.get("GITHUB_REPOSITORY", ""))

    checks = {
        "the game": doctor.check_game(repository, ledger),
        "its files": doctor.check_files(repository, on_github=address is not None),
    }
    if not offline:
        checks["its remote"] = doctor.check_remote(repository, remote, bool(ledger.chain))
    if not offline and remote and address:
        checks[f"{address} on GitHub"] = check_settings(GitHub(address), ledger, remote.branch)
    findings = [finding for results in checks.values() for finding in results]
    findings.sort(key=lambda finding: finding.level != "error")

    if as_json:
        print(json.dumps(findings_document(findings), indent=2))
    else:
        for line in finding_lines(findings):
            print(line)
        errors = sum(finding.level == "error" for finding in findings)
        total = pluralize(errors, "error") if errors else "no error"
        print(f"Examined {join_words(checks)}, and found {total}.")
    return passes(findings)
