"""Each standard card does what its text says, and none wins by itself."""

import re
from random import Random

import pytest

from benchmarks import chess_cards
from benchmarks.chess_cards import standard_rulebook
from itlives.bots import intervals
from itlives.games.chess import cards, turns
from itlives.games.chess.board import Cards, new_board
from itlives.games.chess.bots.search import Search, choose_turn
from itlives.games.chess.geometry.fen import read_fen

# The position, and the moves that the card adds (+) and forbids (-), for White and for Black.
# Black's are those after Ka2 or Kb1.
EXAMPLES = {
    "lightning-rod": ("7k/8/8/8/4n3/3R4/8/K7", "+Rc2 +Rc4 +Re2 +Rxe4", ""),
    "borrowed-legs": ("7k/8/8/8/8/6p1/8/K6B", "+Bf2", ""),
    "forced-march": ("7k/8/8/3p4/8/3P1P2/8/K7", "+f5", ""),
    "cold-feet": ("7k/8/8/8/3P1P2/3n4/8/K7", "+f3", ""),
    "secret-passage": ("7k/8/8/3N4/5P2/8/8/K7", "+Kf4", ""),
    "seance": ("N6k/8/8/8/PPPPPPP1/PPPPPPPP/PPPPPPPP/K1BBRRQn", "+Nb1 +Nh4", ""),
    "through-the-wall": ("7k/1p6/8/8/4P3/5p2/8/K6B", "+Bd5 +Bc6", ""),
    "trapdoor": ("k7/7p/8/8/7P/7p/8/K5NR", "+Rh5 +Rh6 +Rf1 +Re1 +Rd1 +Rc1 +Rb1", ""),
    "round-the-moat": ("7k/8/8/8/p7/P7/PP5N/K7", "+Nxa4 +Nb1 +Nb3", ""),
    "rigor-mortis": ("n6k/8/8/8/8/8/8/K6N", "", "-Nb6 -Nc7"),
    "vapours": ("q3n2k/8/8/p2p4/8/8/8/K7", "", "-Qd8"),
    "tea-is-served": ("7k/8/8/3p4/4P3/8/8/K7", "-exd5", "-dxe4"),
    "full-moon": ("7k/8/8/3n1p2/4P3/8/8/K7", "-Ka2 -Kb1 -Kb2 -e5 -exf5", None),
    "burnt-bridges": ("8/7k/8/8/8/8/7P/K7", "", "-Kg8 -Kh8"),
    "pitchforks": ("7k/8/8/4p3/4P3/8/8/K7", "+exe5", ""),
    "shambling": ("7k/8/8/8/3nP3/8/8/K7", "+e4f4", ""),
    "galvanism": ("7k/8/8/8/8/8/2p4P/K7", "+Kb3", ""),
    "blunderbuss": ("7k/8/8/3p4/4P3/8/8/K7", "", ""),
    "field-surgery": ("8/2P5/4P3/7k/8/8/8/K7", "+e7=N +e7=B -e7 -c8=Q -c8=R", ""),
    "crisis-of-faith": ("7k/8/8/8/8/8/8/K2Bn3", "+Bc1", ""),
    "night-mare": ("7k/8/8/5p2/8/8/5P2/K6N", "+Nxf5", ""),
    "spare-hump": ("7k/8/8/8/6p1/8/7P/K6N", "+Ne2", ""),
    "pea-souper": ("r3n2k/8/8/8/8/p7/8/K6B", "-Bd5 -Bc6 -Bb7 -Bxa8", "-Ra4"),
    "wrong-brains": ("n6k/8/2p5/8/8/8/6P1/K6B", "+Bf2 +Bg3", "+Nb7 -Nb6 -Nc7"),
    "garlic": ("7k/8/8/3p4/2N1P3/8/8/K7", "", "-dxe4"),
    "danse-macabre": ("8/k7/8/8/2QP4/8/6P1/K6R", "+Qd4 +Rg2", ""),
    "rusty-portcullis": ("4k2r/7p/8/8/8/8/8/K7 w k", "", "-O-O -Rf8 -Rg8"),
}
NUMBERS = {"two": 2, "three": 3}


