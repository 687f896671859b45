"""How Chess's bots choose a turn, and how they behave in real, simulated and estimated games."""

import json
from itertools import islice
from random import Random

import pytest

from benchmarks.chess_cards import play_out, standard_rulebook
from itlives.bots import live, rounds
from itlives.bots.seat import Seat
from itlives.bots.simulation import Simulation
from itlives.games.chess import turns
from itlives.games.chess.board import new_board
from itlives.games.chess.bots import exchanges
from itlives.games.chess.bots.values import worths
from itlives.games.chess.geometry.fen import read_fen
from itlives.rules.refusal import Refusal
from support.chess import ChessGame, chess_move

BOT = "sensible_bot"
HILL = """
- add zone: centre
  title: The Centre
  squares: d4 e4 d5 e5
- add ending: hill
  title: King of the Hill
  winners: centre(king) > 0
"""
ONE_CHECK = "- {add ending: one-check, title: One Check, winners: checks >= 1}"
WEAK_QUEEN = "- {alter piece: queen, moves: [{step: forwards}]}"
ARCHBISHOP = "- {add piece: archbishop, title: Archbishop, letter: A, moves: [bishop, knight]}"


def seated(*strategies, edits=None):
    game = ChessGame()
    if edits:
        game.change(edits)
    game.play(chess_move("mary", "seat", f"strategy: [{', '.join(strategies or ['sensible'])}]"))
    return game


def bot_as_white(fen, keys="", edits=None):
    game = seated(edits=edits)
    game.begin(f"fen: {fen}\n{keys}", white=BOT)
    return game


def choices(game, count=4):
    """Return the turns that the bot takes, with several seeds."""
    moves = (Seat(game.ledger, "chess", BOT, Random(seed)).decide() for seed in range(count))
    return {" ".join(filter(None, (it.keys.get("card"), it.keys["san"]))) for it in moves}


def let_bots_move(game, all_at_once=False):
    sent = []
    for batch in live.move_batches(game.ledger):
        for keys in list(batch) if all_at_once else batch:
            game.play(json.dumps(keys))
            sent.append(keys["move"])
    return sent


def pass_ndays(game, count=1):
    for _ in range(count):
        game.play("player: mary\nmove: new-day")


@pytest.mark.parametrize(
    ("fen", "edits", "san"),
    [
        ("6k1/5ppp/8/7q/8/6N1/8/R3K3 w", None, "Ra8"),  # A mate is better than a queen.
        ("7k/8/8/7q/8/2K3N1/8/8 w", HILL, "Kd4"),
        ("6k1/6pp/8/7q/8/6N1/8/R3K3 w", ONE_CHECK, "Ra8"),
        ("4k3/8/8/3n4/8/8/8/3RK3 w", None, "Rxd5"),
        ("7k/8/8/1q3r2/3N4/8/8/K7 w", None, "Nxb5"),
        ("7k/8/8/1q3r2/3N4/8/8/K7 w", WEAK_QUEEN, "Nxf5"),
        ("7k/8/8/1a3r2/3N4/8/8/K7 w", ARCHBISHOP, "Nxb5"),
    ],
)
def test_it_wins_at_once_or_takes_the_best_free_piece_under_any_rules(fen, edits, san):
    assert choices(bot_as_white(fen, edits=edits)) == {san}


@pytest.mark.parametrize(
    ("fen", "edits", "bait"),
    [
        ("4k3/8/4p3/3p4/8/8/8/3QK3 w", None, "Qxd5"),
        ("4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w", None, "Rxa5"),  # Re1 would mate.
        ("8/8/4k3/7R/8/8/7n/K7 w", HILL, "Rxh2"),  # The rook keeps the king off the hill.
    ],
)
def test_it_leaves_a_capture_that_loses(fen, edits, bait):
    assert bait not in choices(bot_as_white(fen, edits=edits))


def test_it_saves_an_attacked_piece():
    game = bot_as_white("4k3/8/4p3/3N4/8/8/PPP5/4K3 w")
    assert all(san.startswith("N") for san in choices(game))


