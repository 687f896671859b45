"""Playing and drawing cards, and what no card may do."""

import random
from collections import Counter

import pytest

from itlives.games.chess.geometry.position import is_attacked
from itlives.games.chess.turns import history, options
from support.chess import SCHOLARS_MATE, ChessGame, chess_move
from support.chess_positions import begun, legal, play_card, result
from support.game import FOUND_2, OPEN_2, SEED

LONE_ROOK = "7k/7p/8/8/8/8/R7/4K3 w - - 0 1"


def with_cards(fen=None, edits=None):
    return begun(fen, "cards: yes", edits)


def hand(game, colour="white"):
    return game.record["cards"]["hands"][colour]


def in_force(game):
    return [tuple(each.values()) for each in game.record["cards"]["in_force"]]


def test_the_dice_deal_three_different_cards_each_from_at_least_twenty():
    game = with_cards()
    sides = [die["sides"] for die in game.log[-1]["dice"]]
    assert sides == list(range(sides[0], sides[0] - 6, -1)) and sides[0] >= 20
    assert len(hand(game)) == 3 and len({*hand(game), *hand(game, "black")}) == 6


@pytest.mark.parametrize("name", ["seance", "The Seance", "the seance", "SEANCE"])
def test_a_card_is_named_by_its_name_or_title(name):
    game = with_cards()
    game.hold("seance", "cold-feet")
    game.refuse(game.turn("Nbd4"), "illegal-move")
    game.play(game.turn("Nbd4", f"card: {name}"))
    assert hand(game) == ["cold-feet"] and in_force(game) == []
    assert game.record["cards"]["played"] == [{"card": "seance", "index": 0}]


def test_a_card_must_be_in_the_movers_hand_and_stays_there_if_the_move_is_refused():
    game = with_cards()
    game.hold("seance")
    game.refuse(game.turn("e4", f"card: {hand(game, 'black')[0]}"), "no-such-card")
    game.refuse(game.turn("Nbd5", "card: seance"), "illegal-move")
    plain = begun()
    assert (
        "without cards" in plain.refuse(plain.turn("e4", "card: seance"), "no-such-card")["reason"]
    )


def test_a_card_lasts_for_its_players_turns_and_only_in_its_own_game():
    game = with_cards(LONE_ROOK)
    play_card(game, "lightning-rod", "Rb3")
    assert in_force(game) == [("lightning-rod", "white", 2)]
    game.moves("h6 Rc4 h5 Rd5 h4")
    assert in_force(game) == [] and "Re6" not in legal(game)
    play_card(game, "lightning-rod", "Re6")
    game.begin(f"cards: yes\nfen: {LONE_ROOK}")
    assert "Rb3" not in legal(game)


def test_a_card_for_the_whole_game_does_not_lapse_or_help_the_opponent():
    game = with_cards()
    play_card(game, "cold-feet", "e4")
    game.moves("e5 a3 a6 b3 b6 c3")
    assert "e6" not in legal(game)
    game.moves("c6 e3")
    assert in_force(game) == [("cold-feet", "white", None)]


def test_a_card_for_the_opponent_binds_their_next_turn():
    game = with_cards()
    play_card(game, "rigor-mortis", "Nf3")
    assert "a rule or a card forbids it" in game.refuse(game.turn("Nf6"), "illegal-move")["reason"]
    game.moves("e6 Nc3 Nf6")


def test_a_card_for_both_binds_each_player():
    game = with_cards()
    game.moves("e4 d5")
    game.hold("tea-is-served")
    game.refuse(game.turn("exd5", "card: tea-is-served"), "illegal-move")
    play_card(game, "tea-is-served", "a3")
    assert "dxe4" not in legal(game)
    game.moves("a6 exd5")


def test_a_capture_can_be_compulsory():
    game = with_cards()
    game.moves("e4 e6")
    play_card(game, "full-moon", "Ba6")
    assert legal(game) == {"Nxa6", "bxa6"}


