"""Rumble with its Scribe left to the workflows, and with bots."""

import pytest

from support.game import FOUND
from support.keys import Key, registering
from support.repo import Repo
from support.rumble import SECRET, rumble_move
from support.rumble_repo import NEW_DAY, latest_match, match_files
from support.workflows import set_date_back

pytestmark = pytest.mark.usefixtures("config")


@pytest.mark.sweep
def test_with_no_forge_each_day_does_an_automatic_scribes_work(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    seats = rumble_move("mary", "seat", strategy=["brawler", "schemer", "random"])
    repo.commit({"moves/found.yml": FOUND, "moves/r2.yml": seats} | match_files(automatic="yes"))
    repo.itlives("bots")
    assert "itlives scribe secret" in repo.itlives("day", "--extra").stderr
    repo.itlives("scribe", "secret")
    for _ in range(5):
        repo.itlives("day", "--extra")
    assert latest_match(repo)["rounds"] >= 1
    assert {entry["status"] for entry in repo.json("log")} == {"played"}


@pytest.mark.sweep
def test_a_live_bots_orders_cannot_be_worked_out_beforehand(tmp_path):
    repo = Repo.empty(tmp_path / "game")
    seats = rumble_move("mary", "seat", strategy=["random"] * 4)
    repo.commit({"moves/found.yml": FOUND, "moves/r2.yml": seats} | match_files(lots=0))
    repo.itlives("bots")
    repo.itlives("scribe", "open", "--commit")
    tip, sent = repo.git("rev-parse", "HEAD"), []
    for _ in range(2):
        repo.git("reset", "-q", "--hard", tip)
        repo.itlives("bots")
        sent.append(repo.json("scribe", "read")["sent"])
    assert len(sent[0]) == 4 and sent[0] != sent[1]


@pytest.mark.sweep
def test_the_workflows_act_as_the_scribe_for_a_whole_match(github, actions):
    def pull_request(login, *words):
        clone = github.clone()
        clone.itlives("move", "allocate", f"player={login}", *words)
        (path,) = clone.git("ls-files", "--others", "--exclude-standard").split()
        number = github.open_pull(login, {path: (clone.path / path).read_text()})
        github.merge(number)
        return actions.push()

    def next_day():
        github.commit({f"moves/day{next(days)}.yml": NEW_DAY})
        return actions.schedule()

    days = iter(range(9))
    github.commit(match_files("alice", "bob", automatic="yes") | set_date_back(0))
    assert actions.push().ok and latest_match(github.bare)["stage"] == "creation"
    next_day(), next_day()
    done = next_day()
    assert done.ok and "SCRIBE_SECRET is not set" in done.log
    actions.settings["secrets.SCRIBE_SECRET"] = f"{SECRET}\r\n"
    assert actions.schedule().ok and latest_match(github.bare)["awaited"] == ["alice", "bob"]

    done = pull_request("alice", "attack=bob:64")
    assert latest_match(github.bare)["awaited"] == ["bob"] and SECRET not in done.log + done.summary
    assert "bob lost 24 Energy" in pull_request("bob", "defense=40").summary

    pull_request("alice", "attack=bob:76")
    next_day(), next_day()
    assert latest_match(github.bare)["awaited"] == ["bob"]
    assert next_day().ok and latest_match(github.bare)["winners"] == ["alice"]


@pytest.mark.sweep
def test_a_scribe_who_signs_cannot_be_left_to_the_workflows(github, actions, tmp_path):
    key, ledger = Key(tmp_path / "carols"), github.bare.ledger().id
    github.commit(key.signed("moves/key.yml", registering("carol", key), ledger=ledger))
    github.commit(match_files("alice", "bob", automatic="yes", scribe="carol"))
    github.commit({f"moves/day{n}.yml": NEW_DAY for n in range(3)})
    actions.settings["secrets.SCRIBE_SECRET"] = SECRET
    done = actions.push()
    assert done.ok and "such as scribe_bot" in done.log
    restart = rumble_move(
        "mary", "restart-phase", reason="As told.", scribe="scribe_bot", automatic="yes"
    )
    github.commit({"moves/restart.yml": restart})
    assert actions.push().ok and latest_match(github.bare)["stage"] == "gameplay"
