"""One repository's pull requests, comments and statuses."""

import os
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple, Self
from urllib.parse import quote

from itlives.check.verdict import Actor
from itlives.forge.address import Address
from itlives.forge.api import Api
from itlives.history.updates import Update

_OWN_LOGIN = "github-actions[bot]"


class Pull(NamedTuple):
    number: int
    actor: Actor
    head: str
    draft: bool
    base: str
    """The game's tip, as the pull request last saw it."""
    opened: datetime

    @classmethod
    def read(cls, item: Any) -> Self:
        user = item["user"] or {"login": "ghost", "id": 0}
        actor, head = Actor(user["login"].lower(), str(user["id"])), item["head"]["sha"]
        draft, base = bool(item.get("draft")), item["base"]["sha"]
        opened = datetime.fromisoformat(item["created_at"])
        return cls(item["number"], actor, head, draft, base, opened)


class Comment(NamedTuple):
    id: int
    body: str


class GitHub:
    def __init__(self, address: Address) -> None:
        token = os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN")
        self.api = Api(os.environ.get("GITHUB_API_URL") or "https://api.github.com", token)
        self.path = f"/repos/{address}"

    def open_pulls(self, branch: str) -> list[Pull]:
        """Oldest first."""
        query = {"state": "open", "base": branch, "sort": "created", "direction": "asc"}
        return sorted({Pull.read(item) for item in self.api.every(f"{self.path}/pulls", **query)})

    def merged_pulls(self, branch: str, since: datetime) -> list[Pull]:
        query = {"state": "closed", "base": branch, "sort": "updated", "direction": "desc"}
        found = set()
        for item in self.api.every(f"{self.path}/pulls", **query):
            if datetime.fromisoformat(item["updated_at"]) < since:
                break
            if item["merged_at"] and datetime.fromisoformat(item["merged_at"]) >= since:
                found.add(Pull.read(item))
        return sorted(found)

    def files(self, number: int) -> dict[str, str]:
        """The object id of each file that a pull request leaves changed."""
        items = self.api.every(f"{self.path}/pulls/{number}/files")
        return {item["filename"]: item["sha"] for item in items if item["status"] != "removed"}

    def updates(self, branch: str) -> Iterator[Update]:
        """Its pushes and merges, newest first, by GitHub's own clock."""
        for each in self.api.every(f"{self.path}/activity", ref=f"refs/heads/{branch}"):
            time = datetime.fromisoformat(each["timestamp"]).timestamp()
            yield Update(each["before"], each["after"], time)

    def account(self, login: str) -> str | None:
        user = self.api.find(f"/users/{quote(login)}")
        return str(user["id"]) if user else None

    def commented(self, marker: str, since: datetime) -> set[int]:
        """The pull requests that have a comment of ours with this marker."""
        items = self.api.every(f"{self.path}/issues/comments", since=f"{since:%Y-%m-%dT%H:%M:%SZ}")
        return {int(item["issue_url"].rpartition("/")[2]) for item in _ours(items, marker)}

    def comments(self, number: int, marker: str) -> list[Comment]:
        items = self.api.every(f"{self.path}/issues/{number}/comments")
        return [Comment(item["id"], item["body"]) for item in _ours(items, marker)]

    def put_comment(self, number: int, old: list[Comment], body: str) -> None:
        """Leave one comment in place of the `old`. There are two only if two runs raced."""
        if not old:
            self.api.write("POST", f"{self.path}/issues/{number}/comments", {"body": body})
        elif not is_current(old[:1], body):
            self.api.write("PATCH", f"{self.path}/issues/comments/{old[0].id}", {"body": body})
        for double in old[1:]:
            self.api.write("DELETE", f"{self.path}/issues/comments/{double.id}")

    def set_status(self, commit: str, passed: bool, description: str) -> None:
        state = "success" if passed else "failure"
        status = {"state": state, "context": "itlives/verdict", "description": description}
        self.api.write("POST", f"{self.path}/statuses/{commit}", status)


def is_current(comments: list[Comment], body: str) -> bool:
    return [comment.body.strip() for comment in comments] == [body.strip()]


def _ours(items: Iterator[Any], marker: str) -> Iterator[Any]:
    """Anyone can copy a marker, so the author counts too."""
    for item in items:
        author = item["user"] and item["user"]["login"]
        if author == _OWN_LOGIN and (item.get("body") or "").startswith(marker):
            yield item
