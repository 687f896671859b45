"""Who plays which power: entering, the deal, caretakers, leaving and taking over."""

import json

import pytest

from itlives.site.contents import SiteRecorder
from support.diplomacy_ledger import EIGHTH_POWER, NO_ITALY, Table
from support.game import FOUND_2, OPEN_2, Game
from support.histories import check_histories_add_up

SEVEN = ["alice", "bob", "carol", "dave", "erin", "frank", "grace"]


@pytest.fixture
def table():
    return Table().begin()


def entered(**rankings):
    table = Table()
    for login, powers in rankings.items():
        table.play(login, "enter-game", **({"powers": powers} if powers else {}))
    return table


def test_the_first_player_opens_a_game_which_is_dealt_after_three_ndays():
    table = entered(alice="france", bob="Germany")
    assert all("game 0" not in entry["sentence"] for entry in table.game.log)
    table.dawns(2)
    assert table.phase == "gathering" and table.record["powers"] == {}
    table.dawns()
    assert (table.phase, table.record["year"], table.due) == ("spring", 1901, 6)
    assert (table.seats["france"], table.seats["germany"]) == ("alice", "bob")


def test_the_seventh_player_starts_the_game_and_an_eighth_is_told_what_to_do():
    table = entered(**dict.fromkeys(SEVEN))
    assert table.phase == "spring" and sorted(table.seats.values()) == SEVEN
    assert table.game.state["bots"] == {}
    assert "take-over" in table.refuse("wrong-phase", "heidi", "enter-game")
    assert "Wait" in table.refuse("game-full", "heidi", "take-over", power="italy")


def test_only_the_shelley_starts_early_and_only_with_two_players():
    table = Table()
    table.refuse("wrong-phase", "mary", "start-game")
    table.play("alice", "enter-game")
    table.refuse("too-few-players", "mary", "start-game")
    table.play("bob", "enter-game")
    table.refuse("not-the-shelley", "alice", "start-game")
    table.play("mary", "start-game")
    table.refuse("wrong-phase", "mary", "start-game")


@pytest.mark.parametrize(
    ("die", "seats"),
    [
        (1, {"france": "alice", "italy": "carol", "turkey": "bob"}),
        (2, {"france": "bob", "italy": "carol", "russia": "alice"}),
    ],
)
def test_a_die_settles_a_clash_and_a_first_choice_beats_a_second(die, seats):
    table = entered(alice="France, Italy, Russia", bob="fra ita tur", carol="italian")
    entry = table.game.play(table.text("mary", "start-game"), [(2, die)])
    assert len(entry["dice"]) == 1 and seats.items() <= table.seats.items()


def test_a_player_who_ranks_nothing_gets_one_of_the_powers_that_are_left():
    table = entered(alice=None, bob="austria")
    table.game.play(table.text("mary", "start-game"), [(6, 1)])
    assert (table.seats["austria"], table.seats["england"]) == ("bob", "alice")


def test_a_ranking_can_be_replaced_and_a_misspelt_one_is_refused():
    table = entered(alice="france", bob=None)
    table.play("alice", "enter-game", powers="turkey, england, turkey")
    assert '"france"' in table.refuse("bad-value", "carol", "enter-game", powers="frnace")
    table.play("bob", "leave-game")
    assert table.record["rankings"] == {"alice": ["turkey", "england"]}


def test_the_deal_waits_for_the_shelleys_dice():
    table = Table(Game(FOUND_2))
    for login in ("alice", "bob"):
        table.game.settle(table.text(login, "enter-game", powers="france"))
    assert table.game.send(table.text("mary", "start-game"))["status"] == "waiting"
    table.game.roll()
    assert table.seats["france"] in ("alice", "bob")


def test_caretakers_are_seated_for_the_empty_powers(table):
    empty = ["austria", "england", "italy", "russia", "turkey"]
    seat = {"game": "diplomacy", "strategy": "sensible", "seated": True}
    assert table.game.state["bots"] == {f"{power}_bot": seat for power in empty}
    assert [power for power, it in table.record["powers"].items() if it["caretaker"]] == empty
    assert len(table.awaited) == 7


@pytest.mark.sweep
def test_the_deal_is_in_the_history_of_every_player_and_caretaker():
    recorder = SiteRecorder()
    table = Table(Game(OPEN_2, recorder)).begin()
    check_histories_add_up(recorder.contents(table.game.ledger))


def test_a_caretaker_never_takes_the_login_of_someone_else():
    table = Table()
    table.game.play("player: italy_bot\ngame: diplomacy\nmove: propose\ntitle: T\ntext: Words.")
    assert table.begin().seats["italy"] == "italy2_bot"


def test_a_caretaker_of_the_last_game_never_gets_two_powers(table):
    table.play("mary", "abandon-game", reason="Again.")
    table.game.send(table.text("austria_bot", "enter-game", powers="turkey"))
    assert len(set(table.begin().seats.values())) == 7


