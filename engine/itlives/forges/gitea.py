"""A repository on Gitea, or on Forgejo, which has the same API."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from itlives.admin.moves.issue_text import is_move_title
from itlives.forges.api import Api, ForgeError, NotFoundError
from itlives.forges.forge import Forge, Issue, read_author
from itlives.history.forge_address import ForgeAddress
from itlives.history.updates import BranchUpdate

_MAX_ACTIVITIES = 200
_TIME_TO_CREATE = timedelta(seconds=1)
"""Gitea writes a new issue in several steps, so its two times may differ by this much."""


class Gitea(Forge):
    def __init__(self, address: ForgeAddress, token: str | None, api_url: str | None) -> None:
        title, root = address.kind.title, api_url or f"{address.server}/api/v1"
        api = Api(title, root, token, {}, page_size={"limit": "50"}, spaces_writes=False)
        super().__init__(address, api, token)
        self._web = Api(title, address.url, token, {})

    def _login_without_profile(self, error: ForgeError) -> str:
        raise ForgeError(f'{error} The token needs the scope "read:user".', error.status)

    def sync_logins(self) -> set[str]:
        """Return the accounts that may push. Only an admin's token is told who the others are."""
        logins = {"gitea-actions"}
        if self.api.get(self.path)["permissions"]["admin"]:
            for user in self.api.get(f"{self.path}/assignees"):
                rights = self.api.get(f"{self.path}/collaborators/{user['login']}/permission")
                if rights["permission"] in ("write", "admin", "owner"):
                    logins.add(user["login"].lower())
        return logins

    def login_of(self, account_id: str) -> str | None:
        users = self.api.get(f"/users/search?uid={account_id}")["data"]
        return next((user["login"] for user in users if str(user["id"]) == account_id), None)

    def open_move_issues(self) -> list[Issue]:
        issues = {}
        for item in list(self._list("issues", type="issues", state="open")):
            if is_move_title(item["title"]):
                with suppress(NotFoundError):  # It has been deleted since it was listed.
                    issues[item["number"]] = self._read_issue(item)
        return [issues[number] for number in sorted(issues)]

    def issues_by(self, login: str) -> dict[int, str]:
        items = self._list("issues", type="issues", state="all", created_by=login)
        return {item["number"]: item["body"] for item in items if read_author(item).login == login}

    def _list(self, kind: str, **query: str) -> Iterator[Any]:
        """Yield issues or pulls. Gitea answers 404 if they are off, or the repository is new."""
        try:
            yield from self.api.get_all(f"{self.path}/{kind}", **query)
        except NotFoundError:
            self.api.get(self.path)  # This raises if the whole repository is missing.

    def _read_issue(self, item: Any) -> Issue:
        """Read the edits last, so that they cover the body and the comments that were read."""
        number, opened = item["number"], datetime.fromisoformat(item["created_at"])
        comments = self.comments(number) if item["comments"] else []
        issue = Issue(number, read_author(item), item["body"], opened, comments, "", False)
        if (edited := self._find_edited(number)) is None:
            is_untouched = datetime.fromisoformat(item["updated_at"]) - opened <= _TIME_TO_CREATE
            return issue._replace(is_edited_by_others=False if is_untouched else None)
        issue = issue._replace(
            comments=[comment._replace(is_edited=comment.id in edited) for comment in comments]
        )
        if 0 not in edited:
            return issue
        versions = self._web.get(f"/issues/{number}/content-history/list?comment_id=0")["results"]
        # Each `name` is HTML: a writer's picture and name, and then the time. The first version is
        # the author's, so a second writer is someone else.
        writers = {version["name"].partition("</strong>")[0] for version in versions}
        latest = max(version["value"] for version in versions)
        return issue._replace(revision=str(latest), is_edited_by_others=len(writers) > 1)

    def _find_edited(self, number: int) -> set[int] | None:
        """Return the ids of an issue's edited comments, with 0 for its body.

        The API says nothing about edits, so this asks what the issue's web page asks. That ignores
        the token, so the result is None if the repository is not public.
        """
        try:
            overview = self._web.get(f"/issues/{number}/content-history/overview")
        except ForgeError as error:
            if error.is_temporary:
                raise
            return None
        return set(map(int, overview["editedHistoryCountMap"] or ()))

    def _list_pulls(self, state: str) -> Iterator[Any]:
        return self._list("pulls", state=state, sort="recentupdate")

    def _base_of(self, item: Any) -> str:
        return str(item["merge_base"])  # Gitea's base.sha is always the branch's present tip.

    def mark_merged(self, number: int, landing: str) -> None:
        """Mark it as merged by hand if the repository's settings allow that, or else close it."""
        request = {"Do": "manually-merged", "MergeCommitID": landing}
        try:
            self.api.write("POST", f"{self.path}/pulls/{number}/merge", request)
        except ForgeError as error:
            if error.is_temporary:
                raise
            self.close(number)

    def updates(self, branch: str) -> Iterator[BranchUpdate]:
        for item in islice(self.api.get_all(f"{self.path}/activities/feeds"), _MAX_ACTIVITIES):
            is_push = (item["op_type"], item["ref_name"]) == ("commit_repo", f"refs/heads/{branch}")
            compare_url = json.loads(item["content"] or "{}").get("CompareURL") if is_push else None
            if compare_url:
                before, _, after = compare_url.rpartition("/")[2].partition("...")
                yield BranchUpdate(
                    before, after, datetime.fromisoformat(item["created"]).timestamp()
                )
