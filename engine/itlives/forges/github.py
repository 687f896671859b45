"""A repository on GitHub."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from itlives.admin.check.verdict import Actor
from itlives.admin.moves.issue_text import is_move_title
from itlives.forges.api import Api, ForgeError
from itlives.forges.forge import NOBODY, Comment, Forge, Issue
from itlives.history.forge_address import GITHUB_HOST, ForgeAddress, host_of
from itlives.history.updates import BranchUpdate

_WORKFLOW_LOGIN = "github-actions[bot]"
_HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2026-03-10"}

# Only GraphQL says who edited an issue. It also reads 50 issues in one request, so that a flood of
# them can't use up the hourly limit.
_OPEN_ISSUES = """
query ($owner: String!, $name: String!, $cursor: String) {
  repository(owner: $owner, name: $name) {
    issues(states: OPEN, first: 50, after: $cursor) {
      pageInfo { hasNextPage endCursor }
      nodes {
        number title body createdAt lastEditedAt
        author { ...account }
        editor { ...account }
        userContentEdits(first: 100) { totalCount nodes { editor { ...account } } }
        comments(last: 30) { nodes { fullDatabaseId body lastEditedAt author { ...account } } }
      }
    }
  }
}
fragment account on Actor {
  __typename login
  ... on User { databaseId }
  ... on Bot { databaseId }
}
"""


class GitHub(Forge):
    def __init__(self, address: ForgeAddress, token: str | None, api_url: str | None) -> None:
        is_public = host_of(address.url) == GITHUB_HOST
        root = api_url or ("https://api.github.com" if is_public else f"{address.server}/api/v3")
        super().__init__(address, Api("GitHub", root, token, _HEADERS), token)
        self._graphql = Api("GitHub", root.removesuffix("/v3"), token, {})

    def _login_without_profile(self, error: ForgeError) -> str:
        return _WORKFLOW_LOGIN  # A person's token can always read its own account.

    def sync_logins(self) -> set[str]:
        return {_WORKFLOW_LOGIN}

    def login_of(self, account_id: str) -> str | None:
        user = self.api.find(f"/user/{account_id}")
        return str(user["login"]) if user else None

    def open_move_issues(self) -> list[Issue]:
        if self.token is None:
            raise ForgeError("GitHub shows who edited an issue only to a token. Set GH_TOKEN.")
        owner, name = self.address.name.split("/")
        variables, issues = {"owner": owner, "name": name, "cursor": None}, list[Issue]()
        while True:
            page = self._graphql.query(_OPEN_ISSUES, variables)["repository"]["issues"]
            nodes = filter(None, page["nodes"])
            issues += (_read_issue(node) for node in nodes if is_move_title(node["title"]))
            if not page["pageInfo"]["hasNextPage"]:
                return sorted(issues, key=lambda issue: issue.number)
            variables["cursor"] = page["pageInfo"]["endCursor"]

    def issues_by(self, login: str) -> dict[int, str]:
        items = self.api.get_all(f"{self.path}/issues", state="all", creator=login)
        return {item["number"]: item["body"] or "" for item in items if "pull_request" not in item}

    def _list_pulls(self, state: str) -> Iterator[Any]:
        return self.api.get_all(f"{self.path}/pulls", state=state, sort="updated", direction="desc")

    def _base_of(self, item: Any) -> str:
        return str(item["base"]["sha"])

    def mark_merged(self, number: int, landing: str) -> None:
        """GitHub notices the pushed merge by itself."""

    def updates(self, branch: str) -> Iterator[BranchUpdate]:
        for item in self.api.get_all(f"{self.path}/activity", ref=f"refs/heads/{branch}"):
            time = datetime.fromisoformat(item["timestamp"]).timestamp()
            yield BranchUpdate(item["before"], item["after"], time)


def _read_issue(node: Any) -> Issue:
    number, author = node["number"], _read_account(node["author"])
    edits = node["userContentEdits"] or {"totalCount": 0, "nodes": []}
    editors = {_read_account(edit and edit["editor"]) for edit in edits["nodes"]}
    if node["lastEditedAt"]:
        editors.add(_read_account(node["editor"]))
    comments = [
        Comment(
            int(comment["fullDatabaseId"]),
            number,
            _read_account(comment["author"]),
            comment["body"],
            is_edited=comment["lastEditedAt"] is not None,
        )
        for comment in node["comments"]["nodes"]
    ]
    return Issue(
        number,
        author,
        node["body"],
        datetime.fromisoformat(node["createdAt"]),
        comments,
        revision=f"{edits['totalCount']} {node['lastEditedAt']}",
        is_edited_by_others=bool(editors - {author}),
    )


def _read_account(account: Any) -> Actor:
    if not account or "databaseId" not in account:
        return NOBODY
    # Unlike the REST API, GraphQL leaves "[bot]" off a bot's login.
    suffix = "[bot]" if account["__typename"] == "Bot" else ""
    return Actor(f"{account['login']}{suffix}".lower(), str(account["databaseId"]))
