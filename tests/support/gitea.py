"""A real Gitea on the loopback interface, and a game on it."""

import base64
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import requests

from support.pulls import START, move
from support.repo import PROJECT, Repo, itlives

PASSWORD = "only-for-tests"
LOGINS = ("mary", "alice", "bob", "carol", "clerk")
"""mary is the Shelley, and `sync` runs as clerk."""

_NOBODY = 65534
_SETTINGS = """\
RUN_USER = {user}
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cron.update_checker]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[actions]
ENABLED = false
[git.config]
core.compression = 0
[log]
LEVEL = Warn
"""


def find_program(name):
    """Return the path of a program that `make test-all` installs, or None."""
    folders = [f"{PROJECT}/.venv/{folder}/bin" for folder in ("forge", "firefox")]
    return shutil.which(name, path=os.pathsep.join([*folders, os.environ["PATH"]]))


def wait_until(condition, seconds=60):
    """Return the first true result of `condition`. Gitea does some work in the background."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.1)
    return result


class Gitea:
    def __init__(self, program):
        self._folder = Path(tempfile.mkdtemp(prefix="itlives-gitea-"))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url, self.names = f"http://127.0.0.1:{port}", itertools.count(1)
        # Each push starts Gitea again for its hooks, and that is quicker with fewer collections.
        self._options = {"cwd": self._folder, "env": {"HOME": str(self._folder), "GOGC": "800"}}
        user = os.environ.get("USER") or "gitea"
        if os.geteuid() == 0:  # Gitea refuses to run as root, and others may not see root's files.
            program, user = shutil.copy(program, self._folder), "nobody"
            os.chown(self._folder, _NOBODY, _NOBODY)
            self._options |= {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
        self._options["env"] |= {"USER": user, "PATH": os.environ["PATH"]}
        settings = self._folder / "app.ini"
        settings.write_text(_SETTINGS.format(user=user, folder=self._folder, port=port))
        settings.chmod(0o666)
        self._command = [program, "--config", settings]

        self._run("migrate")
        self.tokens = {login: self._create_account(login) for login in LOGINS}
        self._http = requests.Session()
        self._http.trust_env = False
        self.start()

    def _run(self, *words):
        return subprocess.check_output([*self._command, *words], text=True, **self._options)

    def _create_account(self, login):
        output = self._run(
            *("admin", "user", "create", "--username", login, "--password", PASSWORD),
            *("--email", f"{login}@itlives.invalid", "--must-change-password=false"),
            "--access-token",
        )
        return output.split()[-1]

    def start(self):
        with (self._folder / "output.txt").open("ab") as output:
            self._process = subprocess.Popen(
                [*self._command, "web"], stdout=output, stderr=output, **self._options
            )
        wait_until(self._is_up)

    def _is_up(self):
        assert self._process.poll() is None, (self._folder / "output.txt").read_text()
        try:
            return self._http.get(f"{self.url}/api/v1/version").ok
        except requests.ConnectionError:
            return False

    def stop(self):
        self._process.kill()
        self._process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def request(self, login, method, path, **body):
        headers = {"Authorization": f"Bearer {self.tokens[login]}"}
        url = f"{self.url}/api/v1{path}"
        return self._http.request(method, url, headers=headers, json=body or None)

    def call(self, login, method, path, **body):
        reply = self.request(login, method, path, **body)
        assert reply.ok, reply.text
        return reply.json() if reply.content else None

    def git_env(self, login):
        """Return the variables with which git signs in as `login`."""
        secret = base64.b64encode(f"{login}:{self.tokens[login]}".encode()).decode()
        return {
            "GIT_CONFIG_COUNT": "1",
            "GIT_CONFIG_KEY_0": "http.extraheader",
            "GIT_CONFIG_VALUE_0": f"Authorization: basic {secret}",
        }


class GiteaGame:
    """A game from `init` with a running Round, which the `players` have joined."""

    def __init__(self, gitea, folder, *options, players=("alice", "bob"), private=False):
        self.gitea, self._folder = gitea, folder
        name = f"castle{next(gitea.names)}"
        self.name, self.url = f"mary/{name}", f"{gitea.url}/mary/{name}"
        gitea.call("mary", "POST", "/user/repos", name=name, private=private)
        self.call("mary", "PUT", "/collaborators/clerk", permission="write")
        for login in players if private else ():
            self.call("mary", "PUT", f"/collaborators/{login}", permission="read")

        where = ("--repo-url", self.url, "--forge", "gitea")
        itlives("init", folder / "castle", "--shelley", "mary", *where, *options)
        self.repo = Repo(folder / "castle")
        self.repo.git("remote", "add", "origin", f"{self.url}.git")
        joins = {f"moves/2-{login}.yml": move(login, "join") for login in players}
        self.commit({"moves/1.yml": START, **joins})
        wait_until(lambda: not self.call("mary", "GET", "")["empty"])

    def call(self, login, method, path, **body):
        return self.gitea.call(login, method, f"/repos/{self.name}{path}", **body)

    def env(self, login="clerk"):
        return {"FORGE_TOKEN": self.gitea.tokens[login], "GIT_TERMINAL_PROMPT": "0"}

    def commit(self, files):
        self.repo.commit(files)
        self.repo.git("push", "-qu", "origin", "main", env=self.gitea.git_env("mary"))

    def clone(self, name):
        self.repo.git("clone", "-q", f"{self.url}.git", self._folder / name)
        return Repo(self._folder / name)

    def sync(self, *options, login="clerk", env=None, **more):
        """Run `sync`. Without any `options`, it does not build the site."""
        env = self.env(login) | (env or {})
        return self.repo.itlives("sync", *(options or ["--no-build"]), env=env, **more)

    def played(self):
        """Return the player and name of each Move after the opening, but not the routine ones."""
        routine = ("roll", "bind", "autopilot", "decree")
        return [
            f"{entry.player} {entry.move}" + f" {entry.status}" * (entry.status != "played")
            for entry in self.repo.ledger().entries[1:]
            if entry.move not in routine and not entry.path.startswith(("moves/1.", "moves/2-"))
        ]

    # What people do on the forge.

    def send(self, login, body, title="Move"):
        return self.call(login, "POST", "/issues", title=title, body=body)["number"]

    def edit(self, number, login, **fields):
        self.call(login, "PATCH", f"/issues/{number}", **fields)

    def say(self, number, login, text):
        return self.call(login, "POST", f"/issues/{number}/comments", body=text)["id"]

    def open_pull(self, login, files):
        """Open a pull request from a new branch of the player's fork, and return its number."""
        self.gitea.request(login, "POST", f"/repos/{self.name}/forks", organization=None)
        branch = f"moves{next(self.gitea.names)}"
        clone, fork = self.clone(branch), self.url.replace("/mary/", f"/{login}/")
        clone.commit(files)
        clone.git("push", "-q", fork, f"HEAD:refs/heads/{branch}", env=self.gitea.git_env(login))
        request = {"head": f"{login}:{branch}", "base": "main", "title": "A Move"}
        return self.call(login, "POST", "/pulls", **request)["number"]

    def merge(self, number, how="merge"):
        path = f"/repos/{self.name}/pulls/{number}/merge"
        wait_until(lambda: self.gitea.request("mary", "POST", path, Do=how).ok)

    # What they see there.

    def state(self, number):
        return self.call("mary", "GET", f"/issues/{number}")["state"]

    def replies(self, number):
        """Return what `sync` has commented, without the zero-width spaces that prevent links."""
        comments = self.call("mary", "GET", f"/issues/{number}/comments")
        bodies = (comment["body"].replace("&#8203;", "") for comment in comments)
        return [body for body in bodies if body.startswith("<!-- itlives")]

    def news_for(self, login):
        """Return the messages in a player's thread."""
        issues = self.call("mary", "GET", "/issues?state=all&created_by=clerk")
        threads = [issue for issue in issues if issue["title"] == f"News for {login}"]
        assert len(threads) <= 1
        return [text for it in threads for text in (it["body"], *self.replies(it["number"]))]

    def notified(self, login):
        """Return the titles of the issues that Gitea has notified this player of."""
        return [it["subject"]["title"] for it in self.call(login, "GET", "/notifications")]
