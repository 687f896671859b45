"""In edition 2 the Shelley's post passes only when the heir accepts it."""

import pytest

from support.browser_engine import forms_of
from support.game import OPEN, OPEN_2, Game


def appoint(target):
    return f"player: mary\nmove: appoint\ntarget: {target}"


def accept(login):
    return f"player: {login}\nmove: accept-post"


@pytest.fixture
def game():
    return Game(OPEN_2)


def shelley_and_heir(game):
    return game.state["shelley"], game.state["heir"]


def test_an_offer_passes_the_post_only_once_it_is_accepted(game):
    game.play(appoint("ann"))
    assert shelley_and_heir(game) == ("mary", "ann")
    game.refuse("player: ann\nmove: pause", "not-the-shelley")
    game.refuse(accept("eve"), "no-such-offer")
    game.play(accept("ann"))
    assert shelley_and_heir(game) == ("ann", None)
    game.refuse("player: mary\nmove: pause", "not-the-shelley")
    game.refuse(accept("ann"), "no-such-offer")


def test_a_later_offer_replaces_a_mistyped_one(game):
    game.play(appoint("anm"))
    game.play(appoint("ann"))
    game.refuse(accept("anm"), "no-such-offer")
    assert shelley_and_heir(game) == ("mary", "ann")


def test_the_shelley_withdraws_an_offer_by_naming_herself(game):
    game.refuse(appoint("mary"), "no-such-offer")
    game.play(appoint("ann"))
    game.play(appoint("mary"))
    game.refuse(accept("ann"), "no-such-offer")
    assert shelley_and_heir(game) == ("mary", None)


def test_in_edition_1_the_post_passes_at_once():
    game = Game(OPEN)
    game.refuse(accept("ann"), "unknown-move")
    game.play(appoint("ann"))
    assert shelley_and_heir(game) == ("ann", None)


def test_only_the_heir_is_offered_the_move_that_accepts(game):
    def is_offered(login):
        return "accept-post" in forms_of(game.ledger, login)

    game.join("ann", "bob")
    assert not is_offered("ann")
    game.play(appoint("ann"))
    assert [is_offered(login) for login in ("ann", "bob", "mary")] == [True, False, False]