def test_a_restriction_gives_way_so_that_it_cannot_mate():
    game = with_cards("6k1/3n1ppp/8/8/8/8/8/R3K3 w - - 0 1")
    play_card(game, "rigor-mortis", "Ra8")
    assert game.record["moves"] == ["Ra8+"] and legal(game) == {"Nb8", "Nf8"}


def test_a_frozen_piece_still_gives_check():
    game = with_cards("4k3/8/8/8/8/4n3/P7/4K3 w - - 0 1")
    play_card(game, "rigor-mortis", "a3")
    assert not legal(game, starting="N")
    game.moves("Kd8")
    assert not {"Kd1", "Kf1"} & legal(game)


def test_a_pawn_can_shoot_and_a_king_can_swap():
    game = with_cards()
    game.moves("e4 d5")
    play_card(game, "blunderbuss", "exd5")
    assert game.record["fen"].startswith("rnbqkbnr/ppp1pppp/8/8/4P3/")
    play_card(game, "secret-passage", "Kh8")
    assert game.record["fen"].split()[:3] == [
        "rnbqrbnk/ppp1pppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
        "w",
        "KQ",
    ]


def test_cards_stack():
    card = """
    - add card: crab
      title: Crab
      edits: [{alter piece: pawn, more-moves: [{step: sideways}]}]
    """
    game = with_cards("7k/7p/8/8/3P4/8/8/K7 w - - 0 1", card)
    play_card(game, "cold-feet", "Kb1")
    game.moves("h6")
    game.hold("crab")
    assert legal(game, "crab", starting="d") == {"d5", "d3", "d4c4", "d4e4"}


def test_a_replacement_is_drawn_at_the_end_of_the_fifth_turn_after():
    game = with_cards()
    game.hold("cold-feet", "seance", "full-moon")
    game.play(game.turn("e3", "card: cold-feet"))
    game.moves("e6 a3 a6 b3 b6 c3 c6 d3 d6")
    assert len(hand(game)) == 2
    drawn = game.moves("h3")["events"][-1]
    assert (drawn["kind"], drawn["player"]) == ("card-drawn", "alice")
    assert hand(game) == ["seance", "full-moon", drawn["card"]]
    assert drawn["card"] not in ("cold-feet", *hand(game, "black"))


@pytest.mark.parametrize("by_reply", [False, True])
def test_only_the_move_that_draws_a_card_waits_for_the_shelleys_dice(by_reply):
    game = ChessGame(FOUND_2)
    game.play(chess_move("alice", "challenge", "target: bob\ncolor: white\ncards: yes"))
    game.settle(chess_move("bob", "accept", "target: alice"))
    game.hold("cold-feet", "seance", "full-moon")
    game.play(game.turn("e3", "card: cold-feet"))
    game.moves("e6 a3 a6 b3 b6 c3 c6")
    game.play(game.turn("d3", "replies: d6 h3" if by_reply else ""))
    if not by_reply:
        game.moves("d6")
    assert game.send(game.turn("d6" if by_reply else "h3"))["status"] == "waiting"
    game.roll()
    assert len(hand(game)) == 3 and game.record["moves"][-1] == "h3"


@pytest.mark.parametrize(
    ("fen", "card", "san", "words"),
    [
        ("7k/6R1/8/8/8/8/8/4K3 w - - 0 1", "lightning-rod", "Rg1", "capture the king"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "cold-feet", "Ra8", "would end the game"),
        ("7k/8/8/6Q1/8/8/8/4K3 w - - 0 1", "cold-feet", "Qg6", "would end the game"),
        ("7k/8/8/8/3n4/8/P7/K5rr w - - 0 1", "wrong-brains", "Kb2", "no legal move"),
    ],
)
def test_no_card_attacks_a_king_ends_the_game_or_leaves_its_player_stuck(fen, card, san, words):
    game = with_cards(fen)
    game.hold(card)
    assert words in game.refuse(game.turn(san, f"card: {card}"), "illegal-card")["reason"]
    game.moves(san)


