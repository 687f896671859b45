"""The Shelley's panel: what it says is due, and that its Moves play."""

from support import beacons
from support.duties import shelleys_panel
from support.game import FOUND, OPEN_2, Game, proposal
from support.rumble import RumbleDriver

LOOT = "player: alice\nmove: loot\n"


def with_a_waiting_move(found=FOUND):
    game = Game(found, time=beacons.GENESIS + 100)
    game.start()
    game.join("alice")
    assert game.send(LOOT)["status"] == "waiting"
    return game


def buttons(game):
    return shelleys_panel(game.ledger)[1]


def test_her_roll_plays_the_waiting_moves():
    game = with_a_waiting_move()
    game.play(buttons(game)["Cast the dice"])
    assert not game.ledger.queue and "Cast the dice" not in buttons(game)


def test_with_drand_it_says_who_rolls():
    panel, moves = shelleys_panel(with_a_waiting_move(beacons.DRAND).ledger)
    assert "The workflows fetch it" in panel and "Cast the dice" not in moves


def test_an_nday_is_offered_once_a_day_and_not_while_paused():
    game = Game()
    game.play(buttons(game)["Begin Nday 1"])
    assert game.ledger.date == "2027-01-01" and "Begin Nday 2" not in buttons(game)
    assert "Begin Nday 2" in shelleys_panel(game.ledger, "2027-01-02")[1]
    game.play("player: mary\nmove: pause")
    moves = shelleys_panel(game.ledger, "2027-01-02")[1]
    assert "Begin Nday 2" not in moves
    game.play(moves["Start it again"])


def test_a_round_is_started_from_a_preset_and_ended_on_its_form():
    game = Game(OPEN_2)
    game.play(buttons(game)['Start "monster"'])
    panel, moves = shelleys_panel(game.ledger)
    assert "?move=end-round" in panel and 'Start "monster"' not in moves


def test_a_change_that_a_queued_decision_outdates_can_only_be_deleted():
    game = Game(OPEN_2)
    for _ in range(2):
        game.play(proposal("- add attribute: luck\n  title: Luck"))
    apply_first = buttons(game)["Apply c1"]
    panel, moves = shelleys_panel(game.ledger, queued=apply_first)
    assert "c2 no longer fits the rules" in panel
    assert {"Apply c1", "Delete c1", "Apply c2"}.isdisjoint(moves)
    game.play(apply_first)
    game.play(moves["Delete c2"])


def test_a_phase_can_be_restarted_once_its_scribe_is_late():
    driver = RumbleDriver().open("alice", "bob", scribe="carol").start_gameplay()
    driver.wait(3)
    assert "Restart the phase" not in buttons(driver.game)
    driver.wait(1)
    restart = buttons(driver.game)["Restart the phase"]
    assert "Restart the phase" not in shelleys_panel(driver.game.ledger, queued=restart)[1]
    driver.game.play(restart)
    assert driver.state["phase"]["key"] is None


def test_she_can_take_over_from_workflows_that_lack_the_secret():
    driver = RumbleDriver().open("alice", "bob", automatic="yes").start_gameplay()
    driver.order("alice", {}), driver.order("bob", {})
    driver.game.play(buttons(driver.game)["Restart it with a person as Scribe"])
    assert (driver.state["scribe"], driver.state["automatic"]) == ("mary", False)
