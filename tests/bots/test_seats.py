"""Seating bots in a real game, and the commands that make their Moves."""

import pytest

from support.pulls import game_of_one, move


def seat(strategies):
    return move("mary", f"seat\nstrategy: {strategies}")


@pytest.fixture
def small_game(tmp_path):
    """A game with the Shelley's dice, in which alice is alone."""
    return game_of_one(tmp_path / "game", "alice")


def test_a_new_bot_never_gets_the_login_of_a_person(game):
    assert game.state["bots"] == {}
    game.join("trader_bot")
    entry = game.play(seat("[Brute, brute, trader]"))
    assert entry["sentence"] == "mary seated the bots brute_bot, brute2_bot and trader2_bot."
    game.join("brute_bot")
    game.play(move("mary", "unseat\ntarget: brute_bot"))
    assert game.state["bots"]["brute_bot"] == {
        "game": "it-lives",
        "strategy": "brute",
        "seated": False,
    }
    assert "brute_bot" in game.it_lives["players"]
    assert (
        "is a bot" in game.refuse(move("mary", "appoint\ntarget: brute_bot"), "bad-value")["reason"]
    )
    assert game.play(seat("brute"))["sentence"] == "mary seated the bot brute_bot."


@pytest.mark.parametrize(
    ("text", "code", "message"),
    [
        (seat("brut"), "bad-value", 'Did you mean "brute"?'),
        (seat("[]"), "missing-key", "a strategy for each new bot"),
        (seat(f"[{'random, ' * 201}]"), "too-long", "At most 200"),
        (move("alice", "seat\nstrategy: brute"), "not-the-shelley", "Ask mary"),
        (move("mary", "unseat\ntarget: alice"), "no-such-player", "alice is not a seated bot"),
    ],
)
def test_a_bad_seating_is_refused(game, text, code, message):
    assert message in game.refuse(text, code)["reason"]


def test_a_seated_bot_plays_now_and_on_each_nday_until_it_is_unseated(small_game):
    assert "No bot is seated" in small_game.itlives("bots", expect=2).stderr
    small_game.itlives("move", "seat", "strategy=stitcher", "--commit")
    entries = small_game.json("bots")
    assert {(entry["player"], entry["status"]) for entry in entries} == {("stitcher_bot", "played")}
    assert [entry["move"] for entry in entries[:2]] == ["join", "loot"]
    assert small_game.json("state")["it_lives"]["players"]["stitcher_bot"]["turns"] == 0
    assert "Seated bots: stitcher_bot." in small_game.itlives("state").stdout

    tip = small_game.git("rev-parse", "HEAD")
    assert "No bot has a Move" in small_game.itlives("bots").stderr
    assert small_game.git("rev-parse", "HEAD") == tip
    assert [entry["player"] for entry in small_game.json("day")] == ["mary", "stitcher_bot"]
    small_game.itlives("move", "unseat", "target=stitcher_bot", "--commit")
    assert [entry["player"] for entry in small_game.json("day", "--extra")] == ["mary"]
    assert small_game.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("first", "message"), [("pause", "bots rest"), ("end-round", "may have to begin first")]
)
def test_bots_rest_in_a_pause_and_between_rounds(small_game, first, message):
    small_game.commit({"moves/3.yml": seat("brute"), "moves/4.yml": move("mary", first)})
    result = small_game.itlives("bots")
    assert message in result.stderr and result.stdout == ""


def test_nobody_can_send_a_move_for_a_seated_bot(small_game):
    small_game.commit({"moves/3.yml": seat("brute")})
    small_game.branch("pose", {"moves/4.yml": move("brute_bot", "join")})
    verdict = small_game.json(
        "check", "--base", "main", "--head", "pose", "--actor", "brute_bot", expect=1
    )
    assert [finding["code"] for finding in verdict["findings"]] == ["not-your-move"]
