"""Accepted rulebooks that are odd in some way still play, and can be shown."""

from support.added_games import Nomic, new_game, proposing
from support.game import FOUND_2
from support.site import menu_of


def test_a_closed_game_is_left_out_of_the_menu():
    game = Nomic()
    game.enact(new_game("- {add move: x, keys: {words: text}, effects: {tell: sang}}"))
    game.enact(proposing("- retire game: toy"))
    assert "x" not in [offer.move_type.name for offer in menu_of(game, "mary").offers]


def test_a_move_that_deletes_a_change_waits_for_the_dice_that_follow():
    game = Nomic(FOUND_2)
    edits = """
        - {add move: veto, keys: {change: change}, effects: {delete: change}}
        - {add rule: luck, on: deleted, effects: {cast: 6, as: luck}}
    """
    game.enact(proposing(edits))
    change = game.propose(proposing("- {alter rule: voting, dawns: 2}"))
    entry = game.send(f"player: bob\ngame: ledger\nmove: veto\nchange: {change}")
    assert entry["status"] == "waiting" and not game.ledger.slab.to_delete
    game.roll()
    assert game.state["slab"] == []
