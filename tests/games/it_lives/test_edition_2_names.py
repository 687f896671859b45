"""Edition 2's names in formulas: `bought`, `takings`, `merit` and `second`."""

import pytest

from support.game import OPEN, OPEN_2, Game


def start_game(win):
    game = Game(OPEN_2)
    game.start(win)
    game.join("alice", "bob")
    return game


def sell(game, seller, buyer, part, price):
    game.play(f"player: {seller}\nmove: sell\npart: {part}\nprice: {price}")
    game.play(f"player: {buyer}\nmove: buy\npart: {part}\nprice: {price}")


def test_a_part_is_bought_if_someone_else_had_it_first():
    game = start_game("bought >= 1")
    game.decree("alice", "grant: wheel")
    game.decree("bob", "grant: strong arm")
    sell(game, "alice", "bob", "wheel", 0)
    sell(game, "bob", "alice", "wheel", 0)
    sell(game, "bob", "alice", "strong arm", 0)
    game.play("player: alice\nmove: tinker\nremove: wooden leg\nattach: wheel")
    assert game.player("alice")["merit"] == sum(game.figures("alice"))
    game.play("player: alice\nmove: tinker\nremove: puny arm\nattach: strong arm")
    assert game.it_lives["rounds"][0]["winners"] == ["alice"]


def test_selling_back_and_forth_never_adds_to_gold_less_takings():
    game = start_game("gold - takings > 100")
    game.decree("alice", "grant: wheel")
    for price in (100, 200, 0, 30, 170, 200):
        seller, buyer = sorted(("alice", "bob"), key=lambda login: not game.spares(login))
        sell(game, seller, buyer, "wheel", min(price, game.player(buyer)["gold"]))
        assert game.it_lives["rounds"][0]["running"]


def test_a_sale_alone_can_meet_a_condition_on_takings():
    game = start_game("takings >= 30")
    game.decree("alice", "grant: wheel")
    sell(game, "alice", "bob", "wheel", 30)
    assert game.it_lives["rounds"][0]["winners"] == ["alice"]


def test_a_tie_for_the_most_merit_does_not_end_the_round():
    game = start_game("ndays >= 1 and merit > second(merit)")
    game.new_day()
    assert game.it_lives["rounds"][0]["running"]
    game.decree("alice", "break: puny arm")
    assert game.it_lives["rounds"][0]["winners"] == ["bob"]


@pytest.mark.parametrize("win", ["bought > 0", "takings > 0", "merit > 0", "second(gold) > 0"])
def test_edition_1_has_none_of_these_names(win):
    Game(OPEN).refuse(f"player: mary\nmove: start-round\nwin: {win}", "bad-formula")
