"""Selling, buying and cancelling on the Market (rulings 19 to 21)."""

import pytest


def sell(game, login, price, template="wheel"):
    game.decree(login, f"grant: {template}")
    game.play(f"player: {login}\nmove: Sell on the Market\npart: {template}\nprice: {price}")


def gold(game):
    return [player["gold"] for player in game.it_lives["players"].values()]


def test_selling_is_free_and_the_part_stays_a_spare(game):
    sell(game, "alice", 30)
    assert game.it_lives["market"] == [
        {"id": "p13", "template": "wheel", "seller": "alice", "price": 30}
    ]
    assert (game.spares("alice"), game.player("alice")["turns"]) == ([("p13", "wheel")], 6)


@pytest.mark.parametrize("price", ["-1", "2.5", "ten"])
def test_ruling_19_a_price_is_a_whole_number_from_0_up(game, price):
    game.decree("alice", "grant: wheel")
    game.refuse(f"player: alice\nmove: sell\npart: wheel\nprice: {price}", "bad-value")
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 0")


def test_ruling_19_only_an_unlisted_spare_of_ones_own_can_be_sold(game):
    sell(game, "alice", 30)
    game.refuse("player: alice\nmove: sell\npart: wheel\nprice: 9", "part-on-sale")
    game.refuse("player: alice\nmove: sell\npart: puny arm\nprice: 9", "no-such-part")
    game.refuse("player: bob\nmove: sell\npart: p13\nprice: 9", "no-such-part")


def test_ruling_20_buy_takes_the_cheapest_and_then_the_oldest_listing_of_anothers(game):
    game.join("carol")
    game.decree("alice", "grant: wheel")
    sell(game, "carol", 25)
    sell(game, "carol", 20)
    sell(game, "bob", 1)
    game.play("player: alice\nmove: sell\npart: wheel\nprice: 20")
    game.play("player: bob\nmove: Buy on the Market\npart: wheel\nprice: 90")
    assert [listing["id"] for listing in game.it_lives["market"]] == ["p20", "p22", "p19"]
    assert (gold(game), game.spares("bob")[0]) == ([100, 80, 120], ("p21", "wheel"))
    assert game.player("bob")["turns"] == 6


def test_ruling_20_a_seller_can_be_named(game):
    game.join("carol")
    sell(game, "carol", 5)
    buy = "player: bob\nmove: buy\npart: wheel\nprice: 50\nseller: alice"
    game.refuse(buy, "wrong-seller")
    sell(game, "alice", 40)
    game.play(buy)
    assert gold(game) == [140, 60, 100]


def test_ruling_20_a_price_cannot_be_raised_under_a_buyer(game):
    sell(game, "alice", 31)
    entry = game.refuse("player: bob\nmove: buy\npart: wheel\nprice: 30", "price-too-high")
    assert entry["line"] == 4
    assert "costs 31 Gold, and you offer 30" in entry["reason"]


def test_ruling_20_nobody_buys_their_own_listing(game):
    sell(game, "alice", 30)
    game.refuse("player: alice\nmove: buy\npart: p13\nprice: 30", "own-listing")


def test_a_buyer_needs_the_listed_price_and_not_the_offer(game):
    sell(game, "alice", 101)
    game.refuse("player: bob\nmove: buy\npart: wheel\nprice: 500", "cannot-pay")
    sell(game, "alice", 100)
    game.play("player: bob\nmove: buy\npart: wheel\nprice: 500")
    assert gold(game) == [200, 0]


@pytest.mark.parametrize(("price", "fee"), [(19, 0), (20, 1), (59, 2), (2019, 100)])
def test_ruling_21_cancelling_costs_five_percent_rounded_down(game, price, fee):
    sell(game, "alice", price)
    game.play("player: alice\nmove: Cancel a Sale\npart: wheel")
    assert (gold(game), game.it_lives["market"]) == ([100 - fee, 100], [])
    game.refuse("player: alice\nmove: cancel\npart: wheel", "not-on-sale")


def test_ruling_21_a_sale_stays_if_its_fee_cannot_be_paid(game):
    sell(game, "alice", 2020)
    game.refuse("player: alice\nmove: cancel\npart: wheel", "cannot-pay")
