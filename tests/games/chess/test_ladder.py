"""Elo ratings, and what stops friends from farming them."""

import pytest

from support.chess import SCHOLARS_MATE, TEN_MOVES, ChessGame, chess_move
from support.chess_positions import START, begun


def ratings(game):
    return {row["login"]: row["rating"] for row in game.state["chess"]["ladder"]}


def beat(game, winner, loser):
    """Play a short game, and return the points that the winner gains."""
    game.begin(white=winner, black=loser)
    game.moves("e4 e5")
    game.play(chess_move(loser, "resign"))
    return game.record["rating_change"]


def agree(game):
    for login in game.board.players:
        game.play(chess_move(login, "offer-draw"))


def test_ratings_follow_elos_formula():
    game = ChessGame()
    assert beat(game, "alice", "bob") == 16
    assert beat(game, "alice", "carol") == round(32 * (1 - 1 / (1 + 10 ** (-16 / 400)))) == 15
    assert beat(game, "bob", "alice") == round(32 * (1 - 1 / (1 + 10 ** (47 / 400)))) == 18
    assert list(ratings(game).items()) == [("alice", 1213), ("bob", 1202), ("carol", 1185)]
    first = game.state["chess"]["ladder"][0]
    assert [first[key] for key in ("wins", "draws", "losses", "opponents")] == [2, 0, 1, 2]


def test_a_draw_moves_points_to_the_lower_rating():
    game = ChessGame()
    beat(game, "alice", "bob")
    game.begin()
    game.moves(TEN_MOVES)
    agree(game)
    assert ratings(game) == {"alice": 1215, "bob": 1185}


def test_one_opponent_gives_at_most_40_points_until_some_are_won_back():
    game = ChessGame()
    assert [beat(game, "alice", "bob") for _ in range(5)] == [16, 15, 9, 0, 0]
    assert "limit" in game.log[-1]["sentence"]
    game.resume()
    game.begin(white="bob", black="alice")
    game.moves(TEN_MOVES)
    game.play(chess_move("bob", "resign"))
    assert ratings(game) == {"alice": 1240, "bob": 1160}
    assert beat(game, "bob", "alice") == 20
    assert beat(game, "alice", "bob") == 14


def test_games_that_run_together_share_the_limit():
    game = ChessGame()
    for _ in range(4):
        game.begin()
        game.moves(TEN_MOVES)
    for number in range(1, 5):
        game.play(chess_move("bob", "resign", f"board: {number}"))
    assert ratings(game) == {"alice": 1240, "bob": 1160}


def test_opponents_who_have_played_nobody_else_share_one_limit():
    game = ChessGame()
    assert [beat(game, "alice", f"friend{n}") for n in range(4)] == [16, 15, 9, 0]
    beat(game, "bob", "carol")
    assert beat(game, "alice", "bob") == 15


def test_a_short_rematch_is_rated():
    game = ChessGame()
    for wanted in (16, 15):
        game.begin()
        game.moves(SCHOLARS_MATE)
        assert game.record["rating_change"] == wanted


def test_the_shelley_can_correct_a_rating():
    game = ChessGame()
    beat(game, "alice", "bob")
    game.play(chess_move("mary", "decree", "target: alice\nreason: A ring.\nset: {rating: 1200}"))
    assert ratings(game)["alice"] == 1200


def test_a_quick_win_by_an_added_ending_counts_like_a_mate():
    game = begun(edits="- {add ending: first-check, winners: checks > 0}")
    game.moves("e4 f6 Qh5")
    assert (game.record["ending"], game.record["rating_change"]) == ("first-check", 16)


@pytest.mark.parametrize(("plies", "rated"), [(1, None), (2, 16)])
def test_a_resignation_counts_once_both_have_moved(plies, rated):
    game = begun()
    game.moves(" ".join(TEN_MOVES.split()[:plies]))
    game.play(chess_move("bob", "resign"))
    assert game.record["rating_change"] == rated and ratings(game)["alice"] == 1200 + (rated or 0)


@pytest.mark.parametrize(("fen", "rated"), [(START, 16), (START.replace("rnbq", "1nbq"), None)])
def test_a_game_from_a_chosen_position_is_not_rated(fen, rated):
    game = begun(fen)
    game.moves("e4 a6 Bc4 a5 Qh5 a4 Qxf7")
    assert (game.record["ending"], game.record["rating_change"]) == ("checkmate", rated)


def test_a_game_against_a_bot_is_not_rated():
    game = ChessGame()
    game.play(chess_move("mary", "seat", "strategy: random"))
    assert beat(game, "alice", "random_bot") is None


def test_a_game_that_is_called_off_is_not_on_the_ladder():
    game = begun()
    game.moves(TEN_MOVES)
    game.play(chess_move("mary", "abandon-game", "board: 1\nreason: A mistake."))
    assert ratings(game) == {}


def test_a_player_with_no_rated_game_is_listed_last():
    game = ChessGame()
    beat(game, "alice", "bob")
    game.begin(white="carol", black="dave")
    agree(game)
    assert list(ratings(game)) == ["alice", "bob", "carol", "dave"]
