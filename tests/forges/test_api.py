"""Requests to GitHub: paging, rate limits, errors and deployments."""

import time
from functools import partial

import pytest

from itlives.forges import pages
from itlives.forges.api import Api, ForgeError
from itlives.forges.connecting import connect
from itlives.history.forge_address import ForgeAddress
from support.github import IDENTITY, NAME, SITE, GitHub

RULES = f"/repos/{NAME}/rules/branches/main"


@pytest.fixture
def github(tmp_path):
    github = GitHub(tmp_path)
    github.rules = list("abcde")
    yield github
    github.close()


@pytest.fixture
def waits(monkeypatch):
    """Stop the clock, and record sleeps instead. Short sleeps, which wait for a process, happen."""
    waits, sleep = [], time.sleep
    monkeypatch.setattr(time, "time", lambda: 1000)
    monkeypatch.setattr(time, "sleep", lambda span: (sleep if 0 < span < 1 else waits.append)(span))
    return waits


@pytest.fixture
def api(github, waits, monkeypatch):
    for name, value in (env := github.env({"statuses": "write"})).items():
        monkeypatch.setenv(name, value)
    return Api("GitHub", env["GITHUB_API_URL"], env["GITHUB_TOKEN"], {})


def rules(api):
    return "".join(rule["type"] for rule in api.get_all(RULES))


def test_pages_are_followed_only_as_far_as_needed(github, api):
    assert (rules(api), len(github.requests)) == ("abcde", 3)
    assert (next(api.get_all(RULES)), len(github.requests)) == ({"type": "a"}, 4)


def test_the_token_follows_no_link_away_from_the_api(github, api):
    link = {"Link": f'<{github.url}/elsewhere?page=3>; rel="next"'}
    github.interruptions.append(("GET", lambda _: (200, [], link)))
    assert rules(api) == "e"
    assert not [line for line in github.requests if "elsewhere" in line]


@pytest.mark.parametrize(
    ("status", "message", "headers", "expected"),
    [
        (429, "Too Many Requests", {"retry-after": "7"}, [7, 7]),
        (
            403,
            "API rate limit exceeded",
            {"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1030"},
            [31, 31],
        ),
        (403, "You have exceeded a secondary rate limit.", {}, [60, 120]),
        (502, "Server Error", {}, [0, 1]),
    ],
)
def test_it_waits_as_it_is_told_and_goes_on(github, api, waits, status, message, headers, expected):
    github.fail("page=2", status, message, headers, times=2)
    assert (rules(api), waits) == ("abcde", expected)


@pytest.mark.parametrize(
    ("status", "headers", "tries", "fix"),
    [
        (500, {}, 4, "Try again later"),
        (429, {"retry-after": "3600"}, 1, "Try again later"),
        (401, {}, 1, "expired"),
        (403, {}, 1, "permission"),
        (404, {}, 1, "not there"),
    ],
)
def test_it_gives_up_with_the_cause_and_the_fix(github, api, status, headers, tries, fix):
    github.fail("GET", status, "No", headers, times=9)
    with pytest.raises(ForgeError, match=f'{status}, "No". .*{fix}'):
        rules(api)
    assert len(github.requests) == tries


def test_a_dropped_read_is_repeated_but_a_post_only_after_a_rate_limit(github, api):
    github.interruptions += [("GET", lambda _: None), ("POST", lambda _: None)]
    assert rules(api) == "abcde"
    with pytest.raises(ForgeError, match="did not answer POST"):
        api.write("POST", f"/repos/{NAME}/statuses/a", {"state": "success"})
    github.fail("POST", 429, headers={"retry-after": "1"})
    api.write("POST", f"/repos/{NAME}/statuses/b", {"state": "success"})
    assert github.statuses == {"b": "success"}


def test_many_writes_are_spaced(api, waits):
    for n in range(12):
        api.write("POST", f"/repos/{NAME}/statuses/{n}", {"state": "success"})
    assert waits == [1, 1]


def test_an_answer_that_is_not_json_is_an_error(github, api):
    github.interruptions.append(("GET", lambda _: (200, b"<html>Unicorn!", {})))
    with pytest.raises(ForgeError, match="not JSON"):
        rules(api)


@pytest.mark.parametrize("end", ["succeed", "deployment_failed", "syncing_files"])
def test_a_deployment_is_followed_to_its_end(github, waits, monkeypatch, end):
    for name, value in github.env({"pages": "write"}).items():
        monkeypatch.setenv(name, value)
    clone = github.clone()
    commit = clone.commit()
    clone.git("push", "-q", "origin", "HEAD:main")
    github.artifacts[7], github.progress = "site", ["deployment_attempt_error", end]
    deploy = partial(pages.deploy, connect(ForgeAddress.on_github(NAME)), 7, commit, IDENTITY)
    if end == "succeed":
        assert (deploy(), github.site) == (SITE, "site")
    else:
        with pytest.raises(ForgeError, match=end):
            deploy()
    assert sum(waits) == (600 if end == "syncing_files" else 5)
    assert github.cancelled == [commit] * (end == "syncing_files")


def test_a_deployment_that_a_killed_run_left_in_progress_is_cancelled(github, api, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", github.env({"pages": "write"})["GITHUB_TOKEN"])
    clone, stuck = github.clone(), "a" * 40
    commit = clone.commit()
    clone.git("push", "-q", "origin", "HEAD:main")
    github.artifacts[7] = "site"
    message = (
        f"Deployment request failed for {commit} due to in progress deployment. "
        f"Please cancel {stuck} first or wait for it to complete."
    )
    github.fail("POST .*/deployments$", 400, message)
    assert pages.deploy(connect(ForgeAddress.on_github(NAME)), 7, commit, IDENTITY) == SITE
    assert github.cancelled == [stuck]


def test_once_the_forge_is_known_to_be_down_later_requests_fail_at_once(github, api):
    github.fail("GET", 503, times=99)
    for _ in range(3):
        with pytest.raises(ForgeError, match="503"):
            rules(api)
    assert len(github.requests) == 4


@pytest.mark.parametrize(
    ("url", "kind", "sent"),
    [
        ("https://github.com/a/b", "github", "ghp_x"),
        ("https://git.invalid/a/b", "gitea", "f" * 40),
        ("https://git.invalid/a/b", "github", "f" * 40),
    ],
)
def test_each_forge_gets_only_its_own_token(monkeypatch, url, kind, sent):
    for tokens in (("f" * 40, "ghp_x"), ("ghp_x", "f" * 40)):
        for name, token in zip(("FORGE_TOKEN", "GH_TOKEN"), tokens, strict=True):
            monkeypatch.setenv(name, token)
        assert connect(ForgeAddress.from_url(url, kind)).token == sent
