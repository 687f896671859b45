"""Changes to Chess: pieces, boards, endings, Moves and rules, and when they take effect."""

import pytest

from itlives.games.chess.geometry.fen import read_fen
from support.chess import FOOLS_MATE, SCHOLARS_MATE, ChessGame, chess_move
from support.chess_positions import begun, dawns, legal, result, shillings

HOPPING_ROOKS = "- alter piece: rook\n  more-moves: knight"
THREE_CHECKS = "- add ending: three-checks\n  title: Three Checks\n  winners: checks >= 3"
CHECKING = "e4 e5 Bc4 Nc6 Bxf7 Kxf7 Qh5 g6 Qxg6"


def opening(position):
    return f"- alter rule: opening\n  position: {position}\n"


def test_a_game_keeps_the_pieces_and_endings_that_it_began_with():
    game = begun()
    game.change(f"{HOPPING_ROOKS}\n{THREE_CHECKS}")
    game.resume()
    game.refuse(game.turn("Rb3"), "illegal-move")
    game.moves(CHECKING)
    assert game.record["running"]
    game.begin()
    assert "Rb3" in legal(game)
    game.moves(CHECKING)
    assert result(game) == ("three-checks", ["alice"])


def test_a_repeal_counts_from_the_next_game():
    game = begun(edits=HOPPING_ROOKS)
    game.play(chess_move("bob", "propose", "title: Undo\ntext: Enough.\nrepeals: c1"))
    game.play("player: mary\nmove: apply\nchange: c2")
    game.resume()
    assert "Rb3" in legal(game)
    game.begin()
    assert "Rb3" not in legal(game)


def test_a_marked_ending_does_not_end_new_games():
    game = ChessGame()
    game.change(THREE_CHECKS)
    game.play(chess_move("mary", "mark", "rule: three-checks"))
    game.begin()
    game.moves(CHECKING)
    assert game.record["running"]
    game.play(chess_move("mary", "mark", "rule: ladder"))
    game.begin()
    game.moves(FOOLS_MATE)
    assert result(game) == ("checkmate", ["bob"]) and game.record["rating_change"] is None


@pytest.mark.parametrize(
    ("moves", "targets"),
    [
        ("{step: [forward, sideways]}", "b4 a3 c3"),
        ("{step: diagonally-backwards}", "a2 c2"),
        ("{slide: forwards}", "b4 xb5"),
        ("{slide: forwards, only: capture}", "xb5"),
        ("{slide: forwards, only: move, over: 1}", "b4 b6 b7 b8"),
        ("{slide: sideways, up-to: 2, wraps: yes}", "a3 h3 c3 d3"),
        ("{leap: 3 by 1}", "a6 c6 e4 e2"),
        ("{leap: 0 by 2, up-to: 3}", "b1 xb5 d3 f3 h3"),
        ("{as: knight, to: own-half}", "a1 c1 d2 d4"),
        ("{as: rook, from: second-rank}, {step: backwards}", "b2"),
        ("{leap: anywhere, only: swap}", "h1"),
    ],
)
def test_each_way_of_moving(moves, targets):
    edits = f"- add piece: imp\n  title: Imp\n  letter: I\n  moves: [{moves}]"
    game = begun("7k/8/8/1p6/8/1I6/8/7K w - - 0 1", edits=edits)
    assert legal(game, starting="I") == {f"I{target}" for target in targets.split()}


def test_a_new_piece_gives_check_and_mate():
    edits = "- add piece: camel\n  title: Camel\n  letter: C\n  moves: [{leap: 3 by 1}]"
    game = begun("6rk/6pp/8/8/3C4/8/8/4K3 w - - 0 1", edits=edits)
    game.moves("cg5")
    assert game.record["moves"] == ["Cg5#"] and result(game) == ("checkmate", ["alice"])


def test_black_moves_a_piece_and_reads_a_zone_from_its_own_side():
    edits = "- alter piece: rook\n  moves: [{slide: forwards, to: own-half}]"
    game = begun("r3k3/8/8/8/8/8/8/4K3 b - - 0 1", edits=edits)
    assert legal(game, starting="R") == {"Ra7", "Ra6", "Ra5"}


def test_a_small_board():
    game = begun(edits=opening("rnbqk/ppppp/5/PPPPP/RNBQK"))
    assert legal(game) == {"a3", "b3", "c3", "d3", "e3", "Na3", "Nc3"}
    game.refuse(game.turn("f3"), "unreadable-move")
    game.moves("b3 cxb3 cxb3 d3 exd3 e3 d4 Ke4 dxc5=Q")
    assert game.record["fen"].startswith("rnQq1/pp2k/")


def test_the_largest_board_has_castling_and_gaps_of_ten():
    game = begun(edits=opening("r4k3r/pppppppppp/10/10/10/10/10/PPPPPPPPPP/R4K3R"))
    game.moves("O-O O-O-O j4")
    assert game.record["fen"] == "2kr5r/pppppppppp/10/10/10/9P/10/PPPPPPPPP1/R6RK1 b - - 0 2"


