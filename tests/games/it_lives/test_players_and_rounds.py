"""Joining, leaving, losing, and how Rounds start and end (rulings 1 to 8)."""

import pytest

from support.game import OPEN, RAINY, STORMY, SUNNY, Game


def test_a_new_player_has_the_default_attributes_and_creature(lobby):
    lobby.play("player: alice\nmove: join")
    templates = ["not-so-bright head", *["puny arm"] * 2, "pitiful torso", *["wooden leg"] * 2]
    assert lobby.player("alice") == {
        "gold": 100,
        "turns": 6,
        "torches": 0,
        "heirlooms": 1,
        "sacked": 0,
        "spares": [],
        "creature": {
            "name": "alice's Creature",
            "status": "alive",
            "muscle": 11,
            "dreadfulness": 7,
            "speed": 9,
            "intelligence": 5,
            "parts": [
                {"id": f"p{n}", "template": template, "broken": False}
                for n, template in enumerate(templates, 1)
            ],
        },
    }


def test_ruling_1_joining_naming_and_leaving_need_no_round(lobby):
    lobby.play("player: alice\nmove: join")
    lobby.play("player: alice\nmove: name-creature\nname: Adam")
    assert (lobby.player("alice")["creature"]["name"], lobby.player("alice")["turns"]) == (
        "Adam",
        6,
    )
    lobby.play("player: alice\nmove: leave")
    assert lobby.it_lives["players"] == {}


MOVES = [
    *("loot", "intimidate", "wire", "tinker\nremove: p1\nattach: p2"),
    *("foment\ntarget: bob", "attack\ntarget: bob", "cancel\npart: p1"),
    *("sell\npart: p1\nprice: 1", "buy\npart: p1\nprice: 1"),
]


@pytest.mark.parametrize("move", MOVES)
def test_ruling_1_the_other_moves_need_a_round(lobby, move):
    lobby.join("alice", "bob")
    lobby.refuse(f"player: alice\nmove: {move}", "no-round")


@pytest.mark.parametrize("move", [*MOVES, "leave", "name-creature\nname: Adam"])
def test_only_a_player_can_move(game, move):
    game.refuse(f"player: carol\nmove: {move}", "not-in-game")


def test_ruling_1_one_round_runs_at_a_time(game):
    game.refuse("player: mary\nmove: start-round\nwin: gold > 500", "round-running")


def test_ruling_2_joining_costs_a_point(game):
    assert game.state["accounts"]["alice"] == {"points": 9, "shillings": 1000, "titles": []}
    game.refuse("player: alice\nmove: join", "already-joined")


def test_ruling_2_joining_is_free_without_points():
    game = Game(OPEN + "points: 0")
    game.join("alice")
    assert (game.points("alice"), game.player("alice")["gold"]) == (0, 100)


def test_ruling_2_the_shelley_may_play(game):
    game.join("mary")
    game.play("player: mary\nmove: loot")
    assert game.player("mary")["turns"] == 5


def test_ruling_2_leaving_destroys_everything_and_rejoining_starts_afresh(game):
    game.decree("alice", "grant: wheel\ngain: {gold: 50}")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 5")
    game.play("player: alice\nmove: leave")
    assert (game.it_lives["market"], list(game.it_lives["players"])) == ([], ["bob"])
    game.new_day()
    game.join("alice")
    assert (game.player("alice")["gold"], game.spares("alice")) == (100, [])
    assert (game.body("alice")[0], game.points("alice")) == ("p14", 8)


def test_ruling_2_a_player_joins_once_an_nday_unless_a_round_ends(game):
    game.play("player: alice\nmove: leave")
    game.refuse("player: alice\nmove: join", "joined-today")
    game.play("player: mary\nmove: end-round")
    game.play("player: alice\nmove: join")


def test_ruling_3_all_who_meet_any_condition_win(lobby):
    lobby.join("carol", "bob", "alice")
    lobby.decree("carol", "set: {gold: 300}")
    lobby.decree("alice", "set: {heirlooms: 3}")
    lobby.play("""
        player: mary
        move: start-round
        win:
          - gold >= 300
          - heirlooms >= 3
    """)
    (only,) = lobby.it_lives["rounds"]
    assert (only["running"], only["winners"]) == (False, ["alice", "carol"])
    assert only["win"] == ["gold >= 300", "heirlooms >= 3"]
    assert [lobby.points(login) for login in ("alice", "bob", "carol")] == [24, 9, 24]


def test_ruling_3_the_shelleys_moves_can_win_a_round(lobby):
    lobby.start("weather == stormy and ndays >= 2")
    lobby.join("alice")
    lobby.new_day(STORMY)
    assert lobby.it_lives["rounds"][0]["running"]
    lobby.new_day(STORMY)
    assert lobby.it_lives["rounds"][0]["winners"] == ["alice"]


