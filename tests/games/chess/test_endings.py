"""Every way for a game to end, and where the stakes go."""

import pytest

from support.chess import FOOLS_MATE, chess_move
from support.chess_positions import begun, dawns, result, shillings

THERE_AND_BACK = "Nf3 Nf6 Ng1 Ng8 "
ROOK_ENDING = "4k3/8/8/8/8/8/P7/R3K3 w - - {} 90"
ABANDON = chess_move("mary", "abandon-game", "board: 1\nreason: Bob is in hospital.")


def claim(login, keys=""):
    return chess_move(login, "claim", keys)


def offer(login):
    return chess_move(login, "offer-draw")


@pytest.mark.parametrize(
    ("fen", "moves", "then", "ending", "winners"),
    [
        (None, FOOLS_MATE, [], "checkmate", ["bob"]),
        ("7k/8/8/6Q1/8/8/8/4K3", "Qg6", [], "stalemate", []),
        ("4k3/8/8/8/8/8/4r3/4KN2", "Kxe2", [], "insufficient-material", []),
        ("2b1k3/8/8/8/8/8/4r3/4KB2", "Kxe2", [], "insufficient-material", []),
        (None, THERE_AND_BACK * 4, [], "repetition", []),
        (None, THERE_AND_BACK * 2, [claim("alice")], "repetition", []),
        (ROOK_ENDING.format(149), "Rb1", [], "fifty-moves", []),
        (ROOK_ENDING.format(99), "Rb1", [claim("bob")], "fifty-moves", []),
        ("4k3/8/4K3/8/8/8/8/R7 w - - 149 90", "Ra8", [], "checkmate", ["alice"]),
        (None, "e4", [offer("bob"), offer("alice")], "agreed", []),
        (None, "e4", [chess_move("alice", "resign")], "resigned", ["bob"]),
        (None, "e4", [*["player: mary\nmove: new-day"] * 3, claim("alice")], "claimed", ["alice"]),
        (None, "e4", [ABANDON], "abandoned", []),
    ],
)
def test_the_winner_takes_both_stakes_and_otherwise_they_return(fen, moves, then, ending, winners):
    game = begun(fen, "stake: 30")
    assert shillings(game) == (970, 970)
    game.moves(moves)
    for move in then:
        assert game.record["running"]
        game.play(move)
    assert result(game) == (ending, winners)
    assert (game.record["running"], game.record["active"]) == (False, None)
    gain = 30 * (("alice" in winners) - ("bob" in winners))
    assert shillings(game) == (1000 + gain, 1000 - gain) and game.state["treasury"] == 0


@pytest.mark.parametrize(
    "fen", ["4kb2/8/8/8/8/8/4r3/4KB2", "4k3/8/8/8/8/8/4r3/3NKN2", "4kn2/8/8/8/8/8/4r3/4KN2"]
)
def test_a_game_goes_on_while_a_mate_is_possible(fen):
    game = begun(fen)
    game.moves("Kxe2")
    assert game.record["running"]


def test_a_move_cancels_an_offer_of_a_draw():
    game = begun()
    game.play(offer("alice"))
    game.refuse(offer("alice"), "already-done")
    assert game.record["draw_offered_by"] == "alice"
    game.moves("e4")
    game.play(offer("bob"))
    assert game.record["running"] and game.record["draw_offered_by"] == "bob"


def test_a_claim_can_name_the_move_that_brings_the_draw_about():
    game = begun()
    game.moves(f"{THERE_AND_BACK} Nf3 Nf6 Ng1")
    assert "occurred 2 times" in game.refuse(claim("bob"), "too-soon")["reason"]
    game.refuse(claim("bob", "san: e5"), "too-soon")
    game.refuse(claim("bob", "san: Nf6"), "illegal-move")
    game.refuse(claim("alice", "san: Ng8"), "out-of-turn")
    game.play(claim("bob", "san: Ng8"))
    assert result(game) == ("repetition", []) and game.record["moves"][-1] == "Ng8"


def test_fifty_moves_count_from_the_last_capture_or_move_of_a_pawn():
    game = begun(ROOK_ENDING.format(99))
    game.refuse(claim("alice"), "too-soon")
    game.refuse(claim("alice", "san: a3"), "too-soon")
    game.play(claim("alice", "san: Rb1"))
    assert result(game) == ("fifty-moves", [])


@pytest.mark.parametrize(
    ("fen", "moves"),
    [
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "Rb1 Kd8 Ra1 Ke8"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "Kd1 Kd8 Ke1 Ke8"),
    ],
)
def test_a_position_differs_from_one_with_a_right_to_castle_or_capture_en_passant(fen, moves):
    game = begun(fen)
    game.moves(f"{moves} {moves}")
    game.refuse(claim("alice"), "too-soon")
    game.moves(moves)
    game.play(claim("alice"))


def test_only_the_waiting_player_wins_and_only_three_ndays_after_the_last_move():
    game = begun()
    dawns(game, 2)
    game.moves("e4")
    dawns(game, 2)
    assert "from Nday 5 on" in game.refuse(claim("alice"), "too-soon")["reason"]
    game.play(offer("bob"))
    dawns(game, 1)
    game.refuse(claim("bob"), "too-soon")
    game.play(claim("alice"))
    assert result(game) == ("claimed", ["alice"])


def test_a_late_player_can_still_move_until_the_win_is_claimed():
    game = begun()
    dawns(game, 4)
    game.moves("e4")
    game.refuse(claim("bob"), "too-soon")
    game.refuse(claim("alice"), "too-soon")


def test_only_the_shelley_calls_a_game_off_and_never_her_own():
    game = begun()
    game.refuse(ABANDON.replace("mary", "alice"), "not-the-shelley")
    game.refuse(ABANDON.replace("board: 1", "board: 2"), "no-board")
    game.begin(black="mary")
    game.refuse(ABANDON.replace("board: 1", "board: 2"), "not-permitted")


def test_a_lone_king_only_draws_on_time():
    game = begun("3qk3/8/8/8/8/8/8/4K3 b", "stake: 5")
    dawns(game, 3)
    game.play(claim("alice"))
    assert result(game) == ("claimed", []) and len(set(shillings(game))) == 1


@pytest.mark.parametrize(
    ("edits", "ending"),
    [
        ("- {alter ending: checkmate, winners: opponent.checked and opponent.stuck}", "drawn"),
        ("- {add ending: home, claim: checks > 2, winners: checks > 2}", None),
        ("- {alter piece: bishop, shoots: yes}", None),
        ("- {alter piece: bishop, range: 2}", None),
        ("- {alter piece: king, moves: [{step: [straight, diagonally], to: own-half}]}", None),
    ],
)
def test_material_is_insufficient_only_under_the_usual_rules(edits, ending):
    game = begun("4k3/8/8/8/8/8/4r3/4KB2", edits=edits)
    game.moves("Kxe2")
    assert game.record["ending"] == (ending and "insufficient-material")
