"""A job's surroundings: the runner's variables and files, the checkout and the forge."""

import base64
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from itlives.errors import UnusableError
from itlives.forge.address import Address
from itlives.forge.api import Api
from itlives.forge.github import GitHub, Pull
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.language.words import safe_line
from itlives.pipeline import History
from itlives.views.runner import annotation

_ONLY_THERE = "This command is for the workflows, and runs only on GitHub."


class Job:
    def __init__(self, directory: Path, contributions: bool = False) -> None:
        address = Address.named(_variable("GITHUB_REPOSITORY"))
        if address is None:
            raise UnusableError(f"GITHUB_REPOSITORY is not of the form owner/name. {_ONLY_THERE}")
        # The checkout keeps no credentials, so that no other step can use them.
        secret = base64.b64encode(f"x-access-token:{_variable('GITHUB_TOKEN')}".encode()).decode()
        header = {
            f"http.{_variable('GITHUB_SERVER_URL')}/.extraheader": f"AUTHORIZATION: basic {secret}"
        }
        self.repository = Repository(directory)
        self.remote = Remote(self.repository, header)
        self.github = GitHub(address)
        self.contributions = contributions
        self.troubles = 0

    @cached_property
    def history(self) -> History:
        """As far as the present tip, which may be newer than the checkout."""
        return History(self.repository, self.remote.tip() or self.repository.resolve(None))

    def event(self, key: str) -> Any:
        event = json.loads(Path(_variable("GITHUB_EVENT_PATH")).read_bytes())
        if key not in event:
            raise UnusableError(f'This command needs a "{key}" event. See "on" in the workflow.')
        return event[key]

    def fetch(self, pull: Pull) -> bool:
        """As data. False if its commit has been replaced since it was listed."""
        if not self.repository.find(pull.head):
            self.remote.fetch(f"refs/pull/{pull.number}/head")
        return self.repository.find(pull.head) is not None

    def summarise(self, markdown: str) -> None:
        _append("GITHUB_STEP_SUMMARY", markdown)

    def output(self, name: str, value: bool | str) -> None:
        text = json.dumps(value) if isinstance(value, bool) else safe_line(value)
        _append("GITHUB_OUTPUT", f"{name}={text}\n")

    def identity(self) -> str:
        """Its OpenID token."""
        url, token = (_variable(f"ACTIONS_ID_TOKEN_REQUEST_{name}") for name in ("URL", "TOKEN"))
        return str(Api(url, token, {"Accept": "application/json"}).get("")["value"])

    @contextmanager
    def clerks_key(self) -> Iterator[list[Path]]:
        """As a file, if the secret is set. No program that is started later inherits it."""
        secret = os.environ.pop("CLERK_KEY", "").strip().replace("\r", "")
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch, "clerk")).touch(0o600)
            path.write_text(f"{secret}\n", encoding="utf-8")
            yield [path] if secret else []

    @contextmanager
    def going_on(self, undone: str) -> Iterator[None]:
        """A failure inside is told and counted, and stops nothing else."""
        try:
            yield
        except UnusableError as error:
            self.troubles += 1
            print(annotation("warning", f"{undone}, and the next run tries again. {error}"))

    def finish(self) -> None:
        if self.troubles:
            raise UnusableError("Some of the work was left for the next run. See the warnings.")


def _variable(name: str) -> str:
    if not os.environ.get(name):
        raise UnusableError(f"{name} is not set. {_ONLY_THERE}")
    return os.environ[name]


def _append(variable: str, text: str) -> None:
    with Path(_variable(variable)).open("a", encoding="utf-8") as file:
        file.write(text)