def test_it_plays_a_card_only_for_a_gain():
    game = bot_as_white("4k3/8/8/4r3/4P3/8/8/4K3 w", "cards: yes")
    game.hold("seance", "pitchforks")
    assert choices(game) == {"pitchforks exe5"}
    game.hold("seance", "rigor-mortis")
    assert not any(" " in turn for turn in choices(game))


def test_its_pieces_have_about_their_usual_worth():
    worth = worths(standard_rulebook().opening.armies[0])
    assert [round(worth[letter] / worth["P"]) for letter in "PNRQ"] == [1, 3, 5, 8]


def test_it_develops_and_varies_with_its_seed():
    game = seated()
    game.begin(white=BOT)
    assert {"e4", "d4"} <= choices(game, 20) <= {"e4", "d4", "e3", "d3", "Nf3", "Nc3"}


def test_with_no_work_to_spare_it_still_wins_at_once_and_takes_a_free_piece(monkeypatch):
    monkeypatch.setattr(exchanges, "BUDGET", 0)
    assert choices(bot_as_white("6k1/5ppp/8/7q/8/6N1/8/R3K3 w")) == {"Ra8"}
    assert choices(bot_as_white("4k3/8/2p5/3r4/n7/8/8/3QK3 w")) == {"Qxa4"}


@pytest.mark.sweep
@pytest.mark.parametrize(
    "fen", ["8/8/8/4k3/8/8/8/R3K3 w", "1n2k3/8/8/8/8/8/8/3QK3 w", "4k3/8/8/8/8/8/PP4P1/4K3 w"]
)
def test_it_mates_with_a_large_lead(fen):
    rulebook = standard_rulebook()
    board = new_board(rulebook, read_fen(fen, rulebook.opening.armies, rulebook.opening))
    assert [play_out(board, Random(seed)).score for seed in range(3)] == ["1-0"] * 3


@pytest.mark.sweep
@pytest.mark.parametrize("edits", [None, HILL, ONE_CHECK])
def test_in_random_positions_it_never_misses_a_win_or_allows_one_that_it_could_prevent(edits):
    def wins(board):
        return [it for it in turns.options(board) if it.result and it.result.winner == board.mover]

    game, rng, chances = seated(edits=edits), Random(1), 0
    game.begin(white=BOT)
    start = board = game.board
    for _ in range(150):
        for _ in range(2):
            board = rng.choice([it for it in turns.options(board) if not it.result] or [start])
        if board.mover != BOT:
            board = start
        game.chess.running[1] = board
        (san,) = choices(game, 1)
        after = turns.take_turn(board, san)
        if wins(board):
            chances += 1
            assert after.result.winner == BOT
        else:
            safe = (it for it in turns.options(board) if not wins(it))
            assert not wins(after) or not any(safe)
    assert chances


@pytest.mark.parametrize("strategy", ["sensible", "random"])
@pytest.mark.parametrize("keys", ["", "cards: yes", "fen: 4k3/8/8/8/8/8/8/R3K3 w"])
def test_a_bot_accepts_a_challenge_and_moves(strategy, keys):
    game = seated(strategy)
    game.play(chess_move("alice", "challenge", f"target: {strategy}_bot\ncolor: black\n{keys}"))
    assert let_bots_move(game) == ["accept", "play"]


def test_a_bot_declines_a_stake():
    game = seated()
    game.play(chess_move("alice", "challenge", f"target: {BOT}\nstake: 1"))
    assert let_bots_move(game) == ["decline-offer"]


def test_a_bots_acceptance_does_not_hold_for_a_stake_that_is_added_before_it_lands():
    game = seated()
    game.play(chess_move("alice", "challenge", f"target: {BOT}"))
    (acceptance,) = next(live.move_batches(game.ledger))
    game.play(chess_move("alice", "challenge", f"target: {BOT}\nstake: 100"))
    game.refuse(json.dumps(acceptance), "no-such-offer")


