"""Requests to a forge that follow its advice on paging, rate limits and retries."""

import time
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import requests

from itlives.ledger.errors import CommandError
from itlives.rules.words import safe_line

_MAX_ATTEMPTS = 4
_TIMEOUT = 30  # seconds
_MAX_WAIT = 120  # seconds. Rather than wait longer, give up and let the next run catch up.
_WRITES_WITHOUT_PAUSE = 10
_ADVICE_BY_STATUS = {
    401: "The token is missing or wrong, or it has expired.",
    403: "The token lacks a permission or a scope.",
    404: "It is not there, or the token may not see it.",
    410: "It has been deleted, or issues are turned off.",
}


class ForgeError(CommandError):
    """A request failed. `status` is the HTTP status, if there was a reply."""

    def __init__(self, message: str, status: int | None = None, is_temporary: bool = False) -> None:
        super().__init__(safe_line(message))
        self.status = status
        self.is_temporary = is_temporary
        """Whether the forge is down or has a rate limit, so that the request may work later."""


class NotFoundError(ForgeError):
    """The thing that was asked for does not exist, or no longer does."""


class Api:
    """A JSON API at the URL `root`. Every method raises `ForgeError` if it fails.

    `title` names the forge in messages. `page_size` is the query that asks for the longest pages.
    With `spaces_writes`, each write after the first few waits a second, as GitHub asks.
    """

    def __init__(
        self,
        title: str,
        root: str,
        token: str | None,
        headers: Mapping[str, str],
        page_size: Mapping[str, str] = {"per_page": "100"},
        spaces_writes: bool = True,
    ) -> None:
        self._title, self._root = title, root.rstrip("/")
        self._page_size, self._spaces_writes = page_size, spaces_writes
        self._writes = 0
        self._outage: ForgeError | None = None
        self._session = requests.Session()
        self._session.headers.update(headers)

        def add_token(request: requests.PreparedRequest) -> requests.PreparedRequest:
            if token:
                request.headers["Authorization"] = f"Bearer {token}"
            return request

        self._session.auth = add_token  # ~/.netrc would override a plain header.

    def get(self, path: str) -> Any:
        return self._parse(self._request("GET", path))

    def find(self, path: str) -> Any:
        """Like `get`, but return None if it is not found."""
        try:
            return self.get(path)
        except NotFoundError:
            return None

    def get_all(self, path: str, **query: str) -> Iterator[Any]:
        """Yield the items of a paged list. Each page is requested only when it is needed."""
        query |= self._page_size
        count, page = 0, 1
        while True:
            reply = self._request("GET", path, query)
            items = self._parse(reply) or []
            yield from items
            count, page = count + len(items), page + 1
            if link := reply.links.get("next", {}).get("url"):
                # Only the query is used, so that no link can lead the token to another server.
                query |= parse_qsl(urlsplit(link).query)
            elif items and count < int(reply.headers.get("x-total-count", 0)):
                query["page"] = str(page)  # Some of Gitea's lists have a total but no links.
            else:
                return

    def query(self, graphql: str, variables: Mapping[str, object]) -> Any:
        """Send a GraphQL query, and return its data."""
        body = {"query": graphql, "variables": variables}
        answer = self._parse(self._request("POST", "/graphql", body=body, can_repeat=True))
        if errors := answer.get("errors"):
            raise ForgeError(f'{self._title} refused a query: "{errors[0].get("message")}"')
        return answer["data"]

    def write(self, method: str, path: str, body: Mapping[str, object] | None = None) -> Any:
        """Send a request that changes something."""
        self._writes += 1
        if self._spaces_writes and self._writes > _WRITES_WITHOUT_PAUSE and not self._outage:
            time.sleep(1)
        reply = self._request(method, path, body=body, can_repeat=method != "POST")
        return self._parse(reply) if reply.content else None

    def _request(
        self,
        method: str,
        path: str,
        query: Mapping[str, str] | None = None,
        body: Any = None,
        can_repeat: bool = True,
    ) -> requests.Response:
        """Send a request, and retry after a rate limit, a server error or a lost connection.

        Unless it `can_repeat` safely, it is retried only after a rate limit. Once retrying has not
        helped, all later requests fail at once, so that a run with many of them ends soon.
        """
        if self._outage:
            raise self._outage
        request, url = f"{method} {path}", self._root + path
        for attempt in range(_MAX_ATTEMPTS):
            backoff = 2.0**attempt - 1 if can_repeat else None
            try:
                reply = self._session.request(method, url, query, json=body, timeout=_TIMEOUT)
            except requests.RequestException as error:
                wait, cause = backoff, type(error).__name__
                text = f"{self._title} did not answer {request} ({cause}). Try again later."
                failure = ForgeError(text, is_temporary=True)
            else:
                if reply.ok and reply.request.method != method:
                    # After a redirect, `requests` turns a POST into a GET, which writes nothing.
                    raise ForgeError('The repository has moved. Run "itlives doctor".')
                if reply.ok:
                    return reply
                limit_wait = _rate_limit_wait(reply, attempt)
                wait = backoff if reply.status_code >= 500 else limit_wait
                failure = self._error_from(request, reply, limit_wait is not None)
            if wait is None:
                raise failure
            if wait > _MAX_WAIT or attempt + 1 == _MAX_ATTEMPTS:
                break
            time.sleep(wait)
        if failure.status != 500:  # That status can be about this one request.
            self._outage = failure
        raise failure

    def _error_from(self, request: str, reply: requests.Response, is_limit: bool) -> ForgeError:
        try:
            message = str(reply.json()["message"])[:300].rstrip(".")
        except (ValueError, KeyError, TypeError):
            message = reply.reason
        status = reply.status_code
        is_temporary = is_limit or status >= 500
        fix = "Try again later." if is_temporary else _ADVICE_BY_STATUS.get(status, "")
        error_type = NotFoundError if status in (404, 410) else ForgeError
        text = f'{self._title} answered {request} with {status}, "{message}". {fix}'
        return error_type(text, status, is_temporary)

    def _parse(self, reply: requests.Response) -> Any:
        try:
            return reply.json()
        except ValueError:
            raise ForgeError(f"{self._title}'s answer was not JSON. Try again later.") from None


def _rate_limit_wait(reply: requests.Response, attempt: int) -> float | None:
    """Return the seconds to wait if the reply reports a rate limit, and otherwise None."""
    if reply.status_code not in (403, 429):
        return None
    after, reset = (reply.headers.get(name, "") for name in ("retry-after", "x-ratelimit-reset"))
    if after.isdecimal():
        return int(after)
    if reply.headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return max(0, int(reset) + 1 - time.time())
    return 60 * 2.0**attempt if reply.status_code == 429 or "rate limit" in reply.text else None
