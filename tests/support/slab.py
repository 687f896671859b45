"""What the tests of the vocabulary share: a Move called `x`, and ways to make and watch it."""

X = "player: alice\nmove: x"
ATTACK = "player: alice\nmove: attack\ntarget: bob"


def having(game, effects, keys="{}"):
    game.change(f"- add move: x\n  keys: {keys}\n  effects: {effects}")
    return game


def gold(game, login="alice"):
    return game.player(login)["gold"]
