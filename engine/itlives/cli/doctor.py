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
from itlives.language.words import counted, safe_line, series
from itlives.setup import doctor
from itlives.setup.on_github import on_github


def examine(directory: Path, offline: bool, as_json: bool) -> bool:
    """False if there is a problem."""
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
    symptoms = [symptom for found in examined.values() for symptom in found]
    problems = sum(symptom.level == "problem" for symptom in symptoms)

    if as_json:
        print(json.dumps([symptom._asdict() for symptom in symptoms], indent=2))
    else:
        for level, code, text in sorted(symptoms, key=lambda each: each.level != "problem"):
            print(safe_line(f"{level.title()} [{code}] {text}"))
        found = counted(problems, "problem") if problems else "no problem"
        print(f"Examined {series(examined)}, and found {found}.")
    return not problems
