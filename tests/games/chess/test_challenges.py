"""How a game begins: `challenge` with each of its keys, and `accept`."""

import pytest

from itlives.rules import limits
from support.chess import ChessGame, chess_move
from support.chess_positions import START, begun, dawns, legal, shillings
from support.game import FOUND_2, OPEN, upgrade

ACCEPT = chess_move("bob", "accept", "target: alice")


def challenge(keys="", target="bob"):
    return chess_move("alice", "challenge", f"target: {target}\n{keys}")


def test_a_game_begins_only_when_it_is_accepted():
    game = ChessGame()
    game.play(challenge("color: black"))
    assert game.state["chess"]["games"] == []
    assert game.play(ACCEPT)["dice"] == []
    wanted = {"number": 1, "running": True, "white": "bob", "black": "alice", "active": "bob"}
    wanted |= {"fen": START, "moves": [], "ending": None, "cards": None}
    assert wanted.items() <= game.record.items()
    game.refuse(ACCEPT, "no-such-offer")


def test_accept_offer_exists_only_beside_other_offers_than_challenges():
    game = ChessGame()
    assert {"accept-offer", "decline-offer"} & game.chess.move_types().keys() == {"decline-offer"}
    game.change(
        "- add move: tip\n  title: Tip\n  consent: target\n  keys: {target: account}\n"
        "  effects: [{tell: tipped their hat}]"
    )
    assert "accept-offer" in game.chess.move_types()


@pytest.mark.parametrize(("die", "white"), [(1, "alice"), (2, "bob")])
def test_a_die_picks_the_colours_when_the_challenge_is_accepted(die, white):
    game = ChessGame()
    assert game.play(challenge())["dice"] == []
    game.play(ACCEPT, [(2, die)])
    assert game.record["white"] == white


@pytest.mark.parametrize(
    ("word", "has_cards"),
    [("yes", True), ("Yes", True), ("true", True), ("no", False), ("false", False)],
)
def test_cards_are_asked_for_with_yes_or_true(word, has_cards):
    assert bool(begun(keys=f"cards: {word}").record["cards"]) == has_cards


def test_someone_with_no_account_gets_one_only_by_accepting():
    game = ChessGame()
    game.play(challenge("stake: 10"))
    assert "bob" not in game.state["accounts"]
    game.play(ACCEPT)
    assert shillings(game) == (990, 990)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (challenge(target="alice"), "self-target"),
        (challenge("color: red"), "bad-value"),
        (challenge("cards: perhaps"), "bad-value"),
        (challenge("stake: -1"), "bad-value"),
        (challenge("stake: 1001"), "cannot-pay"),
        (chess_move("alice", "challenge"), "missing-key"),
        (ACCEPT, "no-such-offer"),
    ],
)
def test_a_bad_challenge_is_refused(text, code):
    ChessGame().refuse(text, code)


def test_only_the_player_who_was_challenged_can_accept():
    game = ChessGame()
    game.play(challenge())
    game.refuse(chess_move("carol", "accept", "target: alice"), "no-such-offer")
    game.refuse(chess_move("alice", "accept", "target: bob"), "no-such-offer")


@pytest.mark.parametrize("login", ["alice", "bob"])
def test_either_player_can_drop_a_challenge(login):
    game = ChessGame()
    game.play(challenge())
    game.play(chess_move(login, "decline-offer", "offer: o1"))
    game.refuse(ACCEPT, "no-such-offer")


def test_a_challenge_lapses():
    game = ChessGame()
    game.play(challenge())
    dawns(game, limits.OFFER_NDAYS - 1)
    assert game.state["chess"]["offers"]
    dawns(game, 1)
    game.refuse(ACCEPT, "no-such-offer")


def test_a_new_challenge_replaces_the_old_and_offer_holds_an_acceptance_to_its_terms():
    game = ChessGame()
    game.play(challenge("stake: 1"))
    game.play(challenge("stake: 900"))
    assert len(game.state["chess"]["offers"]) == 1
    assert "900 shillings" in game.refuse(f"{ACCEPT}offer: o1", "no-such-offer")["reason"]
    game.play(f"{ACCEPT}offer: o2")
    assert game.record["stake"] == 900


@pytest.mark.parametrize("between", ["", "withdrawn", "lapsed"])
def test_a_stake_that_was_swapped_in_must_be_accepted_by_its_offer(between):
    game = ChessGame()
    game.play(challenge())
    if between == "withdrawn":
        game.play(chess_move("alice", "decline-offer", "offer: o1"))
    dawns(game, limits.OFFER_NDAYS * (between == "lapsed"))
    game.play(challenge("stake: 900"))
    game.resume()
    reason = game.refuse(ACCEPT, "no-such-offer")["reason"]
    assert "900 shillings" in reason and "offer: o2" in reason
    game.play(f"{ACCEPT}offer: o2")
    game.begin("stake: 5")
    assert shillings(game) == (95, 95)


