"""Helpers for the tests that add a Move called `x` to It Lives! by a Change."""

X = "player: alice\nmove: x"
ATTACK = "player: alice\nmove: attack\ntarget: bob"


def add_move_x(game, effects, keys="{}"):
    """Add the Move `x` with these effects and keys, and return the game."""
    game.change(f"- add move: x\n  keys: {keys}\n  effects: {effects}")
    return game


def gold(game, login="alice"):
    return game.player(login)["gold"]
