"""The workflows with drand's dice, with a Shelley who signs, and after a rewritten history."""

import json
import re

import pytest

from support import warm
from support.actions import Actions
from support.beacons import DRAND, randomness, roll, round_for, signature
from support.game import FOUND
from support.github import GitHub
from support.keys import registering
from support.pulls import LOOT, START, move
from support.repo import Repo, run
from support.workflows import main_tip, set_date_back, set_roster

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def actions(tmp_path):
    github = GitHub(tmp_path / "github")
    shelleys = Repo.empty(tmp_path / "castle")
    shelleys.commit(
        {"moves/0.yml": FOUND, "moves/1.yml": START, "moves/2.yml": move("alice", "join")}
    )
    shelleys.git("remote", "add", "origin", "https://github.com/mary/castle")
    shelleys.itlives("setup")
    shelleys.git("push", "-q", github.bare.path, "main")
    actions = Actions(github)
    actions.building = False
    yield actions
    github.close()


@pytest.fixture
def drand(actions, relays):
    actions.settings["vars.ITLIVES_RELAYS"] = relays[0].url
    opening = {"moves/4.yml": START, "moves/5.yml": move("alice", "join")}
    actions.github.commit({"moves/3.yml": f"{DRAND}replaces: test", **opening})
    return actions


def loots(github):
    return [entry for entry in github.bare.json("log") if entry["move"] == "loot"]


@pytest.mark.sweep
def test_after_a_force_push_the_old_site_stays_until_the_summarys_repair_is_run(actions):
    github, actions.building = actions.github, True
    before = main_tip(github)
    github.merge(github.open_pull("alice", LOOT))
    assert actions.push().ok
    site, published, (loot,) = github.site, main_tip(github), loots(github)
    assert json.loads((site / "audit.json").read_text())["commit"] == published

    github.bare.git("update-ref", "refs/heads/main", before)
    github.commit({"moves/b.yml": move("bob", "join")})
    rewritten, failed = main_tip(github), actions.schedule()
    assert failed.results == {"sync": "failure", "deploy": "skipped"}
    assert (github.site, main_tip(github)) == (site, rewritten)

    (steps,) = re.findall("```sh\n(.*?)```", failed.summary, re.DOTALL)
    run("sh", "-ec", steps, cwd=github.clone().path, env=warm.on_path())
    assert actions.push().ok
    assert loots(github) == [loot]
    assert "bob" in json.loads((github.site / "state.json").read_text())["accounts"]


@pytest.mark.sweep
def test_a_move_that_the_shelley_deleted_is_named_and_stops_no_run(actions):
    github = actions.github
    github.commit({"moves/1.yml": None} | LOOT)
    done = actions.push()
    assert done.ok and "[removed-move] moves/1.yml" in done.log
    assert loots(github)[0]["status"] == "played"


@pytest.mark.sweep
def test_the_autopilot_lands_all_and_then_waits_once_for_drand(drand):
    github = drand.github
    set_roster(github, "alice, bob")
    github.open_pull("alice", LOOT)
    github.open_pull("bob", {"moves/b.yml": move("bob", "join", "loot")})
    assert drand.push().ok
    assert [entry["move"] for entry in github.bare.json("log")].count("roll") == 1
    for entry in loots(github):
        landed = int(github.bare.git("log", "-1", "--format=%ct", entry["commit"]))
        assert entry["entropy"] == randomness(round_for(landed))
    assert "looted the graveyard" in github.bot_comments(2)[0]


@pytest.mark.sweep
def test_with_no_relay_the_site_is_published_and_the_next_run_rolls(drand, relays):
    drand.github.commit(LOOT)
    relays[0].answer = lambda *_: (503, [])
    done = drand.push()
    assert done.ok and "::warning::No relay gave" in done.log
    assert loots(drand.github)[0]["status"] == "waiting"
    relays[0].answer = relays[0].honest
    assert drand.schedule().ok
    assert loots(drand.github)[0]["beacon"]


@pytest.mark.sweep
def test_an_issue_stays_open_until_its_beacon_comes_and_lands_only_once(drand, relays):
    github = drand.github
    set_roster(github, "alice")
    number = github.issues.open("alice", move("alice", "loot"))
    relays[0].answer = lambda *_: (503, [])
    assert drand.issue_event().ok and drand.issue_event().ok
    assert (github.issues[number]["state"], github.bot_comments(number)) == ("open", [])
    relays[0].answer = relays[0].honest
    assert drand.schedule().ok
    (loot,), (outcome,) = loots(github), github.bot_comments(number)
    assert loot["beacon"] and loot["sentence"] in outcome.replace("\\", "")
    assert github.issues[number]["state"] == "closed"