def test_a_bot_moves_in_all_its_games_and_challenges_no_person():
    game = seated()
    for login in ("alice", "bob"):
        game.begin(white=BOT, black=login)
    assert let_bots_move(game) == ["play", "play"]
    assert [board.mover for board in game.chess.boards] == ["alice", "bob"]


@pytest.mark.parametrize(("keys", "winners"), [("", [BOT]), ("fen: 4k3/8/8/8/8/8/8/R3K3", [])])
def test_a_bot_waits_a_week_before_it_claims_on_time(keys, winners):
    game = seated()
    game.begin(keys, black=BOT)
    pass_ndays(game, 6)
    assert not let_bots_move(game)
    pass_ndays(game)
    assert let_bots_move(game) == ["claim"] and game.record["winners"] == winners


@pytest.mark.parametrize(
    ("fen", "is_drawn"),
    [
        ("r3k3/8/8/8/8/8/8/4K3 w", True),
        ("r3k3/8/8/8/8/8/8/1R2K3 w", True),
        ("4k3/8/8/8/8/8/8/R3K3 w", False),
        ("r3k3/8/8/8/8/8/8/R3K3 w", False),  # It is about to take the rook.
        ("6k1/5ppp/7q/8/8/8/8/R3K3 w", False),  # It is about to mate.
    ],
)
@pytest.mark.parametrize("ending", ["agreed", "fifty-moves"])
def test_a_bot_takes_a_draw_only_if_it_is_not_ahead(fen, is_drawn, ending):
    game = bot_as_white(fen if ending == "agreed" else f"{fen} - - 100 80")
    if ending == "agreed":
        game.play(chess_move("bob", "offer-draw"))
    let_bots_move(game)
    assert (game.record["ending"] == ending) == is_drawn


@pytest.mark.parametrize("all_at_once", [False, True])
def test_live_bots_play_one_game_among_themselves_at_one_move_an_nday(all_at_once):
    game = seated("sensible", "random", "random", "random")
    assert let_bots_move(game, all_at_once) == ["challenge", "accept", "play", "play"]
    assert not let_bots_move(game, all_at_once)
    pass_ndays(game)
    assert let_bots_move(game, all_at_once) == ["play", "play"]


def settings(**changes):
    usual = rounds.RoundSettings("chess", {}, None, ["sensible", "random"], 2, 100, "1")
    return usual._replace(**changes)


@pytest.mark.sweep
def test_a_round_is_a_new_game_under_the_proposed_rules_whatever_was_played_before():
    game = seated("sensible", "random")
    game.begin(white=BOT, black="random_bot")
    game.play(chess_move(BOT, "resign"))
    game.begin(black=BOT)
    game.play(chess_move("carol", "challenge", f"target: {BOT}"))
    game.play(game.proposal(ONE_CHECK))
    for opening in ({}, {"cards": "yes"}):
        now = rounds.play_round(game.ledger, settings(opening=opening), 0)
        changed = rounds.play_round(game.ledger, settings(opening=opening, change="c1"), 0)
        assert now.winners == ["sensible"] and now.ending.startswith("checkmate, won by ")
        assert changed.ending.startswith("one-check, won by ")


def test_a_round_has_two_players_and_a_simulation_takes_no_winning_condition():
    with pytest.raises(Refusal, match="Use 2 or fewer"):
        rounds.check_settings(ChessGame().ledger, settings(players=3))
    with pytest.raises(Refusal, match="the bots choose how to play"):
        Simulation("1", "chess", opening={"win": ["gold > 1"]})


@pytest.mark.sweep
def test_a_simulation_finishes_games_with_cards_and_without():
    simulation = Simulation("1", "chess", players=2)
    assert len(list(islice(simulation, 400))) == 400
    ended = {(bool(it.cards), it.result.ending) for it in simulation.ledger.games["chess"].past}
    assert ended >= {(True, "checkmate"), (False, "checkmate")}
