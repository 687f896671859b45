"""Nobody who has read a waiting reveal can act on it before it lands."""

import json

import pytest

from support.pulls import move
from support.repo import Repo
from support.sealed import open_auction


@pytest.mark.sweep
def test_a_bidder_waits_for_a_reveal_that_has_been_sent(tmp_path):
    auction = open_auction()
    auction.play("mary", "restart-phase", scribe="zoe", reason="I want to bid.")

    def scribes_move(command):
        return json.dumps(auction.duties.contest().keys_for(command, auction.secret))

    auction.game.play(scribes_move("open"))
    for login, amount in (("bob", "30"), ("carol", "10")):
        auction.send(login, "place-bid", amount=amount)
    auction.game.play(scribes_move("freeze"))
    repo = Repo.empty(tmp_path / "game")
    repo.commit({name: text for files in auction.game.landed for name, text in files.items()})
    waiting = {"alice": move("alice", "loot"), "bob": move("bob", "leave")}
    for login, text in {**waiting, "zoe": scribes_move("reveal")}.items():
        repo.branch(login, {f"moves/{login}.yml": text})
    before = len(repo.ledger().entries)

    unconfirmed = repo.itlives("land", "--all", input="y\ny\nn\n")
    assert "branch bob. It waits for the branch zoe." in unconfirmed.stdout + unconfirmed.stderr
    repo.itlives("land", "--all", "--yes")
    landed = [(it.player, it.move) for it in repo.ledger().entries[before:]]
    assert landed == [("alice", "loot"), ("zoe", "reveal"), ("bob", "leave")]
