"""A fake GitHub on the loopback interface: a bare repository over HTTP, and the REST API.

Replies have the documented shapes, cut down to the keys that matter here. Pages are short, and a
token can do only what its job's `permissions` grant.
"""

import base64
import itertools
import json
import os
import re
import subprocess
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from support.github_issues import HttpError, Issues, now
from support.repo import Repo, run

NAME = "mary/castle"
BOT = {"login": "github-actions[bot]", "id": 41898282, "type": "Bot"}
PAGE_SIZE = 2
SITE = "https://mary.github.io/castle/"
IDENTITY = "ghs_identity"


class GitHub:
    def __init__(self, folder):
        self.folder = folder
        self.bare = Repo.empty(folder / f"{NAME}.git", "--bare")
        self.bare.git("config", "core.logAllRefUpdates", "true")
        self.bare.git("config", "core.compression", "0")  # The workflows have no global settings.
        self.accounts = {"mary": 1, "alice": 2, "bob": 3, "carol": 4}
        self.pulls, self.comments, self.statuses = {}, {}, {}
        self.issues = Issues(self)
        self.settings = {"has_pages": True, "allow_rebase_merge": False, "default_branch": "main"}
        self.settings |= {"has_issues": True, "full_name": NAME}
        self.protection, self.secrets, self.cancelled = None, [], []
        self.pages, self.rules, self.workflows = {"build_type": "workflow"}, [], []
        self.artifacts, self.deployments, self.site = {}, {}, None
        self.progress = ["succeed"]
        """The statuses that Pages gives for a deployment, in turn. The last one repeats."""
        self.tokens, self.requests = {}, []
        self.interruptions = []
        """Pairs of a pattern and an action. The next request that matches goes to the action,
        which gets a function that handles the request normally, and returns the reply."""
        self._ids, self.numbers = itertools.count(100), itertools.count(1)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def env(self, permissions):
        """Return the variables of a job, with a new token that has these permissions."""
        token = f"ghs_{next(self._ids)}"
        self.tokens[token] = permissions
        return {
            "GITHUB_TOKEN": token,
            "GITHUB_REPOSITORY": NAME,
            "GITHUB_SERVER_URL": self.url,
            "GITHUB_API_URL": f"{self.url}/api",
            "ACTIONS_ID_TOKEN_REQUEST_URL": f"{self.url}/identity?api-version=2.0",
            "ACTIONS_ID_TOKEN_REQUEST_TOKEN": token,
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }

    def fail(self, pattern, status, message="Server Error", headers=None, times=1):
        """Make the next requests that match `pattern` fail."""

        def refuse(_handle_normally):
            raise HttpError(status, message, headers)

        self.interruptions += [(pattern, refuse)] * times

    # What people do on the site.

    def user(self, login):
        return {"login": login, "id": self.accounts[login.lower()], "type": "User"}

    def clone(self):
        path = self.folder / f"clone-{next(self._ids)}"
        run("git", "clone", "-q", "--no-local", self.bare.path, path)
        return Repo(path)

    def commit(self, files):
        clone = self.clone()
        clone.commit(files)
        clone.git("push", "-q")

    def open_pull(self, login, *commits, draft=False, fork=None):
        """Open a pull request from a fork, and return its number."""
        number, user = next(self.numbers), self.user(login)
        pull = {"number": number, "user": user, "draft": draft, "state": "open", "merged_at": None}
        base = {"ref": "main", "sha": self.bare.git("rev-parse", "main")}
        self.pulls[number] = pull | {
            "base": base,
            "created_at": now(),
            "_fork": fork or self.clone(),
        }
        self.push_to(number, *commits)
        return number

    def push_to(self, number, *commits):
        pull = self.pulls[number]
        fork = pull["_fork"]
        for files in commits:
            fork.commit(files)
        fork.git("push", "-qf", "origin", f"HEAD:refs/pull/{number}/head")
        rows = fork.git("diff", "--raw", "-z", "--no-abbrev", "--no-renames", "origin/main...HEAD")
        kinds = {"A": "added", "M": "modified", "D": "removed"}
        pull["_files"] = [
            {"filename": path, "sha": blob, "status": kinds[kind]}
            for blob, kind, path in re.findall(r"(\w+) (\w)\0([^\0]*)\0", rows)
        ]
        pull |= {"head": {"sha": fork.git("rev-parse", "HEAD")}, "updated_at": now()}

    def merge(self, number, how="merge"):
        clone = self.clone()
        clone.git("fetch", "-q", "origin", f"refs/pull/{number}/head:pull")
        if how == "merge":
            clone.merge("pull")
        elif how == "squash":
            clone.git("merge", "-q", "--squash", "pull")
            clone.commit()
        else:
            clone.git("cherry-pick", "main..pull", env={"GIT_COMMITTER_NAME": "GitHub"})
        clone.git("push", "-q")
        self.pulls[number] |= {"state": "closed", "merged_at": now(), "updated_at": now()}

    def add_comment(self, number, body, user=BOT):
        comment = {"id": next(self._ids), "user": user, "body": body}
        comment |= dict.fromkeys(("created_at", "updated_at"), now())
        comment["issue_url"] = f"{self.url}/api/repos/{NAME}/issues/{number}"
        self.comments[comment["id"]] = comment
        (self.pulls.get(number) or self.issues.find(number))["updated_at"] = now()
        return comment

    def comments_on(self, number):
        return [each for each in self.comments.values() if each["issue_url"].endswith(f"/{number}")]

    def bot_comments(self, number):
        """Return the workflows' comments, without the zero-width spaces that prevent links."""
        ours = (each["body"] for each in self.comments_on(number) if each["user"] == BOT)
        return [body.replace("&#8203;", "") for body in ours]

    def status(self, number):
        return self.statuses.get(self.pulls[number]["head"]["sha"])

    # The server.

    def answer(self, method, target, headers, body):
        line = f"{method} {target}"
        self.requests.append(line)
        for interruption in self.interruptions:
            if re.search(interruption[0], line):
                self.interruptions.remove(interruption)
                return interruption[1](lambda: self._route(method, target, headers, body))
        return self._route(method, target, headers, body)

    def _route(self, method, target, headers, body):
        scheme, _, token = headers.get("Authorization", "").partition(" ")
        if scheme == "basic":
            token = base64.b64decode(token).decode().removeprefix("x-access-token:")
        if token not in self.tokens:
            raise HttpError(401, "Bad credentials")

        def needs(scope, write=method != "GET"):
            if self.tokens[token].get(scope) not in ("write", *["read"] * (not write)):
                raise HttpError(403, "Resource not accessible by integration")

        url = urlsplit(target)
        if url.path == "/identity":
            needs("id-token", write=True)
            return 200, {"value": IDENTITY}, {}
        if url.path.startswith(f"/{NAME}.git/"):
            needs("contents", write="receive-pack" in target)
            return self._git(method, url, headers, body)
        steps = [unquote(step) for step in url.path.removeprefix(f"/api/repos/{NAME}").split("/")]
        query = dict(parse_qsl(url.query))
        if url.path == "/api/graphql":
            needs("issues", write=False)
            return 200, self.issues.graphql(**json.loads(body)), {}
        if steps[1:2] in (["pulls"], ["issues"], ["statuses"]):
            needs(self._scope_for(steps[1:]))
        if steps[1:3] == ["pages", "deployments"]:
            needs("pages")
        result = self._rest(method, steps[1:], query, json.loads(body or "{}"))
        if not isinstance(result, list):
            return {"POST": 201, "DELETE": 204}.get(method, 200), result, {}
        page = int(query.get("page", 1))
        more = f'<{self.url}{url.path}?{urlencode(query | {"page": page + 1})}>; rel="next"'
        links = {"Link": more} if len(result) > page * PAGE_SIZE else {}
        return 200, result[(page - 1) * PAGE_SIZE : page * PAGE_SIZE], links

    def _scope_for(self, steps):
        """Issues and pull requests share their paths for comments, but not their permission."""
        match steps:
            case ["statuses", *_]:
                return "statuses"
            case ["issues"]:
                return "issues"
            case ["issues", number, *_] if number.isdigit() and int(number) not in self.pulls:
                return "issues"
        return "pull-requests"

    def _rest(self, method, steps, query, body):
        if len(body.get("body", "")) > 65_536 or len(body.get("description", "")) > 140:
            raise HttpError(422, "Validation Failed")
        match [method, *steps]:
            case ["GET"]:
                return self.settings
            case ["GET", "api", "users", login] if login in self.accounts:
                return {"login": login, "id": self.accounts[login]}
            case ["GET", "api", "user"]:
                raise HttpError(403, "Resource not accessible by integration")
            case ["GET", "api", "user", id] if int(id) in self.accounts.values():
                logins = [login for login, own in self.accounts.items() if own == int(id)]
                return self.user(logins[-1])
            case ["GET", "branches", "main"]:
                return {"protection": {"enabled": self.protection is not None}}
            case ["GET", "branches", "main", "protection"] if self.protection:
                return self.protection
            case ["GET", "actions", "secrets"] if self.secrets is not None:
                return {"secrets": [{"name": name} for name in self.secrets]}
            case ["POST", "pages", "deployments", commit, "cancel"]:
                self.cancelled.append(commit)
                return b""
            case ["GET", "issues"]:
                return self.issues.opened_by(query["creator"])
            case ["POST", "issues"]:
                return {"number": self.issues.open(BOT, body["body"], body["title"])}
            case ["PATCH", "issues", number]:
                self.issues.find(int(number)).update(body)
                return body
            case ["GET", "pages"] if self.settings["has_pages"]:
                return self.pages
            case ["POST", "pages", "deployments"] if self.settings["has_pages"]:
                return self._deploy(**body)
            case ["GET", "pages", "deployments", commit] if commit in self.deployments:
                return {"status": self.progress.pop(0) if self.progress[1:] else self.progress[0]}
            case ["GET", "rules", "branches", "main"]:
                return [{"type": rule} for rule in self.rules]
            case ["GET", "actions", "workflows"]:
                return {"total_count": len(self.workflows), "workflows": self.workflows}
            case ["GET", "activity"] if query["ref"] == "refs/heads/main":
                return self._activity()
            case ["GET", "pulls"]:
                return self._list_pulls(query)
            case ["GET", "pulls", number, "files"]:
                return self.pulls[int(number)]["_files"]
            case ["GET", "issues", "comments"]:
                return [
                    each for each in self.comments.values() if each["updated_at"] >= query["since"]
                ]
            case ["GET", "issues", number, "comments"]:
                self.pulls.get(int(number)) or self.issues.find(int(number))
                return self.comments_on(number)
            case ["POST", "issues", number, "comments"]:
                self.pulls.get(int(number)) or self.issues.find(int(number))
                return self.add_comment(int(number), body["body"])
            case ["PATCH", "issues", "comments", number]:
                self.comments[int(number)] |= {"body": body["body"], "updated_at": now()}
                return self.comments[int(number)]
            case ["DELETE", "issues", "comments", number]:
                del self.comments[int(number)]
                return b""
            case ["POST", "statuses", commit]:
                self.statuses[commit] = body["state"]
                return body
        raise HttpError(404, "Not Found")

    def _activity(self):
        """Return the pushes from the bare repository's reflog, whose times no pusher can set."""
        rows = (self.bare.path / "logs/refs/heads/main").read_text().splitlines()
        return [
            {
                "before": before,
                "after": after,
                "timestamp": f"{datetime.fromtimestamp(int(time), UTC):%Y-%m-%dT%H:%M:%SZ}",
            }
            for before, after, *_, time, _ in (row.split("\t")[0].split() for row in rows[::-1])
        ]

    def _deploy(self, artifact_id, pages_build_version, oidc_token):
        """Users report that the version must be a commit, and that only its first site counts."""
        commit = pages_build_version
        if oidc_token != IDENTITY or commit not in self.bare.git("rev-list", "--all").split():
            raise HttpError(404, "Not Found")
        if commit not in self.deployments:
            self.site = self.deployments[commit] = self.artifacts[artifact_id]
        return {"id": commit, "page_url": SITE}

    def _list_pulls(self, query):
        merged = self.bare.git("rev-list", "main")
        for pull in self.pulls.values():
            if pull["state"] == "open" and pull["head"]["sha"] in merged:
                pull |= {"state": "closed", "merged_at": now(), "updated_at": now()}
        key = {"created": "number", "updated": "updated_at"}[query.get("sort", "created")]
        pulls = sorted(self.pulls.values(), key=lambda pull: pull[key])
        return [
            public_fields(pull)
            for pull in (pulls if query.get("direction") == "asc" else pulls[::-1])
            if pull["state"] == query.get("state", "open")
            if pull["base"]["ref"] == query.get("base", pull["base"]["ref"])
        ]

    def _git(self, method, url, headers, body):
        cgi = {
            "GIT_PROJECT_ROOT": str(self.folder),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": headers.get("Git-Protocol", ""),
            "REMOTE_USER": "x-access-token",
            "REQUEST_METHOD": method,
            "PATH_INFO": url.path,
            "QUERY_STRING": url.query,
            "CONTENT_TYPE": headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": headers.get("Content-Encoding", ""),
        }
        done = subprocess.run(
            ["git", "http-backend"], input=body, env=os.environ | cgi, capture_output=True
        )
        head, _, content = done.stdout.partition(b"\r\n\r\n")
        return 200, content, dict(line.split(": ", 1) for line in head.decode().splitlines())


def public_fields(pull):
    """Return a pull request as the API shows it, without the keys that only this fake uses."""
    return {key: value for key, value in pull.items() if not key.startswith("_")}


def _handler(github):
    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            try:
                reply = github.answer(self.command, self.path, self.headers, body)
            except HttpError as refused:
                reply = refused.reply
            if reply is None:  # The connection is dropped.
                return
            status, content, headers = reply
            content = content if isinstance(content, bytes) else json.dumps(content).encode()
            self.send_response(status)
            for name, value in {**headers, "Content-Length": len(content)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = do_PATCH = do_DELETE = answer

        def log_message(self, *_):
            pass

    return Handler
