"""Reading and writing the pull requests, comments and statuses of a repository on GitHub."""

import os
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple, Self
from urllib.parse import quote

from itlives.admin.check.verdict import Actor
from itlives.forges.api import Api
from itlives.history.github_address import GitHubAddress
from itlives.history.updates import BranchUpdate

_WORKFLOW_LOGIN = "github-actions[bot]"


class Pull(NamedTuple):
    """A pull request, as GitHub describes it."""

    number: int
    actor: Actor
    head: str
    draft: bool
    base: str
    """The tip of the game's branch when the pull request was last updated."""
    opened: datetime

    @classmethod
    def read(cls, item: Any) -> Self:
        """Parse GitHub's JSON for a pull request."""
        user = item["user"] or {"login": "ghost", "id": 0}  # A deleted account has no user.
        actor, head = Actor(user["login"].lower(), str(user["id"])), item["head"]["sha"]
        draft, base = bool(item.get("draft")), item["base"]["sha"]
        opened = datetime.fromisoformat(item["created_at"])
        return cls(item["number"], actor, head, draft, base, opened)


class Comment(NamedTuple):
    id: int
    body: str


class GitHub:
    """One repository on GitHub. The token comes from GITHUB_TOKEN or GH_TOKEN."""

    def __init__(self, address: GitHubAddress) -> None:
        token = os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN")
        self.api = Api(os.environ.get("GITHUB_API_URL") or "https://api.github.com", token)
        self.path = f"/repos/{address}"

    def open_pulls(self, branch: str) -> list[Pull]:
        """Return the open pull requests into `branch`, oldest first."""
        query = {"state": "open", "base": branch, "sort": "created", "direction": "asc"}
        return sorted({Pull.read(item) for item in self.api.get_all(f"{self.path}/pulls", **query)})

    def merged_pulls(self, branch: str, since: datetime) -> list[Pull]:
        """Return the pull requests merged into `branch` since that time, oldest first."""
        query = {"state": "closed", "base": branch, "sort": "updated", "direction": "desc"}
        pulls = set()
        for item in self.api.get_all(f"{self.path}/pulls", **query):
            if datetime.fromisoformat(item["updated_at"]) < since:
                break
            if item["merged_at"] and datetime.fromisoformat(item["merged_at"]) >= since:
                pulls.add(Pull.read(item))
        return sorted(pulls)

    def files(self, number: int) -> dict[str, str]:
        """Return the object id of each file that a pull request adds or edits, by path."""
        items = self.api.get_all(f"{self.path}/pulls/{number}/files")
        return {item["filename"]: item["sha"] for item in items if item["status"] != "removed"}

    def updates(self, branch: str) -> Iterator[BranchUpdate]:
        """Yield the pushes and merges to `branch`, newest first, timed by GitHub's own clock."""
        for item in self.api.get_all(f"{self.path}/activity", ref=f"refs/heads/{branch}"):
            time = datetime.fromisoformat(item["timestamp"]).timestamp()
            yield BranchUpdate(item["before"], item["after"], time)

    def account_id(self, login: str) -> str | None:
        """Return the id of the account that has this login now, if there is one."""
        user = self.api.find(f"/users/{quote(login)}")
        return str(user["id"]) if user else None

    def pulls_with_comment(self, marker: str, since: datetime) -> set[int]:
        """Return the numbers of the pull requests whose recent workflow comments have `marker`."""
        items = self.api.get_all(
            f"{self.path}/issues/comments", since=f"{since:%Y-%m-%dT%H:%M:%SZ}"
        )
        return {int(item["issue_url"].rpartition("/")[2]) for item in _own_comments(items, marker)}

    def comments(self, number: int, marker: str) -> list[Comment]:
        """Return the workflows' comments on a pull request that start with `marker`."""
        items = self.api.get_all(f"{self.path}/issues/{number}/comments")
        return [Comment(item["id"], item["body"]) for item in _own_comments(items, marker)]

    def replace_comments(self, number: int, old: list[Comment], body: str) -> None:
        """Leave one comment in place of the `old` ones. There are several if two runs raced."""
        if not old:
            self.api.write("POST", f"{self.path}/issues/{number}/comments", {"body": body})
        elif not is_current(old[:1], body):
            self.api.write("PATCH", f"{self.path}/issues/comments/{old[0].id}", {"body": body})
        for duplicate in old[1:]:
            self.api.write("DELETE", f"{self.path}/issues/comments/{duplicate.id}")

    def set_status(self, commit: str, passed: bool, description: str) -> None:
        state = "success" if passed else "failure"
        status = {"state": state, "context": "itlives/verdict", "description": description}
        self.api.write("POST", f"{self.path}/statuses/{commit}", status)


def is_current(comments: list[Comment], body: str) -> bool:
    """Return whether there is exactly one comment, and it says `body`."""
    return [comment.body.strip() for comment in comments] == [body.strip()]


def _own_comments(items: Iterator[Any], marker: str) -> Iterator[Any]:
    """Yield the comments that start with `marker`. Anyone can copy that, so check the author."""
    for item in items:
        author = item["user"] and item["user"]["login"]
        if author == _WORKFLOW_LOGIN and (item.get("body") or "").startswith(marker):
            yield item
