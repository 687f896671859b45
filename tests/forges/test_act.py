"""The game's own workflow files, run by `act` against the fake GitHub.

`act` evaluates the triggers, the conditions and the outputs, and really installs the locked
libraries. Only the three actions that it would have to download are replaced.
"""

import json
import re
import sys
from pathlib import Path

import pytest

from support.gitea_fixtures import require_program
from support.github import NAME, public_fields
from support.pulls import LOOT, move
from support.repo import run
from support.runtime_cache import share_runtime
from support.workflows import main_tip, played_moves

pytestmark = pytest.mark.sweep

STAND_INS = {
    "checkout": 'git clone -q "$BARE" . && git remote set-url origin "$ORIGIN"',
    "setup-python": 'echo "$PYTHON_FOLDER" >> "$GITHUB_PATH"',
    "upload-pages-artifact": 'cp -r site "$ARTIFACT" && echo artifact_id=1 >> "$GITHUB_OUTPUT"',
}
EVERY_PERMISSION = ("contents", "issues", "pull-requests", "statuses", "pages", "id-token")


@pytest.fixture
def act(github, tmp_path, root):
    """A function that runs a workflow file for an event, and returns what `act` printed."""
    program, clone = require_program("act"), github.shelleys_clone
    workflows = "".join(path.read_text() for path in clone.path.glob(".github/workflows/*"))
    options = ["-P", "ubuntu-latest=-self-hosted", "--no-cache-server", "--no-skip-checkout"]
    for name, commit in set(re.findall(r"uses: actions/([\w-]+)@(\w+)", workflows)):
        action = {"outputs": {"artifact_id": {"value": "${{ steps.it.outputs.artifact_id }}"}}}
        step = {"id": "it", "shell": "bash", "run": STAND_INS[name]}
        action |= {"name": name, "runs": {"using": "composite", "steps": [step]}}
        (tmp_path / name).mkdir()
        (tmp_path / name / "action.yml").write_text(json.dumps(action))
        options += ["--local-repository", f"actions/{name}@{commit}={tmp_path / name}"]

    github.artifacts[1] = tmp_path / "artifact"
    env = github.env(dict.fromkeys(EVERY_PERMISSION, "write"))
    options += ["--secret", f"GITHUB_TOKEN={env.pop('GITHUB_TOKEN')}"]
    env |= {"BARE": github.bare.path, "ORIGIN": f"{github.url}/{NAME}.git"}
    env |= {"ARTIFACT": github.artifacts[1], "PYTHON_FOLDER": Path(sys.executable).parent}
    options += [word for name, value in env.items() for word in ("--env", f"{name}={value}")]

    own = {"ACT_DISABLE_VERSION_CHECK": "1", "XDG_CACHE_HOME": share_runtime(tmp_path / "cache")}
    own["UV_CACHE_DIR"] = str(root / "uv")  # The libraries are downloaded once.

    def act(workflow, trigger, event):
        (tmp_path / "event.json").write_text(json.dumps(event))
        words = [trigger, "-W", f".github/workflows/{workflow}", "-e", tmp_path / "event.json"]
        return run(program, *words, *options, cwd=clone.path, env=own).stdout

    return act


def test_an_issue_is_checked_landed_and_published_and_other_events_start_nothing(github, act):
    number = github.issues.open("alice", move("alice", "loot"), "Move: loot")
    issue = {"issue": {"title": "Move: loot"}}
    act("issues.yml", "issues", {"action": "opened", "issue": {"title": "A question"}})
    act("issues.yml", "issue_comment", issue | {"comment": {"body": "Good luck!"}})
    assert github.requests == []

    act("issues.yml", "issues", issue | {"action": "opened"})
    assert "The check passes" in github.bot_comments(number)[0]
    github.issues.say(number, "mary", "/land")
    act("issues.yml", "issue_comment", issue | {"comment": {"body": "/land"}})
    assert played_moves(github) == ["alice loot"] and "looted" in github.bot_comments(number)[1]
    assert main_tip(github) in github.deployments


def test_a_pull_request_is_checked_by_both_workflows(github, act):
    pull = public_fields(github.pulls[github.open_pull("alice", LOOT)])
    assert "The check passes" in act("check.yml", "pull_request", {"pull_request": pull})
    act("verdict.yml", "workflow_run", {"workflow_run": {"head_sha": pull["head"]["sha"]}})
    assert github.status(pull["number"]) == "success" and played_moves(github) == []
