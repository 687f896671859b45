"""The field, the order of a turn, and how a duel ends."""

import pytest

from support.sourcery import DuelDriver, creature, duel, event_kinds, move_text, report_lines, spell


def test_a_duel_starts_with_an_empty_field_twenty_life_and_every_card_at_hand():
    driver = duel(imp=creature())
    assert (driver.field, driver.life, driver.waiting) == ({}, (20, 20), ("alice", "begin-turn"))
    alice, bob = driver.state["sides"].values()
    assert (alice["back_row"], bob["back_row"]) == (1, 8)
    assert (alice["resources"], bob["resources"]) == ({}, {"energy": 4, "mana": 3})
    assert sum(alice["cards"].values()) == sum(bob["cards"].values()) == 40


@pytest.mark.parametrize(("die", "players"), [(1, ["alice", "bob"]), (2, ["bob", "alice"])])
def test_a_die_picks_who_begins_and_has_the_south(die, players):
    driver = DuelDriver()
    driver.enter("alice")
    driver.enter("bob")
    driver.play("alice", "challenge", target="bob")
    driver.game.play(move_text("bob", "challenge", target="alice"), [(2, die)])
    assert driver.state["players"] == players
    assert driver.state["sides"][players[0]]["back_row"] == 1


def test_the_phases_come_in_their_order_and_cast_no_die():
    driver = duel(imp=creature(1)).place_all(bob=["imp on d7"])
    entries = [
        driver.begin(place="imp on d2", attack="d2 at player"),
        driver.block("d7 against d2"),
        driver.end(march="d2 to d3"),
    ]
    assert [event_kinds(entry) for entry in entries] == [
        ["pieces-placed", "attacks-declared"],
        ["blockers-assigned", "battle-fought"],
        ["pieces-moved", "turn-ended", "turn-started"],
    ]
    assert [entry["dice"] for entry in entries] == [[], [], []]
    assert (driver.waiting, driver.state["turn"]) == (("bob", "begin-turn"), 4)


@pytest.mark.parametrize("stage", ["begin-turn", "block", "end-turn"])
def test_only_the_awaited_move_of_the_awaited_player_plays(stage):
    driver = duel(imp=creature(1)).place_all(["imp on d2"], ["imp on d7"])
    if stage != "begin-turn":
        driver.begin(attack="d2 at player")
    if stage == "end-turn":
        driver.block()
    awaited = ("bob" if stage == "block" else "alice", stage)
    assert driver.waiting == awaited
    for login in ("alice", "bob"):
        for move in {"begin-turn", "block", "end-turn"} - ({stage} if login in awaited else set()):
            reason = driver.refuse("out-of-turn", login, move)["reason"]
            assert f'waits for {awaited[0]}\'s "{stage}"' in reason


def test_a_turn_that_needs_no_answer_fits_one_file():
    driver = duel(imp=creature(3))
    begin = move_text("alice", "begin-turn", place="imp on d2", attack="d2 at player")
    entries = driver.game.send_all(
        f"{begin}---\n{move_text('alice', 'end-turn', march='d2 to d4')}"
    )
    assert [entry["status"] for entry in entries] == ["played", "played"]
    assert (driver.life, list(driver.field)) == ((20, 17), ["d4"])


def test_an_illegal_step_refuses_the_whole_move_and_the_turn_is_still_yours():
    driver = duel(imp=creature(3))
    begin = move_text(
        "alice", "begin-turn", place=["imp on d2", "imp on d3"], attack="d2 at player"
    )
    entries = driver.game.send_all(f"{begin}---\n{move_text('alice', 'end-turn')}")
    assert [entry["code"] for entry in entries] == ["out-of-range", "out-of-turn"]
    assert (driver.field, driver.life, driver.waiting) == ({}, (20, 20), ("alice", "begin-turn"))


def test_a_move_may_name_its_turn():
    driver = duel()
    driver.refuse("out-of-turn", "alice", "begin-turn", turn=3)
    assert event_kinds(driver.begin(turn=1)) == ["pieces-placed"]


@pytest.mark.parametrize(
    ("move", "key", "hint"),
    [
        *(("begin-turn", key, '"end-turn"') for key in ("march", "open", "press", "guard")),
        *(("end-turn", key, '"begin-turn"') for key in ("place", "attack")),
    ],
)
def test_a_step_in_the_wrong_phase_is_refused_with_the_right_move_as_a_hint(move, key, hint):
    assert hint in duel().refuse("unknown-key", "alice", move, **{key: "d2"})["reason"]


def test_whoever_takes_the_others_life_to_0_wins_and_no_later_attack_is_fought():
    driver = duel(giant=creature(25), imp=creature(1))
    entry = driver.fight("a1 at player", "b1 at player", place=["giant on a1", "imp on b1"])
    assert report_lines(entry, "attack") == ["The giant on a1 attacks bob with power 25."]
    assert (driver.life, driver.state["winners"], driver.state["ending"]) == (
        (20, 0),
        ["alice"],
        "life",
    )
    driver.refuse("no-duel", "alice", "end-turn")