def test_a_player_who_leaves_hands_over_the_power_and_their_sealed_orders_are_dropped(table):
    table.send("alice", "orders", orders="A par - bur")
    assert "france_bot" in table.play("alice", "leave-game")["sentence"]
    assert "france_bot" in table.awaited and "alice" not in table.awaited
    table.game.refuse(table.sealed("alice", "orders"), "not-in-game")
    table.turn()
    assert "A par" in table.units("france")


def test_a_newcomer_takes_over_and_the_caretakers_orders_are_dropped(table):
    table.send("italy_bot", "orders", orders="A ven - pie")
    table.play("carol", "take-over", power="Italy")
    assert "carol" in table.awaited and not table.record["powers"]["italy"]["caretaker"]
    table.turn(italy="A rom - tus")
    assert table.units("italy") == ["F nap", "A tus", "A ven"]


def test_nobody_plays_two_powers_in_one_game(table):
    table.refuse("already-joined", "alice", "take-over", power="italy")
    assert "italy" in table.refuse("game-full", "carol", "take-over", power="france")
    table.play("alice", "leave-game")
    table.refuse("not-permitted", "alice", "take-over", power="italy")
    table.play("alice", "take-over", power="france")
    table.play("alice", "leave-game")
    assert table.seats["france"] == "france_bot"


def test_there_is_nothing_to_take_over_before_the_deal_or_of_a_power_with_no_centre(table):
    Table().refuse("wrong-phase", "carol", "take-over", power="italy")
    table.arrange({"france": "A par"}, {"par": "france", "ber": "germany", "vie": "austria"})
    table.refuse("game-full", "carol", "take-over", power="italy")


def test_no_seat_changes_while_the_orders_are_frozen(table):
    for login in table.awaited:
        table.send(login, "orders")
    table.game.play(json.dumps(table.duties.next_task().keys(table.secret)))
    table.refuse("frozen", "alice", "leave-game")
    table.refuse("frozen", "carol", "take-over", power="italy")


def test_two_missed_movement_phases_running_hand_a_power_over(table):
    table.miss("alice", "bob", "italy_bot")
    assert table.seats["france"] == "alice"
    table.miss("alice", "italy_bot")
    (event,) = table.events("power-handed-over")
    assert (event["power"], event["target"]) == ("france", "alice")
    table.miss("bob")
    assert (table.seats["france"], table.seats["germany"]) == ("france_bot", "bob")
    table.play("alice", "take-over", power="france")
    table.miss("alice")
    assert table.seats["france"] == "alice"


def test_a_phase_that_the_scribe_never_opened_is_missed_by_nobody():
    table = entered(alice="france", bob="germany")
    table.play("mary", "start-game")
    while table.record["year"] == 1901:
        table.game.play("player: mary\nmove: new-day")
    table.scribe()
    table.miss("alice")
    assert table.seats["france"] == "alice"


def test_the_shelley_plays_only_if_another_person_is_the_scribe():
    table = Table()
    assert "restart-phase" in table.refuse("scribe-conflict", "mary", "enter-game")
    table.play("mary", "restart-phase", scribe="carol", reason="I want to play.")
    table.refuse("scribe-conflict", "carol", "enter-game")
    for login in ("mary", "bob"):
        table.play(login, "enter-game")
    table.play("mary", "start-game")
    assert "mary" in table.seats.values()
    table.refuse("scribe-conflict", "carol", "take-over", power=table.subgame.open_powers()[0])
    table.refuse("not-permitted", "mary", "abandon-game", reason="I am losing.")


@pytest.mark.sampled
@pytest.mark.parametrize("is_dealt", [False, True])
@pytest.mark.parametrize(
    "moves",
    [
        "player: mary\ngame: diplomacy\nmove: restart-phase\nscribe: alice\nreason: Why not.",
        "player: mary\nmove: appoint\ntarget: alice\n---\nplayer: alice\nmove: accept-post",
    ],
)
def test_a_player_does_not_become_one_who_can_read_the_orders(moves, is_dealt):
    table = entered(alice="france", bob="germany", carol="italy")
    if is_dealt:
        table.play("mary", "start-game")
    for move in moves.split("---"):
        table.game.send(move)
    table.game.send(table.text(table.game.ledger.shelley, "start-game"))
    assert table.duties.contest().scribe not in table.seats.values()


@pytest.mark.sweep
def test_a_new_power_waits_for_the_next_game(table):
    table.change(EIGHTH_POWER)
    table.finish_year()
    assert len(table.seats) == 7 and table.subgame.map.provinces["spa"].home is None
    table.refuse("wrong-phase", "carol", "enter-game")
    table.refuse("bad-value", "carol", "take-over", power="iberia")
    table.play("mary", "abandon-game", reason="Again.")
    table.begin({"alice": "iberia", "bob": "france"}).turn(iberia="A spa - por")
    assert len(table.seats) == 8 and table.units("iberia") == ["A por"]


@pytest.mark.sweep
def test_a_power_that_is_retired_before_the_deal_is_left_out_of_the_rankings():
    table = entered(alice="italy, turkey", bob="italy, russia")
    table.change(NO_ITALY)
    table.play("mary", "start-game")
    assert (table.seats["turkey"], table.seats["russia"], len(table.seats)) == ("alice", "bob", 6)
