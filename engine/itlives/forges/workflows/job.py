"""A job on GitHub Actions: its variables and files, its checkout, and its access to GitHub."""

import base64
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from itlives.admin.output.workflow_commands import annotation
from itlives.forges.api import Api
from itlives.forges.github import GitHub, Pull
from itlives.history.github_address import GitHubAddress
from itlives.history.pipeline import History, load_history
from itlives.history.remote import Remote
from itlives.history.repository import Repository
from itlives.ledger.errors import CommandError
from itlives.rules.words import safe_line

_ONLY_ON_GITHUB = "This command is for the workflows, and runs only on GitHub."


class Job:
    """The running job, which every step needs. `contributions` is the option --contributions."""

    def __init__(self, directory: Path, contributions: bool = False) -> None:
        address = GitHubAddress.parse(_variable("GITHUB_REPOSITORY"))
        if address is None:
            raise CommandError(
                f"GITHUB_REPOSITORY is not of the form owner/name. {_ONLY_ON_GITHUB}"
            )
        # The checkout keeps no credentials, so that no other step can use them.
        secret = base64.b64encode(f"x-access-token:{_variable('GITHUB_TOKEN')}".encode()).decode()
        header = {
            f"http.{_variable('GITHUB_SERVER_URL')}/.extraheader": f"AUTHORIZATION: basic {secret}"
        }
        self.repository = Repository(directory)
        self.remote = Remote(self.repository, header)
        self.github = GitHub(address)
        self.contributions = contributions
        self.failures = 0
        """How many failures `tolerating_failure` has caught."""

    @cached_property
    def history(self) -> History:
        """The game up to the remote's current tip, which may be newer than the checkout."""
        return load_history(self.repository, self.remote.tip() or self.repository.resolve(None))

    def event(self, key: str) -> Any:
        """Return one part of the event that started the workflow."""
        event = json.loads(Path(_variable("GITHUB_EVENT_PATH")).read_bytes())
        if key not in event:
            raise CommandError(f'This command needs a "{key}" event. See "on" in the workflow.')
        return event[key]

    def fetch(self, pull: Pull) -> bool:
        """Fetch a pull request, but do not check it out. Return False if its commit is gone."""
        if not self.repository.find(pull.head):
            self.remote.fetch(f"refs/pull/{pull.number}/head")
        return self.repository.find(pull.head) is not None

    def add_summary(self, markdown: str) -> None:
        _append("GITHUB_STEP_SUMMARY", markdown)

    def output(self, name: str, value: bool | str) -> None:
        """Set an output of this step, for later steps and jobs to read."""
        text = json.dumps(value) if isinstance(value, bool) else safe_line(value)
        _append("GITHUB_OUTPUT", f"{name}={text}\n")

    def openid_token(self) -> str:
        """Request the token with which this job proves to GitHub Pages who it is."""
        url, token = (_variable(f"ACTIONS_ID_TOKEN_REQUEST_{name}") for name in ("URL", "TOKEN"))
        return str(Api(url, token, {"Accept": "application/json"}).get("")["value"])

    @contextmanager
    def clerk_key_files(self) -> Iterator[list[Path]]:
        """Yield a temporary file with the key in CLERK_KEY, or no file if that is not set.

        The variable is removed, so that no program that starts later inherits it.
        """
        secret = os.environ.pop("CLERK_KEY", "").strip().replace("\r", "")
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch, "clerk")).touch(0o600)
            path.write_text(f"{secret}\n", encoding="utf-8")
            yield [path] if secret else []

    @contextmanager
    def tolerating_failure(self, problem: str) -> Iterator[None]:
        """Turn a `CommandError` in the block into a warning that starts with `problem`."""
        try:
            yield
        except CommandError as error:
            self.failures += 1
            print(annotation("warning", f"{problem}, and the next run tries again. {error}"))

    def finish(self) -> None:
        """Raise `CommandError` if any failure was tolerated, so that the job shows as failed."""
        if self.failures:
            raise CommandError("Some of the work was left for the next run. See the warnings.")


def _variable(name: str) -> str:
    if not os.environ.get(name):
        raise CommandError(f"{name} is not set. {_ONLY_ON_GITHUB}")
    return os.environ[name]


def _append(variable: str, text: str) -> None:
    with Path(_variable(variable)).open("a", encoding="utf-8") as file:
        file.write(text)
