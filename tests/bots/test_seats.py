"""Bots in a live game."""

import pytest

from support.pulls import game_of_one, move


def seat(strategies):
    return move("mary", f"seat\nstrategy: {strategies}")


@pytest.fixture
def short(tmp_path):
    """A game with the Shelley's dice, in which alice is alone."""
    return game_of_one(tmp_path / "game", "alice")


def test_the_engine_names_a_bot_and_never_after_a_person(game):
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
    assert "brute_bot" in game.table["players"]
    assert (
        "is a bot" in game.refuse(move("mary", "appoint\ntarget: brute_bot"), "bad-value")["reason"]
    )
    assert game.play(seat("brute"))["sentence"] == "mary seated the bot brute_bot."


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        (seat("brut"), "bad-value", 'Did you mean "brute"?'),
        (seat("[]"), "missing-key", "a strategy for each new bot"),
        (seat(f"[{'random, ' * 201}]"), "too-long", "At most 200"),
        (move("alice", "seat\nstrategy: brute"), "not-the-shelley", "Ask mary"),
        (move("mary", "unseat\ntarget: alice"), "no-such-player", "alice is no seated bot"),
    ],
)
def test_a_bad_seating_is_refused(game, text, code, said):
    assert said in game.refuse(text, code)["reason"]


def test_a_seated_bot_plays_now_and_on_each_nday_until_it_is_unseated(short):
    assert "No bot is seated" in short.itlives("bots", expect=2).stderr
    short.itlives("move", "seat", "strategy=stitcher", "--commit")
    entries = short.json("bots")
    assert {(each["player"], each["status"]) for each in entries} == {("stitcher_bot", "played")}
    assert [each["move"] for each in entries[:2]] == ["join", "loot"]
    assert short.json("state")["it_lives"]["players"]["stitcher_bot"]["turns"] == 0
    assert "Seated bots: stitcher_bot." in short.itlives("state").stdout

    tip = short.git("rev-parse", "HEAD")
    assert "No bot has a Move" in short.itlives("bots").stderr
    assert short.git("rev-parse", "HEAD") == tip
    assert [each["player"] for each in short.json("day")] == ["mary", "stitcher_bot"]
    short.itlives("move", "unseat", "target=stitcher_bot", "--commit")
    assert [each["player"] for each in short.json("day", "--extra")] == ["mary"]
    assert short.git("status", "--porcelain") == ""


@pytest.mark.parametrize(
    ("first", "said"), [("pause", "bots rest"), ("end-round", "may have to begin first")]
)
def test_bots_rest_in_a_pause_and_between_rounds(short, first, said):
    short.commit({"moves/3.yml": seat("brute"), "moves/4.yml": move("mary", first)})
    done = short.itlives("bots")
    assert said in done.stderr and done.stdout == ""


def test_nobody_can_send_a_move_for_a_seated_bot(short):
    short.commit({"moves/3.yml": seat("brute")})
    short.branch("pose", {"moves/4.yml": move("brute_bot", "join")})
    verdict = short.json(
        "check", "--base", "main", "--head", "pose", "--actor", "brute_bot", expect=1
    )
    assert [each["code"] for each in verdict["findings"]] == ["not-your-move"]
