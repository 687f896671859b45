"""A fake GitHub Actions runner, which runs a game's own workflow files against `GitHub`.

It knows only the actions and expressions that they use, and fails on any other.
"""

import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from support import warm
from support.github import NAME, public_fields

# tests/forges/test_act.py runs the first, and tests/test_install.py the second.
INSTALLS = ("sh .github/install/install.sh", "pip install --quiet --requirement requirements.txt")


@dataclass
class Run:
    """One run of a workflow. `results` has "success", "failure" or "skipped" for each job."""

    results: dict = field(default_factory=dict)
    log: str = ""
    summary: str = ""

    @property
    def ok(self):
        return "failure" not in self.results.values()


class Actions:
    def __init__(self, github):
        self.github = github
        self.env = {}
        # A workflow would replace the tests' relays by an empty variable, and ask the public ones.
        self.settings = {"vars.ITLIVES_RELAYS": os.environ.get("ITLIVES_RELAYS", "unset")}
        """Secrets and variables, by names such as `secrets.NAME` and `vars.NAME`."""
        self.building = True
        """Whether to build the site. A test that does not look at the site is quicker without."""

    def pull_request(self, number):
        """Run the check and the workflow that follows it, and return both runs."""
        pull = public_fields(self.github.pulls[number])
        first = self.run("check.yml", "pull_request", {"pull_request": pull})
        event = {"workflow_run": {"head_sha": pull["head"]["sha"], "pull_requests": []}}
        return first, self.run("verdict.yml", "workflow_run", event)

    def push(self):
        return self.run("publish.yml", "push", {})

    def issue_event(self):
        return self.run("issues.yml", "issues", {})

    def schedule(self):
        return self.run("nday.yml", "schedule", {})

    def run(self, name, trigger, event, run=None, granted=None, passed=None):
        """Run a workflow. A calling workflow gives its `run`, permissions and secrets."""
        text = self.github.bare.git("show", f"main:.github/workflows/{name}")
        workflow, run, context = yaml.load(text, yaml.BaseLoader), run or Run(), dict(self.settings)
        assert trigger in workflow["on"]
        if passed is not None:  # A called workflow sees only the secrets that it is handed.
            context = {k: v for k, v in context.items() if not k.startswith("secrets.")} | passed
        for key, job in workflow["jobs"].items():
            permissions = job["permissions"]
            if trigger == "pull_request":
                permissions = dict.fromkeys(permissions, "read")  # As from a fork.
            for scope, level in permissions.items() if granted else ():
                assert granted.get(scope) in (level, "write"), "The caller grants too little."
            if not self._should_run(job, run, context):
                run.results[key] = "skipped"
            elif "uses" in job:
                secrets = {f"secrets.{k}": _expand(v, context) for k, v in job["secrets"].items()}
                self.run(Path(job["uses"]).name, "workflow_call", event, run, permissions, secrets)
            else:
                done = self._job(job, permissions, event, run, context)
                run.results[key] = "success" if done else "failure"
                for output, value in job.get("outputs", {}).items():
                    context[f"needs.{key}.outputs.{output}"] = _expand(value, context)
        return run

    def _should_run(self, job, run, context):
        condition = job.get("if")
        if condition and condition.startswith("${{ !cancelled()"):
            return _holds_after_failure(condition, context)
        if condition and "github.event.issue" in condition:
            return True  # tests/forges/test_act.py evaluates that one.
        if "needs" in job and run.results[job["needs"]] != "success":
            return False
        name, value = re.fullmatch(r"(\S+) == '(\w+)'", condition or "a == 'b'").groups()
        return condition is None or context[name] == value

    def _job(self, job, permissions, event, run, context):
        scratch = Path(tempfile.mkdtemp(dir=self.github.folder))
        files = {name: scratch / name for name in ("EVENT_PATH", "STEP_SUMMARY", "OUTPUT")}
        for name, path in files.items():
            path.write_text(json.dumps(event) if name == "EVENT_PATH" else "")
        env = self.github.env(permissions) | {f"GITHUB_{k}": str(v) for k, v in files.items()}
        context["github.token"] = env.pop("GITHUB_TOKEN")
        env |= warm.on_path() | self.env
        env |= {"GIT_TERMINAL_PROMPT": "0", "GIT_CONFIG_GLOBAL": os.devnull}
        work, has_failed = None, False
        for step in job["steps"]:
            if not (_holds_after_failure(step["if"], context) if "if" in step else not has_failed):
                continue
            action, options = step.get("uses", "").partition("@")[0], step.get("with", {})
            if action == "actions/checkout":
                assert options == {
                    "ref": "main",
                    "fetch-depth": "0",
                    "persist-credentials": "false",
                }
                work = self.github.clone()
                work.git("remote", "set-url", "origin", f"{self.github.url}/{NAME}.git")
            elif action == "actions/upload-pages-artifact":
                artifact = len(self.github.artifacts) + 1
                self.github.artifacts[artifact] = work.path / options["path"]
                context[f"steps.{step['id']}.outputs.artifact_id"] = str(artifact)
            elif action == "actions/setup-python" or step["run"] in INSTALLS:
                continue
            elif self.building or step["run"] != "itlives build":
                own = {key: _expand(value, context) for key, value in step.get("env", {}).items()}
                skips_build = not self.building and step["run"].startswith("itlives sync")
                command = step["run"] + " --no-build" * skips_build
                has_failed = self._shell(command, work.path, env | own, run) != 0
                run.summary += files["STEP_SUMMARY"].read_text()
                files["STEP_SUMMARY"].write_text("")
                for key, value in re.findall("(.*)=(.*)", files["OUTPUT"].read_text()):
                    context[f"steps.{step['id']}.outputs.{key}"] = value
                files["OUTPUT"].write_text("")
        return not has_failed

    def _shell(self, command, folder, env, run):
        assert "${{" not in command
        done = subprocess.run(
            ["bash", "-ec", command],
            cwd=folder,
            env=os.environ | env,
            capture_output=True,
            text=True,
        )
        assert "Traceback" not in done.stderr, done.stderr
        run.log += done.stdout + done.stderr
        return done.returncode


def _holds_after_failure(condition, context):
    """Evaluate `${{ !cancelled() }}`, which may also ask for an output."""
    name = re.fullmatch(r"\$\{\{ !cancelled\(\)(?: && (\S+))? \}\}", condition)[1]
    return name is None or bool(context.get(name))


def _expand(text, context):
    """Replace each `${{ name }}` by its value."""
    return re.sub(r"\$\{\{ (\S+) \}\}", lambda match: context.get(match[1], ""), text)
