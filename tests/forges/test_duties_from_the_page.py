"""The files that the Shelley's and the Scribe's panels write pass the check, and land."""

import pytest

from itlives.admin.clock import today
from support.duties import scribes_move, shelleys_panel
from support.game import proposal
from support.pulls import move
from support.rumble_repo import latest_match, match_files

pytestmark = pytest.mark.sweep


def test_with_no_workflows_she_rolls_and_begins_the_nday_by_pull_request(github):
    clone = github.clone()
    clone.commit({"moves/loot.yml": move("alice", "loot")})

    def land(name, *labels):
        moves = shelleys_panel(clone.ledger(), today())[1]
        clone.branch(name, {f"moves/{name}.yml": "---\n".join(moves[label] for label in labels)})
        clone.itlives("check", "--base", "main", "--head", name, "--actor", "mary")
        clone.merge(name)

    land("first", "Begin Nday 1", "Cast the dice")
    land("second", "Cast the dice")
    assert clone.ledger().nday == 1
    assert {entry["status"] for entry in clone.json("log")} == {"played"}


def test_her_decisions_and_the_scribes_moves_land_by_issue(github, actions):
    change = proposal("- add attribute: luck\n  title: Luck")
    github.commit({"moves/change.yml": change} | match_files("alice", "bob"))
    ledger = github.bare.ledger()
    moves = shelleys_panel(ledger, today())[1]
    text = "---\n".join([moves["Apply c1"], scribes_move(ledger), moves["Begin Nday 1"]])
    number = github.issues.open("mary", text)
    assert actions.issue_event().ok
    github.issues.say(number, "mary", "/land")
    assert actions.issue_event().ok and github.issues[number]["state"] == "closed"
    ledger = github.bare.ledger()
    assert (ledger.slab["c1"].status, ledger.date) == ("applied", today())
    assert latest_match(github.bare)["phase"]["key"]


def test_a_roll_sent_as_an_issue_finds_that_the_workflows_have_rolled(github, actions):
    github.commit({"moves/loot.yml": move("alice", "loot")})
    number = github.issues.open("mary", shelleys_panel(github.bare.ledger())[1]["Cast the dice"])
    assert actions.issue_event().ok and not github.bare.ledger().queue
    assert "matches no Move that was waiting" in github.bot_comments(number)[0]