def test_a_game_with_cards_is_won_by_a_plain_move():
    game = with_cards()
    game.moves(SCHOLARS_MATE)
    assert result(game) == ("checkmate", ["alice"])


def test_with_cards_a_lone_knight_plays_on():
    game = with_cards("4k3/8/8/8/8/8/4r3/4KN2")
    game.moves("Kxe2")
    assert game.record["running"]


def test_a_player_can_propose_a_card_and_the_size_of_a_hand():
    edits = """
    - add card: hop
      title: Hop
      edits: [{alter piece: rook, more-moves: knight}]
    - alter rule: cards
      hand: 1
      draw-after: 0
    """
    game = ChessGame()
    game.change(edits)
    game.play(chess_move("alice", "challenge", "target: bob\ncolor: white\ncards: yes"))
    size = len(game.chess.rulebook.cards)
    game.play(chess_move("bob", "accept", "target: alice"), [(size, size)])
    assert hand(game) == ["hop"]
    entry = game.play(game.turn("Rb3", "card: Hop"))
    assert len(entry["dice"]) == len(hand(game)) == 1


def deck_size(game):
    return game.begin("cards: yes")["dice"][0]["sides"]


def test_a_marked_or_retired_card_is_not_dealt():
    game = ChessGame()
    full = deck_size(game)
    game.play(chess_move("mary", "mark", "rule: seance"))
    assert deck_size(game) == full - 1
    game.change("- retire card: cold-feet")
    assert deck_size(game) == full - 2
    game.play(chess_move("mary", "unmark", "rule: seance"))
    assert deck_size(game) == full - 1


def play_at_random(seed, plies, tally):
    """Play a game in which cards come often, checking each turn. Return all its boards."""
    rng = random.Random(seed)
    game = ChessGame(OPEN_2.replace(SEED, f"seed{seed}"))
    game.change("- alter rule: cards\n  draw-after: 1")
    game.begin("cards: yes")
    boards = [game.board]
    while not game.board.result and len(boards) <= plies:
        held = game.board.cards.hands[game.board.position.side]
        card = rng.choice(held) if held and rng.random() < 0.5 else None
        choices = options(game.board, card) or options(game.board)
        for after in choices:
            cells, mover = after.position.cells, game.board.position.side
            assert cells.count("K") == cells.count("k") == 1
            assert not is_attacked(after.position.armies, mover, cells)
            if after.turns[-1].card:
                assert not after.is_stuck and not (after.result and after.result.winner)
        ending = [it for it in choices if it.result] or [it for it in choices if it.is_check]
        chosen = rng.choice(ending if ending and rng.random() < 0.7 else choices)
        turn = chosen.turns[-1]
        game.play(game.turn(turn.san, f"card: {turn.card}" if turn.card else ""))
        assert game.board.fen == chosen.fen
        boards.append(game.board)
        tally[turn.card] += 1
    return boards


@pytest.mark.parametrize(
    ("seeds", "plies"), [([0], 40), pytest.param(range(1, 13), 120, marks=pytest.mark.sweep)]
)
def test_random_games_never_lose_a_king_and_their_history_has_every_board(seeds, plies):
    def shown(board):
        return board.fen, board.cards.hands, board.cards.in_force, board.turns, board.is_check

    tally = Counter()
    for seed in seeds:
        boards = play_at_random(seed, plies, tally)
        assert list(map(shown, history(boards[-1]))) == list(map(shown, boards))
    assert len(tally) > min(20, 5 * len(seeds))


def test_a_limit_on_sliding_holds_whichever_card_comes_after_it():
    game = with_cards("3qk3/8/8/8/8/8/3P4/2B1K3 w - - 0 1")
    play_card(game, "vapours", "Kf1")
    game.hold("pea-souper")
    assert {"Qd6", "Qd5"} & legal(game, "pea-souper") == {"Qd6"}
    play_card(game, "pea-souper", "Qd7")
    game.hold("through-the-wall")
    assert legal(game, "through-the-wall", "B") == {"Bb2", "Ba3", "Be3", "Bf4"}
