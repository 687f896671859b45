"""Taking turns, on one board or several, and being called to them."""

import pytest

from itlives.games.alerts import list_alerts
from support.chess import FOOLS_MATE, ChessGame, chess_move
from support.chess_positions import begun, dawns, play_card


def test_only_the_player_whose_turn_it_is_can_move():
    game = begun()
    game.refuse(chess_move("bob", "play", "san: e5"), "out-of-turn")
    game.refuse(chess_move("carol", "play", "san: e4\nboard: 1"), "no-board")
    game.moves(FOOLS_MATE)
    game.refuse(chess_move("alice", "play", "san: e4\nboard: 1"), "no-board")


@pytest.mark.parametrize(
    ("move", "keys"), [("play", "san: e4"), ("resign", ""), ("offer-draw", ""), ("claim", "")]
)
def test_a_player_with_several_games_must_name_one_of_their_own(move, keys):
    game = begun()
    game.begin(black="carol")
    game.begin(white="bob", black="carol")
    reason = game.refuse(chess_move("alice", move, keys), "missing-key")["reason"]
    assert "1 against bob or 2 against carol" in reason
    game.refuse(chess_move("alice", move, f"board: 3\n{keys}"), "no-board")
    game.refuse(chess_move("alice", move, f"board: 4\n{keys}"), "no-board")
    game.refuse(chess_move("dave", move, keys), "no-board")


def test_boards_are_independent():
    game = begun()
    game.begin()
    game.play(chess_move("alice", "play", "board: 2\nsan: d4"))
    game.play(chess_move("bob", "resign", "board: 2"))
    game.play(chess_move("alice", "play", "san: e4"))
    games = game.state["chess"]["games"]
    assert [(it["moves"], it["ending"]) for it in games] == [(["e4"], None), (["d4"], "resigned")]


def test_turn_stops_a_move_that_was_sent_twice_from_playing_later():
    game = begun()
    twice = game.turn("Nf3", "turn: 1")
    game.play(twice)
    game.moves("e5 Ng1 e4")
    game.refuse(twice, "out-of-turn")
    game.play(game.turn("Nf3", "turn: 3"))


def calls(game):
    """Return the reminders about Chess, as pairs of a login and a key."""
    alerts = list_alerts(game.ledger)
    return {(alert.login, alert.key) for alert in alerts if alert.key.startswith("chess ")}


def called(game):
    return {login for login, _ in calls(game)}


def test_the_player_whose_turn_it_is_is_called_once_for_each_turn():
    game = begun()
    first = calls(game)
    assert called(game) == {"alice"}
    game.moves("e4")
    assert called(game) == {"bob"}
    game.moves("e5")
    assert called(game) == {"alice"} and not calls(game) & first
    game.play(chess_move("alice", "resign"))
    assert called(game) == set()


def test_a_reply_calls_the_opponent_again():
    game = begun()
    game.play(game.turn("e4", "replies: e5 Nf3"))
    first = calls(game)
    game.moves("e5")
    assert called(game) == {"bob"} and not calls(game) & first


def test_a_challenge_calls_its_target_and_a_long_wait_calls_the_player_who_can_claim():
    game = ChessGame()
    game.start()
    game.join("bob")
    game.play(chess_move("alice", "challenge", "target: bob\ncolor: white"))
    assert "bob" in {alert.login for alert in list_alerts(game.ledger)}
    game.play(chess_move("bob", "accept", "target: alice"))
    dawns(game, 3)
    assert called(game) == {"alice", "bob"}


def test_a_checkpoint_keeps_all_that_a_running_game_needs():
    """Two ledgers get the same Moves, and one is saved and restored before each."""
    kept, resumed = ledgers = begun(keys="cards: yes\nstake: 7"), begun(keys="cards: yes\nstake: 7")
    steps = [
        lambda game: play_card(game, "lightning-rod", "e4"),
        lambda game: game.change("- alter piece: knight\n  moves: [{step: forwards}]"),
        lambda game: game.play(game.turn("a6", "replies: e5 d5")),
        lambda game: game.moves("e5"),
        lambda game: game.moves("exd6"),
        lambda game: game.play(chess_move("bob", "offer-draw")),
        *(lambda game, san=san: game.moves(san) for san in ["Nf6", "Nf3", "Ng8", "Ng1"] * 2),
        lambda game: game.play(chess_move("bob", "claim")),
        lambda game: game.begin(),
        lambda game: game.moves("g4 e5 Ng2"),
    ]
    for step in steps:
        resumed.resume()
        first, second = map(step, ledgers)
        assert first == second and kept.state == resumed.state
    finished = kept.state["chess"]["games"][0]
    assert finished["ending"] == "repetition" and len(finished["cards"]["hands"]["white"]) == 1
