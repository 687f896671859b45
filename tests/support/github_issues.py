"""The issues of the fake GitHub, and the one GraphQL query that reads them."""

from datetime import UTC, datetime

PAGE_SIZE = 10


def now():
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"


class HttpError(Exception):
    def __init__(self, status, message, headers=None):
        self.reply = (status, {"message": message, "status": str(status)}, headers or {})


class Issues(dict):
    """The issues by number."""

    def __init__(self, github):
        self._github = github

    def open(self, user, body, title="Move"):
        """Open an issue as a login or a user's JSON, and return its number."""
        number = next(self._github.numbers)
        user = self._github.user(user) if isinstance(user, str) else user
        self[number] = {"number": number, "user": user, "title": title, "body": body}
        self[number] |= {"state": "open", "created_at": now(), "editors": []}
        return number

    def edit(self, number, login, body):
        self[number]["body"] = body
        self[number]["editors"].append(self._github.user(login))

    def say(self, number, login, text):
        return self._github.add_comment(number, text, self._github.user(login))

    def find(self, number):
        if number not in self:
            raise HttpError(410, "This issue was deleted")
        return self[number]

    def opened_by(self, login):
        return [issue for issue in self.values() if issue["user"]["login"] == login]

    def news_for(self, login):
        """Return the messages in a player's thread."""
        threads = [issue for issue in self.values() if issue["title"] == f"News for {login}"]
        assert len(threads) <= 1
        return [
            text.replace("&#8203;", "")
            for thread in threads
            for text in (thread["body"], *self._github.bot_comments(thread["number"]))
        ]

    def graphql(self, query, variables):
        assert "issues(states: OPEN" in query
        start = int(variables["cursor"] or 0)
        issues = [issue for issue in self.values() if issue["state"] == "open"]
        page_info = {"hasNextPage": len(issues) > start + PAGE_SIZE}
        page_info["endCursor"] = str(start + PAGE_SIZE)
        nodes = [self._node(issue) for issue in issues[start : start + PAGE_SIZE]]
        return {"data": {"repository": {"issues": {"pageInfo": page_info, "nodes": nodes}}}}

    def _node(self, issue):
        editors = issue["editors"]
        # Once there is an edit, GitHub lists the first version too.
        versions = [{"editor": _account(user)} for user in editors and [issue["user"], *editors]]
        comments = [
            {"fullDatabaseId": str(each["id"]), "body": each["body"]}
            | {"author": _account(each["user"]), "lastEditedAt": each.get("edited_at")}
            for each in self._github.comments_on(issue["number"])[-30:]
        ]
        return {key: issue[key] for key in ("number", "title", "body")} | {
            "createdAt": issue["created_at"],
            "lastEditedAt": issue["created_at"] if editors else None,
            "author": _account(issue["user"]),
            "editor": _account(editors[-1]) if editors else None,
            "userContentEdits": {"totalCount": len(versions), "nodes": versions[::-1]},
            "comments": {"nodes": comments},
        }


def _account(user):
    login = user["login"].removesuffix("[bot]")
    return {"__typename": user.get("type", "User"), "login": login, "databaseId": user["id"]}
