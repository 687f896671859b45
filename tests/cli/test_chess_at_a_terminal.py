"""Playing Chess with `itlives move` and `itlives state`."""

import pytest

from itlives.games.base.narrator import narrator_of
from support.chess import ChessGame, chess_move
from support.game import FOUND_2
from support.repo import Repo


def two_games():
    """It is alice's turn in game 2, and not in game 1."""
    game = ChessGame()
    game.begin(white="carol", black="alice")
    game.begin()
    game.play(game.turn("e4"))
    game.play(game.turn("e5", "replies: if Nf3, then Nc6"))
    return game


@pytest.fixture(scope="module")
def repo(tmp_path_factory):
    repo = Repo.empty(tmp_path_factory.mktemp("chess"))
    repo.commit({path: text for files in two_games().landed for path, text in files.items()})
    return repo


def test_a_player_is_called_when_it_is_their_turn_and_when_a_draw_is_offered():
    game = two_games()
    game.play(chess_move("bob", "offer-draw"))
    calls = [it for it in narrator_of(game.chess).reminders() if it[0] == "alice"]
    assert [it.form_link for it in calls] == ["#chess-2"] * 2
    assert "your turn in game 2 of Chess against bob, after 1... e5" in calls[0].text
    assert "bob offers a draw" in calls[1].text


@pytest.mark.sweep
def test_the_questions_offer_only_the_games_that_wait_and_take_any_spelling(repo):
    answers = "play\n2\nnf4\nbc4\nif Nc6, then Qh5\n\n"
    done = repo.itlives("move", "player=alice", "--dry-run", input=answers)
    assert "chess/resign" in done.stderr and "carol against alice" not in done.stderr
    assert "For example: a3, a4" in done.stderr and '"nf4" is not legal' in done.stderr
    assert "alice played 2. Bc4" in done.stdout
    assert 'public reply "if Nc6, then Qh5"' in done.stdout and "turn: 2" in done.stderr


@pytest.mark.sweep
@pytest.mark.parametrize("words", [["resign"], ["challenge", "target=bob"]])
def test_a_bare_name_still_means_sourcery_and_the_refusal_points_to_chess(repo, words):
    done = repo.itlives("move", *words, "player=alice", expect=1)
    assert 'That was for Sourcery. For Chess, add "game=chess".' in done.stderr


@pytest.mark.sweep
def test_the_state_shows_each_board_and_its_replies(repo):
    text = repo.itlives("state").stdout
    assert "4  .  .  .  .  P  .  .  ." in text and 'bob has left the replies "Nf3 Nc6"' in text


def committed(game, folder):
    repo = Repo.empty(folder)
    for files in game.landed:
        repo.commit(files)
    return repo


@pytest.mark.sweep
def test_accepting_a_bet_shows_its_stake_and_its_position_even_before_a_deal(tmp_path):
    game, fen = ChessGame(FOUND_2), "6k1/5ppp/8/8/8/8/1P6/3R2K1 w - - 0 1"
    game.play(chess_move("sly", "challenge", f"target: alice\nstake: 9\ncards: yes\nfen: {fen}"))
    words = ("move", "accept", "game=chess", "player=alice", "target=sly", "--dry-run")
    done = committed(game, tmp_path).itlives(*words)
    assert "alice puts up 9 shillings" in done.stdout and fen in done.stdout


@pytest.mark.sweep
def test_no_turn_is_pinned_while_a_move_of_chess_waits_for_dice(tmp_path):
    game = ChessGame(FOUND_2)
    game.change("- {add rule: luck, on: turn, while: board.moves >= 0, effects: {cast: 6, as: it}}")
    game.play(chess_move("alice", "challenge", "target: bob\ncolor: white"))
    game.settle(chess_move("bob", "accept", "target: alice"))
    assert game.send(game.turn("e4", "replies: e5 Nf3"))["status"] == "waiting"
    game.send(chess_move("bob", "play", "san: e5"))
    words = ("move", "play", "game=chess", "player=bob", "san=Nc6", "--dry-run")
    done = committed(game, tmp_path).itlives(*words)
    assert "san: Nc6" in done.stderr and "turn:" not in done.stderr
