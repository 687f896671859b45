"""What the engine needs from a forge. The parts that every forge's REST API shares are here."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote

from itlives.admin.check.verdict import Actor
from itlives.forges.api import Api, ForgeError, NotFoundError
from itlives.history.forge_address import ForgeAddress
from itlives.history.updates import BranchUpdate

NOBODY = Actor("ghost", "0")
"""Stands for the author of something whose account has been deleted."""

_COMMAND = re.compile(r"[\r\n]*+ {0,3}(/[^\r\n]*+)")


class Comment(NamedTuple):
    id: int
    number: int
    """The issue or pull request that it is on."""
    author: Actor
    body: str
    is_edited: bool

    @property
    def command(self) -> str | None:
        """The first line in lower case, if it starts with a slash. A reply by mail quotes more."""
        match = _COMMAND.match(self.body)
        return match[1].lower().rstrip().rstrip(".!") if match else None


class Issue(NamedTuple):
    """An open issue, with what is needed to tell whether its body is its author's."""

    number: int
    author: Actor
    body: str
    opened: datetime
    comments: Sequence[Comment]
    """The latest comments, oldest first."""
    revision: str
    """A text that changes with each edit of the body, if the forge shows its edits."""
    is_edited_by_others: bool | None
    """None if the forge does not say."""


class Pull(NamedTuple):
    number: int
    author: Actor
    head: str
    draft: bool
    base: str
    """A commit of the game's branch that is older than the pull request's merge."""
    opened: datetime


class Forge(ABC):
    """One repository on a forge. Every method raises `ForgeError` if its request fails."""

    def __init__(self, address: ForgeAddress, api: Api, token: str | None) -> None:
        self.address, self.api, self.token = address, api, token
        self.path = f"/repos/{address.name}"

    # Accounts

    @cached_property
    def own_account(self) -> Actor:
        """The account that the token belongs to."""
        try:
            return read_actor(self.api.get("/user"))
        except ForgeError as error:
            if error.status not in (403, 404):
                raise
            return Actor(self._login_without_profile(error))

    @abstractmethod
    def _login_without_profile(self, error: ForgeError) -> str:
        """Return the login of a token that may not read its own account, or raise."""

    @abstractmethod
    def sync_logins(self) -> set[str]:
        """Return the accounts other than the token's that may have run `sync`."""

    def account_id(self, login: str) -> str | None:
        """Return the id of the account that has this login now, if there is one."""
        user = self.api.find(f"/users/{quote(login)}")
        # Gitea redirects an old login to the renamed account.
        return str(user["id"]) if user and user["login"].lower() == login else None

    @abstractmethod
    def login_of(self, account_id: str) -> str | None:
        """Return the login that an account has now, if it still exists."""

    # Issues

    @abstractmethod
    def open_move_issues(self) -> list[Issue]:
        """Return the open issues whose title begins with "Move", oldest first."""

    @abstractmethod
    def issues_by(self, login: str) -> dict[int, str]:
        """Return the body of each issue that this account has opened, by its number."""

    def create_issue(self, title: str, body: str) -> int:
        """Open an issue, and return its number."""
        issue = self.api.write("POST", f"{self.path}/issues", {"title": title, "body": body})
        return int(issue["number"])

    def close(self, number: int) -> None:
        self.api.write("PATCH", f"{self.path}/issues/{number}", {"state": "closed"})

    # Pull requests

    @abstractmethod
    def _list_pulls(self, state: str) -> Iterator[Any]:
        """Yield the JSON of the open or the closed pull requests, last updated first."""

    @abstractmethod
    def _base_of(self, item: Any) -> str:
        """Return `Pull.base` from a pull request's JSON."""

    def read_pull(self, item: Any) -> Pull:
        head, opened = item["head"]["sha"], datetime.fromisoformat(item["created_at"])
        draft, base = bool(item.get("draft")), self._base_of(item)
        return Pull(item["number"], read_author(item), head, draft, base, opened)

    def open_pulls(self, branch: str) -> list[Pull]:
        """Return the open pull requests into `branch`, oldest first."""
        items = (item for item in self._list_pulls("open") if item["base"]["ref"] == branch)
        return sorted({item["number"]: self.read_pull(item) for item in items}.values())

    def merged_pulls(self, branch: str, since: datetime) -> list[Pull]:
        """Return the pull requests merged into `branch` since that time, oldest first."""
        pulls = set()
        for item in self._list_pulls("closed"):
            if datetime.fromisoformat(item["updated_at"]) < since:
                break
            is_recent = item["merged_at"] and datetime.fromisoformat(item["merged_at"]) >= since
            if is_recent and item["base"]["ref"] == branch:
                pulls.add(self.read_pull(item))
        return sorted(pulls)

    def changed_paths(self, number: int) -> list[str]:
        """Return the path of each file that a pull request changes."""
        return [item["filename"] for item in self.api.get_all(f"{self.path}/pulls/{number}/files")]

    @abstractmethod
    def mark_merged(self, number: int, landing: str) -> None:
        """Tell the forge that a pushed commit, `landing`, has merged this pull request."""

    def set_status(self, commit: str, passed: bool, description: str) -> None:
        state = "success" if passed else "failure"
        status = {"state": state, "context": "itlives/verdict", "description": description}
        self.api.write("POST", f"{self.path}/statuses/{commit}", status)

    # Comments

    def comments(self, number: int) -> list[Comment]:
        """Return the comments on an issue or a pull request, oldest first."""
        items = self.api.get_all(f"{self.path}/issues/{number}/comments")
        return sorted(map(_read_comment, items))

    def recent_comments(self, since: datetime) -> list[Comment]:
        """Return the comments in the whole repository that were written or edited since then."""
        items = self.api.get_all(
            f"{self.path}/issues/comments", since=f"{since:%Y-%m-%dT%H:%M:%SZ}"
        )
        return sorted(map(_read_comment, items))

    def add_comment(self, number: int, body: str) -> None:
        self.api.write("POST", f"{self.path}/issues/{number}/comments", {"body": body})

    def edit_comment(self, comment: Comment, body: str) -> None:
        self.api.write("PATCH", f"{self.path}/issues/comments/{comment.id}", {"body": body})

    def delete_comment(self, comment: Comment) -> None:
        with suppress(NotFoundError):
            self.api.write("DELETE", f"{self.path}/issues/comments/{comment.id}")

    # The branch

    @abstractmethod
    def updates(self, branch: str) -> Iterator[BranchUpdate]:
        """Yield the pushes and merges to `branch`, newest first, timed by the forge's own clock."""


def read_actor(user: Any) -> Actor:
    return Actor(user["login"].lower(), str(user["id"])) if user else NOBODY


def read_author(item: Any) -> Actor:
    """Return who wrote an issue, a pull request or a comment."""
    # Gitea shows whoever imported a repository as the author of everything in it.
    return NOBODY if item.get("original_author") else read_actor(item["user"])


def _read_comment(item: Any) -> Comment:
    number = int((item["issue_url"] or item["pull_request_url"]).rpartition("/")[2])
    is_edited = item["updated_at"] != item["created_at"]
    return Comment(item["id"], number, read_author(item), item.get("body") or "", is_edited)
