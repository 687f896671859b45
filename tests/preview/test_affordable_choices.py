"""The legal choices leave out what a player can't pay for."""

from itlives.preview import legal_moves
from support.pulls import move


def test_a_listing_that_cannot_be_afforded_is_not_offered(game):
    game.decree("bob", "grant: wheel, left arm")
    game.send_all(move("bob", "sell\npart: wheel\nprice: 101", "sell\npart: left arm\nprice: 100"))
    buy, given = game.ledger.game(None).move_types()["buy"], {"player": "alice", "move": "buy"}
    assert [each.value for each in legal_moves.legal_choices(game.ledger, buy, given, "part")] == [
        "p14"
    ]