@pytest.mark.parametrize(
    ("on", "effects", "life", "winner"),
    [
        ("attacking", "{hit: {player: 20}}", (0, 0), None),
        ("button", "{hit: {player: 20, opponent: 20}}", (0, 0), None),
        ("turn-start", "{hit: {player: 20, opponent: 20}}", (0, 0), None),
        ("button", "{hit: {opponent: 20}}", (20, 0), "alice"),
        ("turn-start", "{hit: {opponent: 20}}", (20, 0), "alice"),
        ("button", "[{lose: {player.life: 20}}, {gain: {player.life: 5}}]", (0, 20), "bob"),
        ("button", "[{hit: {opponent: 20}}, {set: {opponent.life: 5}}]", (20, 0), "alice"),
    ],
)
def test_a_trigger_can_end_a_duel_and_a_player_at_0_life_stays_there(on, effects, life, winner):
    driver = duel(bomb=creature(20, triggers=f"go: {{on: {on}, effects: {effects}}}"))
    driver.place_all(["bomb on a1"])
    if on == "attacking":
        driver.fight("a1 at player")
    elif on == "button":
        driver.turn(press="go on a1")
    assert (driver.life, driver.state["winners"]) == (life, [winner] if winner else [])
    assert driver.state["ending"] == ("life" if winner else "fell-together")


def test_once_a_trigger_has_won_no_other_fires_as_the_turn_starts():
    triggers = """
        win: {on: turn-start, effects: {hit: {opponent: 20}}}
        fall: {on: turn-start, effects: {hit: {player: 20}}}"""
    driver = duel(bomb=creature(triggers=triggers)).place_all(["bomb on a1", "bomb on b1"])
    assert driver.life == (20, 0)


def test_once_a_button_has_won_no_other_is_pressed():
    triggers = """
        win: {on: button, effects: {hit: {opponent: 20}}}
        fall: {on: button, effects: {hit: {player: 20}}}"""
    driver = duel(bomb=creature(triggers=triggers))
    driver.turn("bomb on a1", press=["win on a1", "fall on a1"])
    assert driver.life == (20, 0)


def test_a_duel_is_drawn_when_turn_100_ends():
    driver = duel()
    for _ in range(99):
        driver.turn()
    assert (driver.state["running"], driver.state["turn"]) == (True, 100)
    assert event_kinds(driver.turn()) == ["turn-ended", "duel-ended"]
    assert (driver.state["ending"], driver.state["winners"]) == ("out-of-turns", [])


def test_a_player_may_resign_out_of_turn():
    driver = duel()
    driver.play("bob", "resign")
    assert (driver.state["ending"], driver.state["winners"]) == ("resigned", ["alice"])


def test_three_ndays_of_waiting_win_a_claim_and_half_a_turn_does_not_restart_the_wait():
    driver = duel()
    for _ in range(3):
        driver.refuse("too-soon", "bob", "claim")
        driver.game.settle("player: mary\nmove: new-day")
    driver.begin()
    driver.refuse("too-soon", "alice", "claim")
    driver.play("bob", "claim")
    assert (driver.state["ending"], driver.state["winners"]) == ("claimed", ["bob"])


def test_several_duels_run_at_once_and_apart():
    driver = duel(bolt=spell(3))
    driver.enter("carol", "bolt")
    driver.pair("alice", "carol")
    cast = {"place": "bolt on a1", "attack": "a1 at player"}
    assert (
        "1 against bob or 2 against carol"
        in driver.refuse("missing-key", "alice", "begin-turn", **cast)["reason"]
    )
    driver.play("alice", "begin-turn", duel=2, **cast)
    driver.play("alice", "end-turn", duel=2)
    first, second = driver.game.state["sourcery"]["duels"]
    assert (first["life"], first["turn"]) == ({"alice": 20, "bob": 20}, 1)
    assert (second["life"], second["turn"]) == ({"alice": 20, "carol": 17}, 2)
    assert [view["sides"]["alice"]["cards"]["bolt"] for view in (first, second)] == [4, 3]


@pytest.mark.parametrize("square", ["d5", "a5", "g5", "a1", "g2"])
def test_a_piece_moves_its_speed_in_kings_steps_over_anything(square):
    driver = duel(imp=creature(speed=3))
    driver.turn("imp on d2", "imp on c2", "imp on e2", march=f"d2 to {square}")
    assert sorted(driver.field) == sorted(["c2", "e2", square])


def test_pieces_move_in_order_to_squares_that_are_empty_by_then():
    driver = duel(imp=creature())
    driver.begin(place=["imp on a1", "imp on b1"])
    driver.refuse("square-taken", "alice", "end-turn", march=["a1 to b1", "b1 to c1"])
    driver.end(march=["b1 to c1", "a1 to b1"])
    assert {square: piece["id"] for square, piece in driver.field.items()} == {"b1": 1, "c1": 2}


def test_a_piece_may_move_to_where_its_victim_stood():
    driver = duel(imp=creature(5)).place_all(["imp on d2"], ["imp on d7"])
    driver.fight("d2 at d7")
    driver.end(march="d2 to d7")
    assert [(square, piece["owner"]) for square, piece in driver.field.items()] == [("d7", "alice")]
