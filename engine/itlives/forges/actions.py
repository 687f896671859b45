"""The runner of GitHub Actions: its variables, and a step's warnings, summary and outputs.

Outside a workflow, a warning goes to standard error, and a summary or an output goes nowhere.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

from itlives.admin.output.workflow_commands import annotation, in_workflow
from itlives.forges.api import Api
from itlives.history.forge_address import GITEA, GITHUB, GITHUB_HOST, ForgeAddress
from itlives.ledger.errors import CommandError
from itlives.rules.words import safe_line

ONLY_ON_GITHUB = "This command is for the workflows, and runs only on GitHub."


def repository() -> ForgeAddress | None:
    """Return the repository whose workflow is running, if one is."""
    server = os.environ.get("GITHUB_SERVER_URL") or f"https://{GITHUB_HOST}"
    name = os.environ.get("GITHUB_REPOSITORY")
    # Gitea's and Forgejo's runners set the same variables as GitHub's.
    kind = GITEA if os.environ.get("GITHUB_API_URL", "").endswith("/api/v1") else GITHUB
    return ForgeAddress.from_url(f"{server}/{name}", kind.name) if name else None


def event(key: str) -> Any:
    """Return one part of the event that started the workflow."""
    whole = json.loads(Path(_variable("GITHUB_EVENT_PATH")).read_bytes())
    if key not in whole:
        raise CommandError(f'This command needs a "{key}" event. See "on" in the workflow.')
    return whole[key]


def warn(text: str) -> None:
    if in_workflow():
        print(annotation("warning", text))
    else:
        sys.stdout.flush()
        print(safe_line(f"Warning: {text}"), file=sys.stderr)


def add_summary(markdown: str) -> None:
    _append("GITHUB_STEP_SUMMARY", markdown)


def output(name: str, value: bool | str) -> None:
    """Set an output of this step, for later steps and jobs to read."""
    text = json.dumps(value) if isinstance(value, bool) else safe_line(value)
    _append("GITHUB_OUTPUT", f"{name}={text}\n")


def openid_token() -> str:
    """Request the token with which this job proves to GitHub Pages who it is."""
    url, token = (_variable(f"ACTIONS_ID_TOKEN_REQUEST_{name}") for name in ("URL", "TOKEN"))
    return str(Api("GitHub", url, token, {"Accept": "application/json"}).get("")["value"])


def _variable(name: str) -> str:
    if not os.environ.get(name):
        raise CommandError(f"{name} is not set. {ONLY_ON_GITHUB}")
    return os.environ[name]


def _append(variable: str, text: str) -> None:
    if path := os.environ.get(variable):
        with Path(path).open("a", encoding="utf-8") as file:
            file.write(text)