def holding(card, fen):
    rulebook = standard_rulebook()
    board = new_board(rulebook, read_fen(fen, rulebook.opening.armies, rulebook.opening))
    return board._replace(cards=Cards(hands=((card,), ())))


def difference(before, after):
    old, new = ({it.turns[-1].san.rstrip("+#") for it in each} for each in (before, after))
    return {f"+{san}" for san in new - old} | {f"-{san}" for san in old - new}


def test_every_card_is_dealt_and_has_an_example():
    assert set(standard_rulebook().deck.names) == set(EXAMPLES) == set(standard_rulebook().cards)


@pytest.mark.parametrize("card", EXAMPLES)
def test_a_card_adds_and_forbids_the_moves_that_its_text_says(card):
    fen, white, black = EXAMPLES[card]
    board = holding(card, fen)
    plain, played = turns.options(board), turns.options(board, card)
    assert difference(plain, played) == set(white.split())
    if black is not None:
        san = next(it.turns[-1].san for it in plain if it.turns[-1].san in ("Ka2", "Kb1"))
        plain, played = (turns.take_turn(board, san, it) for it in (None, card))
        assert difference(turns.options(plain), turns.options(played)) == set(black.split())


def test_a_pawn_with_a_blunderbuss_stays_on_its_square():
    board = holding("blunderbuss", EXAMPLES["blunderbuss"][0])
    assert turns.take_turn(board, "exd5", "blunderbuss").fen.startswith("7k/8/8/8/4P3/8/8/K7 b")


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_cards_text_says_how_long_it_lasts(name):
    card = standard_rulebook().cards[name]
    if match := re.search(r"For (\w+) turns( each)?,", card.text):
        assert (NUMBERS[match[1]], bool(match[2])) == (card.turns, card.for_ == "both")
    else:
        words = "From now on" if card.turns is None else "[Tt]his turn|their next turn"
        assert card.turns in (None, 1) and re.search(words, card.text)


@pytest.mark.sweep
def test_a_small_sample_agrees_with_the_benchmark():
    """So few games catch only a gross fault. `make chess-balance` measures the shares."""
    plain = [chess_cards.game("test", False, number) for number in range(2)]
    dealt = [chess_cards.game("test", True, number) for number in range(0, 8, 2)]
    for results in (plain, dealt):
        white = intervals.share([it.score for it in results])
        assert white.low < 0.6 and white.high > 0.45
        assert sum(it.ending == "checkmate" for it in results) >= len(results) / 2
    assert len({card for it in dealt for card in it.played}) >= 15
    assert min(it.turns for it in dealt) > 20


@pytest.mark.sweep
def test_no_card_wins_much_material_in_an_ordinary_position():
    """A card that wins by itself shows here, in far fewer positions than it would take games."""
    rulebook, rng = standard_rulebook(), Random(1)
    board, boards = new_board(rulebook, rulebook.opening), []
    for count in range(60):
        board = turns.after_ply(board, choose_turn(board, rng.randrange).ply, "")
        boards += [board] * (count % 5 == 4 and not board.result)
        if board.result:
            break

    def lead(hand):
        total = 0
        for board in boards:
            board = board._replace(cards=Cards(hands=(hand, hand)))
            ply, card = choose_turn(board, lambda _: 0)
            after = turns.after_ply(cards.with_card(board, card) if card else board, ply, "", card)
            total -= max(-1000, min(1000, Search(after).lead())) if not after.result else 0
        return total / len(boards)

    usual = lead(())
    gains = {card: lead((card,)) - usual for card in EXAMPLES}
    assert len(boards) >= 8 and 0 < max(gains.values()) < 150, gains