def test_both_stakes_must_still_be_there_when_the_game_begins():
    game = ChessGame()
    game.play(challenge("stake: 600"))
    game.begin("stake: 600", black="carol")
    game.refuse(ACCEPT, "cannot-pay")


def test_a_player_has_at_most_ten_games_at_once():
    game = ChessGame()
    game.play(challenge())
    for number in range(10):
        game.begin(black=f"rival{number}")
    game.refuse(ACCEPT, "too-many-games")
    game.refuse(challenge(target="carol"), "too-many-games")
    game.refuse(chess_move("carol", "challenge", "target: alice"), "too-many-games")
    game.play(chess_move("rival0", "resign"))
    game.play(ACCEPT)


@pytest.mark.parametrize(
    ("written", "fen"),
    [
        ("4k3/8/8/8/8/8/4P3/4K3", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"),
        ("4k3/8/8/8/8/8/4P3/4K3  b", "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"),
        ("4k3/8/8/8/8/8/4P3/4K3 w \u2013 \u2014 0 1", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"),
        ("4k3/8/8/8/8/8/8/R3K3 w KQkq e6 7 30", "4k3/8/8/8/8/8/8/R3K3 w Q - 7 30"),
    ],
)
def test_a_position_may_leave_out_fields_and_loses_rights_that_it_cannot_have(written, fen):
    record = begun(written).record
    assert record["fen"] == record["start"] == fen


def test_a_position_with_black_to_move_keeps_its_move_number():
    game = begun("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 30")
    assert game.record["active"] == "bob" and "dxe3" in legal(game)
    assert "30... dxe3" in game.moves("dxe3")["sentence"]


@pytest.mark.parametrize(
    ("fen", "words"),
    [
        ("the usual", "is not a position in FEN"),
        ("4k3/8/8/8/8/8/4P4/4K3", "Rank 2 has 9 squares"),
        ("4k3/8/8/8/8/4P3/4K3", "7 ranks"),
        ("4k3/8/8/8/8/8/4P3/4K3 white", "What follows the pieces"),
        ("4k3/8/8/8/8/8/4Z3/4K3", 'No piece has the letter "Z"'),
        ("8/8/8/8/8/8/4P3/4K3", "Black has 0"),
        ("4k3/8/8/8/8/8/4P3/3KK3", "White has 2"),
        ("P3k3/8/8/8/8/8/8/4K3", "can't stand on a8"),
        ("4k3/8/8/8/8/8/8/P3K3", "can't stand on a1"),
        ("4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check"),
        ("4k3/8/8/8/8/8/8/4K3", "Insufficient Material"),
        ("R3k3/8/4K3/8/8/8/8/8 b", "Checkmate"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 150 90", "Fifty Moves"),
    ],
)
def test_a_bad_position_is_refused_when_it_is_offered(fen, words):
    entry = ChessGame().refuse(challenge(f"fen: {fen}"), "bad-position")
    assert words in entry["reason"] and entry["line"] == 5


@pytest.mark.parametrize(
    ("keys", "status"),
    [("color: white", "played"), ("", "waiting"), ("color: white\ncards: yes", "waiting")],
)
def test_an_acceptance_waits_for_the_shelley_only_if_it_needs_dice(keys, status):
    game = ChessGame(FOUND_2)
    game.play(challenge(keys))
    assert game.send(ACCEPT)["status"] == status
    if status == "waiting":
        assert game.state["chess"]["games"] == []
        game.roll()
    game.moves("e4 e5")


def test_chess_comes_with_the_upgrade_to_edition_2():
    game = ChessGame(OPEN)
    assert game.send(challenge())["status"] == "refused" and "chess" not in game.state
    game.play(upgrade())
    game.begin("cards: yes")
    game.resume()
    game.moves("e4")
    assert game.record["moves"] == ["e4"]


def test_a_stake_must_be_affordable_after_the_challenges_own_cost():
    game = ChessGame()
    game.change("- {alter move: challenge, cost: {shillings: 5}}")
    whole = game.ledger.accounts.balance("alice", "shillings")
    game.refuse(challenge(f"stake: {whole}"), "cannot-pay")
    game.play(challenge(f"stake: {whole - 5}"))
    game.play(ACCEPT)
    assert game.record["stake"] == whole - 5


def test_old_unanswered_challenges_are_forgotten():
    game = ChessGame()
    game.play(challenge())
    dawns(game, 10)
    assert game.chess.unanswered == {}
    game.play(challenge("stake: 5"))
    game.play(ACCEPT)
