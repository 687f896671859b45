"""A ledger that is saved and resumed plays on exactly like one that never stopped."""

import pytest

from itlives.ledger.log import SEGMENT_SIZE
from support.game import FOUND, FOUND_2, Game, proposal, upgrade

LOOT = "player: alice\nmove: loot\n"
REFUSED = "player: nobody\nmove: loot\n"
ROLL = object()
NEW_MOVE = """
- add move: shout
  title: Shout
  keys: {words: {is: name}}
  effects:
    - gain: {gold: 1}
"""


def assert_resumes_everywhere(found, *steps):
    """Each step is a Move file, a whole landing or `ROLL`. One game is resumed after every step."""
    straight, resumed = Game(found), Game(found)
    for game in (straight, resumed):
        game.start()
        game.join("alice")
    for step in steps:
        for game in (straight, resumed):
            if step is ROLL:
                game.roll()
            elif isinstance(step, dict):
                game.land(step)
            else:
                game.send_all(step)
        resumed.resume()
        assert (resumed.state, resumed.log) == (straight.state, straight.log)
    return resumed


def test_waiting_moves_keep_their_place_and_their_lines():
    misspelt = "player: alice\nmove: sell\npart: p1\n\nprise: 3\n"
    game = assert_resumes_everywhere(FOUND, LOOT, misspelt, LOOT, ROLL)
    assert [(entry["status"], entry["line"]) for entry in game.log[3:6]] == [
        ("played", 1),
        ("refused", 5),
        ("played", 1),
    ]


def test_a_waiting_move_keeps_its_corrections_and_its_comments():
    change = [proposal(NEW_MOVE), "player: mary\nmove: apply\nchange: c1"]
    full_stop = "player: mary\nmove: decree\nreason: Test\ntarget: alice.\ngain: {gold: 1}"
    cut_short = "player: alice\nmove: shout\nwords: I am #1\n"
    game = assert_resumes_everywhere(FOUND_2, *change, LOOT, full_stop, cut_short, ROLL)
    assert [entry["code"] for entry in game.log[-3:-1]] == [None, "ambiguous"]


def test_a_pending_change_can_be_applied_after_an_upgrade():
    steps = proposal(NEW_MOVE), upgrade(), "player: mary\nmove: apply\nchange: c1"
    game = assert_resumes_everywhere(FOUND, *steps, "player: alice\nmove: shout\nwords: Boo")
    assert (game.state["edition"], game.log[-1]["status"]) == (2, "played")


def test_a_path_that_is_not_utf8_survives_being_replaced():
    landing = {"moves/\udcff.yml": LOOT}
    game = assert_resumes_everywhere(FOUND, landing, FOUND + "replaces: test\n")
    assert "moves/\udcff.yml" in game.ledger.replaced_paths


@pytest.mark.parametrize("waiting_from", [SEGMENT_SIZE, SEGMENT_SIZE + 1])
def test_a_waiting_move_is_never_put_in_a_segment(waiting_from):
    before = {f"moves/a/{n}.yml": REFUSED for n in range(waiting_from - 4)}
    after = {f"moves/b/{n}.yml": REFUSED for n in range(SEGMENT_SIZE)}
    game = assert_resumes_everywhere(FOUND, before, LOOT, after, ROLL)
    log = game.ledger.entries
    assert len(log.segments) == 2
    assert (log[waiting_from - 1].move, log[waiting_from - 1].status) == ("loot", "played")
    assert [entry.number for entry in reversed(log)] == list(range(len(log), 0, -1))
    assert log[SEGMENT_SIZE - 1 : SEGMENT_SIZE + 1] == list(log)[SEGMENT_SIZE - 1 :][:2]
