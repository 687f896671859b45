"""The rules of the Lottery."""

from fractions import Fraction

import pytest

from itlives.preview import legal_moves
from itlives.preview.odds import calculate_odds
from support.game import FOUND, Game
from support.restoring import restore_in_place


def lottery_move(player, move):
    return f"player: {player}\ngame: lottery\nmove: {move}"


def open_and_sell(game, terms="price: 15\nhouse: 10"):
    """Open a draw, and sell tickets 1, 2 and 6 to alice and 3 to 5 to bob."""
    game.play(lottery_move("mary", f"open-draw\n{terms}"))
    for player, keys in (("alice", "\ntickets: 2"), ("bob", "\ntickets: 3"), ("alice", "")):
        game.play(lottery_move(player, f"buy-tickets\nprice: 20{keys}"))
    return game


def shillings(game):
    return [account["shillings"] for account in game.state["accounts"].values()]


@pytest.mark.parametrize(
    ("ticket", "after"), [(2, [1036, 955]), (3, [955, 1036]), (6, [1036, 955])]
)
def test_the_die_picks_a_ticket_and_its_holder_takes_what_the_house_leaves(lobby, ticket, after):
    open_and_sell(lobby).play(lottery_move("mary", "draw-winner"), dice=[(6, ticket)])
    assert shillings(lobby) == [1000, *after]
    (draw,) = lobby.state["lottery"]["draws"]
    assert (draw["running"], draw["prize"], draw["tickets"]) == (False, 81, {"alice": 3, "bob": 3})


@pytest.mark.parametrize(("terms", "prize"), [("", 6), ("house: 33", 5), ("house: 100", 0)])
def test_the_houses_share_is_rounded_down(lobby, terms, prize):
    assert open_and_sell(lobby, f"price: 1\n{terms}").state["lottery"]["draws"][0]["prize"] == prize


def test_a_draw_with_a_deadline_is_drawn_at_dawn_after_the_weather(lobby):
    lobby.new_day()
    open_and_sell(lobby, "price: 10\nndays: 2")
    assert len(lobby.new_day()["dice"]) == 1
    entry = lobby.play("player: mary\nmove: new-day", dice=[(3, 1), (6, 4)])
    assert entry["sentence"].endswith(
        "bob won the Lottery with ticket 4 of 6 and gained 60 shillings."
    )
    assert lobby.state["lottery"]["draws"][0]["ended"] == 3


def test_a_ticket_is_refused_if_it_lands_while_the_draw_waits_for_dice():
    game = open_and_sell(Game(FOUND))
    assert game.send(lottery_move("mary", "draw-winner"))["status"] == "waiting"
    assert game.settle(lottery_move("carol", "buy-tickets\nprice: 15"))["code"] == "no-draw"


def test_a_draw_with_no_ticket_needs_no_dice_and_an_abandoned_one_pays_back():
    game = Game(FOUND)
    game.play(lottery_move("mary", "open-draw\nprice: 5"))
    assert "no ticket sold" in game.play(lottery_move("mary", "draw-winner"))["sentence"]
    open_and_sell(game).play(lottery_move("mary", "abandon-draw\nreason: A slip."))
    assert shillings(game) == [1000] * 3
    endings = [(draw["ending"], draw["winners"]) for draw in game.state["lottery"]["draws"]]
    assert endings == [("lapsed", []), ("abandoned", [])]


@pytest.mark.parametrize(
    ("player", "move", "code"),
    [
        ("alice", "buy-tickets\nprice: 15\ntickets: 64", "cannot-pay"),
        ("alice", "buy-tickets\nprice: 15\ntickets: 0", "bad-value"),
        ("alice", "buy-tickets\nprice: 15\nonly-if: tickets < 3", "only-if"),
        ("alice", "buy-tickets\nprice: 14", "price-too-high"),
        ("alice", "draw-winner", "not-the-shelley"),
        ("mary", "open-draw\nprice: 5", "draw-running"),
        ("mary", "open-draw\nprice: 0", "bad-value"),
        ("mary", "open-draw\nprice: 5\nhouse: 101", "bad-value"),
        ("mary", "propose\ntitle: T\ntext: T\nedits: [{add rule: x}]", "unknown-key"),
    ],
)
def test_an_illegal_move_is_refused(lobby, player, move, code):
    open_and_sell(lobby).refuse(lottery_move(player, move), code)


def test_a_move_without_its_game_is_told_which_to_name(lobby):
    entry = lobby.refuse("player: alice\nmove: Buy Tickets", "unknown-move")
    assert '"game: lottery"' in entry["reason"]


def test_the_check_gives_each_holders_chance():
    game = open_and_sell(Game(FOUND))
    game.play(lottery_move("carol", "buy-tickets\nprice: 15\ntickets: 2"))
    queued = legal_moves.make_queued_move(
        game.ledger, {"player": "mary", "game": "lottery", "move": "draw-winner"}
    )
    chances = dict(calculate_odds(game.ledger, queued).chances)
    assert chances["carol wins the draw"] == Fraction(1, 4)
    assert chances["bob wins the draw"] == Fraction(3, 8)


def test_a_draw_with_over_a_thousand_sales_can_be_saved_and_restored(lobby):
    lobby.play(lottery_move("mary", "open-draw\nprice: 1"))
    for login in ("alice", "bob") * 11:
        lobby.send_all("\n---\n".join([lottery_move(login, "buy-tickets\nprice: 1")] * 50))
    restore_in_place(lobby.ledger, "lottery")
    lobby.play(lottery_move("mary", "draw-winner"), dice=[(1100, range(51, 101))])
    restore_in_place(lobby.ledger, "lottery")
    assert lobby.state["lottery"]["draws"][0]["winners"] == ["bob"]
