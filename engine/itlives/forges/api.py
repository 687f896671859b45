"""Requests to GitHub that follow its advice on paging, rate limits and retries."""

import time
from collections.abc import Iterator, Mapping
from typing import Any

import requests

from itlives.ledger.errors import CommandError
from itlives.rules.words import safe_line

_REST_HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2026-03-10"}
_MAX_ATTEMPTS = 4
_TIMEOUT = 30  # seconds
_MAX_WAIT = 120  # seconds. Rather than wait longer, give up and let the next run catch up.
_WRITES_WITHOUT_PAUSE = 10
_ADVICE_BY_STATUS = {
    401: "The token is wrong or has expired.",
    403: 'The token lacks a permission. See "permissions" in the workflow.',
    404: "It is not there, or the token may not see it.",
}


class ForgeError(CommandError):
    """A request failed. `status` is the HTTP status, if there was a reply."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(safe_line(message))
        self.status = status


class Api:
    """A JSON API at the URL `root`. Every method raises `ForgeError` if it fails."""

    def __init__(
        self, root: str, token: str | None, headers: Mapping[str, str] = _REST_HEADERS
    ) -> None:
        self._root = root.rstrip("/")
        self._writes = 0
        self._session = requests.Session()
        self._session.headers.update(headers)

        def add_token(request: requests.PreparedRequest) -> requests.PreparedRequest:
            if token:
                request.headers["Authorization"] = f"Bearer {token}"
            return request

        self._session.auth = add_token  # ~/.netrc would override a plain header.

    def get(self, path: str) -> Any:
        return _parse_json(self._request("GET", self._root + path))

    def find(self, path: str) -> Any:
        """Like `get`, but return None if GitHub answers 404."""
        try:
            return self.get(path)
        except ForgeError as error:
            if error.status != 404:
                raise
            return None

    def get_all(self, path: str, **query: str) -> Iterator[Any]:
        """Yield the items of a paged list. Each page is requested only when it is needed."""
        reply = self._request("GET", self._root + path, {**query, "per_page": "100"})
        yield from _parse_json(reply)
        while url := reply.links.get("next", {}).get("url"):
            if not url.startswith(f"{self._root}/"):
                raise ForgeError(f"GitHub's next page is at {url}, where the token may not go.")
            reply = self._request("GET", url)
            yield from _parse_json(reply)

    def write(self, method: str, path: str, body: Mapping[str, str | int] | None = None) -> Any:
        """Send a request that changes something. After the first few, each waits a second."""
        self._writes += 1
        if self._writes > _WRITES_WITHOUT_PAUSE:
            time.sleep(1)
        reply = self._request(method, self._root + path, body=body)
        return _parse_json(reply) if reply.content else None

    def _request(
        self,
        method: str,
        url: str,
        query: Mapping[str, str] | None = None,
        body: Mapping[str, str | int] | None = None,
    ) -> requests.Response:
        """Send a request, and retry after a rate limit, a server error or a lost connection.

        A POST is retried only after a rate limit. Otherwise it might take effect twice.
        """
        request = f"{method} {url.removeprefix(self._root)}"
        for attempt in range(_MAX_ATTEMPTS):
            backoff = None if method == "POST" else 2.0**attempt - 1
            try:
                reply = self._session.request(method, url, query, json=body, timeout=_TIMEOUT)
            except requests.RequestException as error:
                wait = backoff
                failure = ForgeError(f"GitHub did not answer {request} ({type(error).__name__}).")
            else:
                if reply.ok:
                    return reply
                limit_wait = _rate_limit_wait(reply, attempt)
                wait = backoff if reply.status_code >= 500 else limit_wait
                failure = _error_from(request, reply, limit_wait is not None)
            if wait is None or wait > _MAX_WAIT or attempt + 1 == _MAX_ATTEMPTS:
                break
            time.sleep(wait)
        raise failure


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


def _error_from(request: str, reply: requests.Response, is_rate_limit: bool) -> ForgeError:
    try:
        message = str(reply.json()["message"])[:200].rstrip(".")
    except (ValueError, KeyError, TypeError):
        message = reply.reason
    status = reply.status_code
    fix = (
        "Try again later." if is_rate_limit or status >= 500 else _ADVICE_BY_STATUS.get(status, "")
    )
    return ForgeError(f'GitHub answered {request} with {status}, "{message}". {fix}', status)


def _parse_json(reply: requests.Response) -> Any:
    try:
        return reply.json()
    except ValueError:
        raise ForgeError("GitHub's answer was not JSON. Try again later.") from None