@pytest.mark.parametrize(("san", "rank"), [("O-O", "1R3RK1"), ("O-O-O", "2KR3R")])
def test_a_shuffled_opening_castles_to_the_usual_squares(san, rank):
    game = begun(edits=opening("1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR"))
    game.moves(san)
    assert game.record["fen"].split()[:3] == [f"1r4kr/pppppppp/8/8/8/8/PPPPPPPP/{rank}", "b", "kq"]


def test_extinction_needs_no_king():
    edits = """
    - alter piece: king
      royal: no
      castles-with: none
    - add ending: extinction
      title: Extinction
      winners: opponent.pieces(king) == 0 or opponent.pieces(queen) == 0
    """
    game = begun(edits=edits)
    game.moves("e4 f6 Qh5 a6")
    assert game.record["moves"][2] == "Qh5"
    game.moves("Qxe8")
    assert result(game) == ("extinction", ["alice"])


def test_stalemate_can_become_a_win():
    game = begun("7k/8/8/6Q1/8/8/8/4K3", edits="- alter ending: stalemate\n  winners: not moving")
    game.moves("Qg6")
    assert result(game) == ("stalemate", ["alice"])


def test_a_game_with_no_legal_move_ends_even_if_no_ending_says_so():
    game = begun("7k/8/8/6Q1/8/8/8/4K3", "stake: 5", "- retire ending: stalemate")
    game.moves("Qg6")
    assert result(game) == ("stalemate", []) and shillings(game) == (1000, 1000)


def test_a_lone_knight_plays_on_if_checks_can_win():
    game = begun("4k3/8/8/8/8/8/4r3/4KN2", edits=THREE_CHECKS)
    game.moves("Kxe2")
    assert game.record["running"]


def test_the_wait_before_a_claim_can_change():
    game = begun(edits="- alter ending: claimed\n  claim: board.waited >= 1 and not moving")
    dawns(game, 1)
    game.play(chess_move("bob", "claim"))
    assert result(game) == ("claimed", ["bob"])


def test_an_ending_that_counts_ndays_comes_at_dawn():
    edits = "- {add ending: flag, title: Flag, when: board.waited >= 2, winners: not moving}"
    game = begun(edits=edits)
    dawns(game, 1)
    assert game.record["running"]
    dawns(game, 1)
    assert result(game) == ("flag", ["bob"])


def test_captures_can_be_compulsory_in_every_game():
    game = begun(edits="- alter rule: moving\n  must-capture: yes")
    game.moves("e4 d5")
    assert legal(game) == {"exd5"}


def test_a_piece_can_be_retired_and_the_cards_that_need_it_leave_the_deck():
    game = ChessGame()
    full = game.begin("cards: yes")["dice"][0]["sides"]
    edits = "- retire piece: knight\n- alter piece: pawn\n  promotes-to: queen\n"
    game.change(edits + opening("r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R"))
    assert 6 <= game.begin("cards: yes")["dice"][0]["sides"] <= full - 3
    game.refuse(game.turn("Nf3"), "unreadable-move")


def test_an_added_move_can_name_a_board_and_end_its_game():
    edits = """
    - add ending: bought
      title: Bought Off
    - add move: buy-a-draw
      keys: {board: {is: board, optional: yes}}
      requires: board.moves >= 1
      cost: {shillings: 50}
      effects:
        - gain: {board.opponent.shillings: 50}
        - {end: bought}
    """
    game = begun(keys="stake: 5", edits=edits)
    game.refuse(chess_move("bob", "buy-a-draw"), "unmet")
    game.moves("e4 e5")
    game.refuse(chess_move("carol", "buy-a-draw", "board: 1"), "no-board")
    game.play(chess_move("bob", "buy-a-draw"))
    assert result(game) == ("bought", []) and shillings(game) == (1050, 950)


def test_rules_act_on_each_occasion():
    occasions = ("start", "turn", "win", "loss", "draw", "result")
    game = ChessGame()
    game.change(
        "".join(
            f"- {{add attribute: n{name}, of: account}}\n"
            f"- {{add rule: at-{name}, on: {name}, effects: [gain: {{n{name}: 1}}]}}\n"
            for name in occasions
        )
    )
    game.begin()
    game.moves(FOOLS_MATE)
    game.begin()
    for login in ("alice", "bob"):
        game.play(chess_move(login, "offer-draw"))
    accounts = game.state["chess"]["accounts"]
    assert [accounts["alice"][f"n{name}"] for name in occasions] == [2, 3, 0, 1, 1, 2]
    assert [accounts["bob"][f"n{name}"] for name in occasions] == [2, 2, 1, 0, 1, 0]


def test_an_ending_can_reward_its_winner():
    game = begun(edits="- alter ending: checkmate\n  effects: [gain: {points: 3}]")
    game.moves(SCHOLARS_MATE)
    assert game.state["accounts"]["alice"]["points"] == game.state["accounts"]["bob"]["points"] + 3


def test_a_position_is_read_under_the_changed_rules():
    rulebook = begun(edits=opening("rnbqk/ppppp/5/PPPPP/RNBQK")).board.rulebook
    position = read_fen("4k/5/5/P4/4K b", rulebook.opening.armies, rulebook.opening)
    assert len(position.legal_plies()) == 3