@pytest.mark.sweep
def test_the_autopilot_merges_a_beacon_that_no_relay_gives_the_workflow(drand, relays):
    github = drand.github
    set_roster(github, "bob")
    github.commit(LOOT)
    relays[0].answer = lambda *_: (503, [])
    (queued,) = github.bare.ledger().queue
    brought = roll(queued.digest, {queued.round: signature(queued.round)}, "bob")
    github.open_pull("bob", {"moves/beacon.yml": brought})
    assert drand.push().ok
    assert loots(github)[0]["beacon"] == queued.round


@pytest.mark.sweep
def test_a_landing_that_github_saw_arrive_after_its_beacon_is_recast_at_once(drand, clock):
    clone = drand.github.clone()
    clone.commit(LOOT)
    clock.wait(600)
    clone.git("push", "-q", env=clock.dated())
    assert drand.push().ok
    assert loots(drand.github)[0]["recast"]
    (recast,) = [each for each in drand.github.bare.json("log") if each["move"] == "recast"]
    assert "its beacon had been out since" in recast["sentence"]


@pytest.mark.sweep
def test_verify_catches_a_shelley_who_pushes_a_move_together_with_its_beacon(drand, clock):
    github, words = drand.github, ("verify", "--github", "mary/castle")
    github.commit(LOOT)
    assert drand.push().ok
    clone, env = github.clone(), github.env({"contents": "read"})
    assert clone.json(*words, env=env)["pushes"] == {
        "in_time": 1,
        "late": 0,
        "unknown": 0,
    }

    clone.commit({"moves/own.yml": move("mary", "join", "loot")}, env=clock.dated())
    clone.git("remote", "remove", "origin")
    clone.itlives("roll")
    clone.git("push", "-q", github.bare.path, "main", env=clock.dated())
    assert "were not checked" in clone.itlives("verify").stdout
    (finding,) = clone.json(*words, env=env, expect=1)["findings"]
    assert finding["code"] == "late" and "by mary" in finding["text"]


@pytest.mark.sweep
def test_a_force_push_hides_no_lateness_from_verify(drand, clock):
    github, clone = drand.github, drand.github.clone()
    github.commit(LOOT)
    clone.commit({"moves/own.yml": move("mary", "join", "loot")})
    clone.git("remote", "remove", "origin")
    clone.itlives("roll")
    clone.git("push", "-qf", github.bare.path, "main", env=clock.dated())
    env = github.env({"contents": "read"})
    output = clone.itlives("verify", "--github", "mary/castle", env=env, expect=1).stdout
    assert "saw 0 before it and 1 after" in output and "[pushed-over]" in output
    clone.itlives("verify", "--github", "mary/castle", "--since", "HEAD", env=env)


@pytest.mark.sweep
def test_the_clerks_key_rolls_and_begins_the_day_and_a_missing_one_gets_a_warning(actions, keys):
    github = actions.github
    github.commit(set_date_back(1))
    text = registering("mary", keys.mary, recovery=keys.recovery, clerk=keys.clerk)
    github.commit(keys.mary.signed("moves/key.yml", text))
    github.commit(LOOT)
    done = actions.schedule()
    assert done.ok and "CLERK_KEY" in done.log
    assert loots(github)[0]["status"] == "waiting"

    secret = keys.clerk.path.read_text()
    actions.settings["secrets.CLERK_KEY"] = secret.strip().replace("\n", "\r\n")
    done = actions.schedule()
    assert done.ok and "::warning" not in done.log and secret.split()[4] not in done.log
    output = [
        (each["move"], each["status"], each["signed"]) for each in github.bare.json("log")[-3:]
    ]
    assert output == [(name, "played", "clerk") for name in ("roll", "new-day", "roll")]


@pytest.mark.sweep
def test_the_autopilot_merges_a_signed_move(actions, keys):
    github = actions.github
    set_roster(github, "alice")
    text = f"{registering('alice', keys.alice)}---\n{move('alice', 'loot')}"
    actions.pull_request(github.open_pull("alice", keys.alice.signed("moves/a.yml", text)))
    assert [(each["status"], each["signed"]) for each in loots(github)] == [("played", "key")]


@pytest.mark.sweep
def test_the_doctor_reports_a_missing_clerk(actions, keys):
    clone, text = actions.github.clone(), registering("mary", keys.mary, recovery=keys.recovery)
    clone.commit(keys.mary.signed("moves/key.yml", text))
    assert "no-clerk" in clone.itlives("doctor", "--offline", expect=1).stdout
