"""Pull requests, `inbox`, `doctor`, `--watch` and the times of pushes, on a real Gitea."""

import json
import os
import signal
import subprocess
import sys

import pytest

from itlives.forges.gitea import Gitea
from itlives.history.forge_address import ForgeAddress
from support.gitea import wait_until
from support.pulls import LOOT, move

BOBS = {"moves/b.yml": move("bob", "intimidate")}


@pytest.mark.parametrize("how", ["merge", "squash", "rebase"])
def test_a_forked_pull_request_gets_a_verdict_a_status_and_its_outcome(hosted, how):
    number = hosted.open_pull("alice", LOOT)
    hosted.sync()
    head = hosted.call("mary", "GET", f"/pulls/{number}")["head"]["sha"]
    assert hosted.call("mary", "GET", f"/commits/{head}/status")["state"] == "success"
    hosted.merge(number, how)
    hosted.sync(), hosted.sync()
    verdict, outcome = hosted.replies(number)
    assert "The check passes" in verdict and "alice looted" in outcome


def test_the_old_workflow_step_tells_a_pull_request_on_gitea(hosted):
    hosted.merge(number := hosted.open_pull("alice", LOOT))
    env = {"GITHUB_SERVER_URL": hosted.gitea.url, "GITHUB_API_URL": f"{hosted.gitea.url}/api/v1"}
    env |= {"GITHUB_REPOSITORY": hosted.name, "GITHUB_TOKEN": hosted.gitea.tokens["clerk"]}
    for step in ("verify", "advance", "tell"):
        hosted.repo.itlives("workflow", step, env=env)
    assert "alice looted" in hosted.replies(number)[0]


def test_the_inbox_lists_both_kinds_and_land_all_lands_and_closes_what_passes(hosted):
    pull, issue = hosted.open_pull("bob", BOBS), hosted.send("alice", move("alice", "loot"))
    bad, draft = hosted.send("carol", "Hello."), hosted.open_pull("alice", LOOT)
    hosted.edit(draft, "alice", title="WIP: not yet")
    waiting = [(it["kind"], it["actor"], it["passed"]) for it in hosted.repo.json("inbox")]
    assert waiting == [
        *(("pull request", "bob", True), ("issue", "alice", True)),
        *(("issue", "carol", False), ("pull request", "alice", True)),
    ]
    hosted.repo.itlives("land", "--all", env=hosted.env("mary"))
    hosted.sync()
    assert hosted.played() == ["bob intimidate", "alice loot"]
    states = [hosted.state(number) for number in (pull, issue, bad, draft)]
    assert states == ["closed", "closed", "open", "open"]
    assert [len(hosted.replies(number)) for number in (pull, issue)] == [1, 1]


def test_the_autopilots_merge_shows_as_merged_where_gitea_allows_that(hosted):
    hosted.call("mary", "PATCH", "", has_pull_requests=True, allow_manual_merge=True)
    hosted.commit({"moves/auto.yml": move("mary", "autopilot\nroster: bob")})
    number = hosted.open_pull("bob", BOBS)
    hosted.sync(), hosted.sync()
    assert hosted.call("mary", "GET", f"/pulls/{number}")["merged"]
    assert hosted.played() == ["bob intimidate"] and len(hosted.replies(number)) == 1


def test_doctor_reads_giteas_settings(hosted):
    def codes(login, expect=0):
        report = hosted.repo.json("doctor", env=hosted.env(login), expect=expect)
        return [finding["code"] for finding in report["findings"]]

    assert codes("mary") == ["rebase-allowed", "force-push"]
    styles = dict.fromkeys(("allow_rebase", "allow_fast_forward_only_merge"), False)
    hosted.call("mary", "PATCH", "", has_pull_requests=True, **styles)
    hosted.call("mary", "POST", "/branch_protections", rule_name="main")
    assert (codes("mary", 1), codes("alice")) == (["blocking-rule"], ["gitea-unread"])
    hosted.call("mary", "PATCH", "/branch_protections/main", enable_push=True)
    assert codes("mary") == []
    hosted.sync()
    hosted.call("mary", "PATCH", "", name=f"{hosted.name.partition('/')[2]}-moved")
    assert "moved" in codes("mary", 1)
    hosted.repo.git("remote", "set-url", "origin", f"{hosted.url}-moved.git")
    hosted.repo.itlives("setup", "--repo-url", f"{hosted.url}-moved")
    hosted.sync()
    assert codes("mary") == []


def test_gitea_says_when_each_push_arrived(hosted):
    forge = Gitea(ForgeAddress.from_url(hosted.url, "gitea"), hosted.gitea.tokens["clerk"], None)
    before = hosted.repo.git("rev-parse", "HEAD")
    hosted.commit(LOOT)
    pushed = (before, hosted.repo.git("rev-parse", "HEAD"))
    wait_until(lambda: pushed in [update[:2] for update in forge.updates("main")])
    assert list(forge.updates("other")) == []


def test_watch_runs_the_game_keeps_its_site_and_outlives_an_outage(hosted):
    hosted.commit({"moves/auto.yml": move("mary", "autopilot\neveryone: yes")})
    command = [sys.executable, "-m", "itlives", "sync", "--watch", "--every", "0.2"]
    log = hosted.repo.path / ".git/watch.txt"
    with log.open("w") as output:
        options = {"cwd": hosted.repo.path, "env": os.environ | hosted.env(), "stdout": output}
        watcher = subprocess.Popen(command, start_new_session=True, **options)
    try:
        hosted.gitea.stop()
        try:
            wait_until(lambda: "Error" in log.read_text())
        finally:
            hosted.gitea.start()
        number = hosted.send("alice", move("alice", "loot"))
        wait_until(lambda: hosted.state(number) == "closed")
        entries = json.loads((hosted.repo.path / "site/log.json").read_text())
        assert [it["status"] for it in entries if it["move"] == "loot"] == ["played"]
    finally:
        os.killpg(watcher.pid, signal.SIGTERM)
        watcher.wait()


def test_dice_that_could_not_be_pushed_stay_off_the_site(hosted):
    hosted.sync()
    hosted.repo.commit(LOOT)
    hosted.repo.itlives("roll", "--no-push")
    hosted.call("mary", "POST", "/branch_protections", rule_name="main")
    assert "push was refused" in hosted.sync("--site", hosted.url, expect=2).stderr
    assert not (hosted.repo.path / "site").exists()
