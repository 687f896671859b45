"""Conditional replies: how they can be written, and when they are played."""

import pytest

from support.chess import chess_move
from support.chess_positions import begun, play_card, result

ONE, TWO = [["e5", "Nf3"]], [["e5", "Nf3"], ["c5", "c3"]]
LONG = [["e5", "Nf3", "Nc6", "Bb5"]]


def leave(game, san, replies):
    return game.play(game.turn(san, f"replies: {replies}"))


@pytest.mark.parametrize(
    ("written", "lines"),
    [
        ("if e5, then Nf3", ONE),
        ("If e5 then nf3.", ONE),
        ("e5 Nf3", ONE),
        ("1... e5 2. Nf3", ONE),
        ("1...e5 2.Nf3", ONE),
        ("e7-e5 -> g1-f3", ONE),
        ("e5 \u2192 \u2658f3", ONE),
        ("[e5, Nf3]", ONE),
        ("[if e5, then Nf3]", ONE),
        ("{e5: Nf3}", ONE),
        ("{if: e5, then: Nf3}", ONE),
        ("\n  then: Nf3\n  if: e5", ONE),
        ("\n  - e5 Nf3\n  - e5 Nf3", ONE),
        ("if e5, then Nf3; if c5, then c3", TWO),
        ("\n  - if e5, then Nf3\n  - if c5, then c3", TWO),
        ("\n  - {if: e5, then: Nf3}\n  - {if: c5, then: c3}", TWO),
        ("\n  - e5: Nf3\n  - c5: c3", TWO),
        ("\n  e5: Nf3\n  c5: c3", TWO),
        ("If e5, then Nf3. If c5, then c3.", TWO),
        ("if e5 then Nf3, if c5 then c3", TWO),
        ("[[e5, Nf3], [c5, c3]]", TWO),
        ("|\n  if e5, then Nf3\n  if c5, then c3", TWO),
        ("e5 Nf3 Nc6 Bb5", LONG),
        ("1... e5 2. Nf3 Nc6 3. Bb5", LONG),
        ("if e5, then Nf3, and if Nc6, then Bb5", LONG),
        ("[]", []),
    ],
)
def test_lines_are_read_in_many_shapes(written, lines):
    game = begun()
    leave(game, "e4", written)
    assert game.record["replies"] == {"white": lines, "black": []}


@pytest.mark.parametrize(
    ("written", "code", "words"),
    [
        ("if e5", "bad-value", "has no reply"),
        ("e5 Nf3 Nc6", "bad-value", "has no reply"),
        ("if e5, then resign", "unreadable-move", "In the reply after e4 e5"),
        ("if e5, then e5", "illegal-move", "In the reply after e4 e5"),
        ("if Nf3, then e5", "illegal-move", "In the reply after e4:"),
        ("e5 Nc3 Nc6 Ne2", "ambiguous-move", "Nce2"),
        ("e5 Nf3; e5 d4", "ambiguous-move", "Two lines answer e5, with Nf3 and with d4"),
        ("f6 d4 g5 Qh5 a6 a3", "illegal-move", "The game is over by then"),
        ("; ".join(["e5 Nf3"] * 51), "too-long", "100 moves"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_refuses_the_whole_move(written, code, words):
    game = begun()
    assert words in game.refuse(game.turn("e4", f"replies: {written}"), code)["reason"]


def test_a_foreseen_move_is_answered_at_once_and_only_its_lines_stay():
    game = begun()
    leave(game, "e4", "e5 Nf3 Nc6 Bb5; e5 Nf3 d6 d4; c5 c3")
    events = game.moves("e7e5")["events"]
    assert [(it["player"], it["san"], it["reply"]) for it in events] == [
        ("bob", "e5", False),
        ("alice", "Nf3", True),
    ]
    assert game.record["active"] == "bob"
    assert game.record["replies"]["white"] == [["Nc6", "Bb5"], ["d6", "d4"]]
    game.moves("d6")
    assert game.record["moves"] == ["e4", "e5", "Nf3", "d6", "d4"]
    assert game.record["replies"]["white"] == []


def test_another_move_cancels_the_lines_for_later_moves_too():
    game = begun()
    leave(game, "e4", "e5 Nf3")
    game.moves("a6 a3 e5")
    assert game.record["moves"] == ["e4", "a6", "a3", "e5"]


def test_the_lines_of_both_players_answer_each_other_in_one_move():
    game = begun()
    leave(game, "e4", "e5 Nf3 Nc6 Bb5 a6 Ba4")
    leave(game, "e5", "Nf3 Nc6 Bb5 a6 Bxc6 dxc6")
    assert game.record["moves"] == ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6", "Ba4"]
    assert game.record["replies"] == {"white": [], "black": []}


def test_a_reply_can_give_checkmate():
    game = begun(keys="stake: 5")
    game.moves("f3")
    leave(game, "e5", "if g4, then Qh4#")
    game.moves("g4")
    assert result(game) == ("checkmate", ["bob"])
    assert game.state["accounts"]["bob"]["shillings"] == 1005


def test_a_card_cancels_the_lines():
    game = begun(keys="cards: yes")
    leave(game, "e4", "e5 Nf3")
    play_card(game, "cold-feet", "e5")
    assert game.record["moves"] == ["e4", "e5"] and game.record["replies"]["white"] == []


def test_lines_follow_a_card_that_is_played_with_them():
    game = begun(keys="cards: yes")
    game.hold("cold-feet")
    game.play(game.turn("e4", "card: cold-feet\nreplies: if d5, then e4e3"))
    game.moves("d5")
    assert game.record["moves"] == ["e4", "d5", "e3"]


def test_lines_end_with_the_game():
    game = begun()
    leave(game, "e4", "e5 Nf3")
    game.play(chess_move("bob", "resign"))
    assert game.record["replies"]["white"] == []


@pytest.mark.parametrize(
    "written", ["if Nxd5 or Bxd5, then Rxd5 or Nxd5", "if Nxd5, Bxd5, then Rxd5, Nxd5"]
)
def test_alternatives_are_never_read_as_moves_that_follow_each_other(written):
    game = begun("3rk3/1b6/1n6/3P4/8/2N5/6B1/4K3 w")
    entry = game.refuse(game.turn("Kf2", f"replies: {written}"), "bad-value")
    assert "one reply to one move" in entry["reason"]
