"""Running `itlives doctor`."""

import json
from contextlib import suppress
from pathlib import Path

from itlives.admin.output.findings import finding_lines, findings_document, passes
from itlives.admin.setup import doctor
from itlives.forges.connecting import UnclearForgeError, find_forge, git_settings
from itlives.forges.gitea_doctor import GiteaDoctor
from itlives.forges.github_doctor import GitHubDoctor
from itlives.history import pipeline
from itlives.history.forge_address import GITHUB
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.rules.words import join_words, pluralize


def examine_game(directory: Path, offline: bool, as_json: bool) -> bool:
    """Print the mistakes in the game's setup. Return False if any of them is an error."""
    repository, remote = Repository(directory), None
    ledger, forge = pipeline.load(repository), None
    with suppress(UnclearForgeError):  # The check of the links reports that.
        forge = find_forge(repository)
    with suppress(CommandError):
        remote = Remote(repository, git_settings(forge))
    on_github = forge is not None and forge.address.kind == GITHUB

    checks = {
        "the game": doctor.check_game(repository, ledger, has_own_secrets=not on_github),
        "its files": doctor.check_files(repository, on_github),
    }
    if not offline:
        subject = "its remote" if remote else "its git settings"
        checks[subject] = doctor.check_remote(repository, remote, bool(ledger.chain))
    if not offline and remote and forge:
        settings = (GitHubDoctor if on_github else GiteaDoctor)(forge, ledger, remote.branch)
        checks[f"{forge.address.name} on {forge.address.kind.title}"] = settings.examine()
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