def test_ruling_3_lost_players_go_before_anyone_wins(lobby):
    lobby.join("alice", "bob")
    lobby.start("[torches >= 10, rivals == 0]")
    lobby.decree("alice", "set: {torches: 9}")
    lobby.play("player: alice\nmove: loot")
    assert lobby.it_lives["rounds"][0]["winners"] == ["bob"]


@pytest.mark.parametrize(("keys", "winners"), [("", []), ("winners: [@Bob, bob]", ["bob"])])
def test_ruling_4_the_end_of_a_round_empties_the_game(game, keys, winners):
    game.decree("alice", "grant: wheel")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 5")
    game.new_day(RAINY)
    game.play(f"player: mary\nmove: end-round\n{keys}")
    state = game.it_lives
    assert (state["players"], state["market"], state["weather"]) == ({}, [], "sunny")
    assert state["rounds"][0]["winners"] == winners
    assert game.points("bob") == (24 if winners else 9)


def test_ruling_4_a_mad_doctor_holds_the_title_until_the_next_round_ends(game):
    def titles():
        return [game.state["accounts"][login]["titles"] for login in ("alice", "bob")]

    game.play("player: mary\nmove: end-round\nwinners: [alice, bob]")
    game.start()
    assert titles() == [["Mad Doctor"], ["Mad Doctor"]]
    game.join("bob")
    game.play("player: mary\nmove: end-round\nwinners: bob")
    assert titles() == [[], ["Mad Doctor"]]
    game.start()
    game.play("player: mary\nmove: end-round")
    assert titles() == [[], []]


def test_winners_must_be_in_the_game(game):
    entry = game.refuse(
        "player: mary\nmove: end-round\nwinners:\n- alice\n- bobb", "no-such-player"
    )
    assert entry["line"] == 5
    assert 'Did you mean "bob"?' in entry["reason"]


def test_only_a_running_round_can_be_ended(lobby):
    assert (
        "No Round of It Lives!"
        in lobby.refuse("player: mary\nmove: end-round", "no-round")["reason"]
    )


def test_a_round_needs_a_condition_and_one_in_prose_is_enough(lobby):
    lobby.refuse("player: mary\nmove: start-round", "missing-key")
    lobby.play("player: mary\nmove: start-round\nwin-text: The best-dressed Creature")
    lobby.join("alice")
    (only,) = lobby.it_lives["rounds"]
    assert (only["running"], only["win"]) == (True, [])
    assert only["win_text"] == "The best-dressed Creature"


@pytest.mark.parametrize(
    ("die", "weather"), [(SUNNY, "sunny"), (RAINY, "rainy"), (STORMY, "stormy")]
)
def test_ruling_5_a_new_day_gives_a_turn_and_then_the_weather(lobby, die, weather):
    lobby.join("alice")
    assert lobby.it_lives["weather"] == "sunny"
    entry = lobby.new_day(die)
    assert [event["kind"] for event in entry["events"]] == ["nday-began", "changed", "weather-set"]
    assert (lobby.state["nday"], lobby.player("alice")["turns"]) == (1, 7)
    assert lobby.it_lives["weather"] == weather


def test_ruling_6_an_attribute_stops_at_the_edge(game):
    game.decree("alice", "set: {turns: 20}")
    game.new_day()
    assert game.player("alice")["turns"] == 20


def test_ruling_6_a_cost_is_paid_in_full_or_not_at_all(game):
    game.decree("alice", "set: {gold: 199, turns: 0}")
    entry = game.refuse("player: alice\nmove: wire", "cannot-pay")
    assert "costs 200 Gold, and alice has 199" in entry["reason"]
    game.refuse("player: alice\nmove: loot", "cannot-pay")


def test_ruling_7_the_tenth_torch_is_legal_and_loses_the_game(game):
    game.decree("alice", "set: {torches: 8}\ngrant: wheel")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 5")
    game.play("player: alice\nmove: loot")
    assert game.player("alice")["torches"] == 9
    game.play("player: alice\nmove: loot")
    assert (list(game.it_lives["players"]), game.it_lives["market"]) == (["bob"], [])


@pytest.mark.parametrize("move", ["attack", "foment"])
def test_ruling_8_a_target_is_another_player_in_the_game(game, move):
    game.refuse(f"player: alice\nmove: {move}\ntarget: Alice", "self-target")
    game.refuse(f"player: alice\nmove: {move}\ntarget: mary", "no-such-player")


def test_a_round_has_at_most_20_conditions(lobby):
    lobby.refuse(f"player: mary\nmove: start-round\nwin: [{'dead, ' * 21}]", "too-long")
    lobby.start(f"[{'dead, ' * 20}]")
