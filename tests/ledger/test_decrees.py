"""The refusal of a decree that was sent to the wrong game names the right one."""

import pytest

from support.game import OPEN, OPEN_2, Game

DECREE = "player: mary\nmove: decree\nreason: A slip\n"


@pytest.fixture(scope="module", params=[OPEN, OPEN_2], ids=["edition 1", "edition 2"])
def game(request):
    """ann plays It Lives!, and bob plays Rumble and Sourcery."""
    game = Game(request.param)
    game.join("ann")
    game.play("player: mary\ngame: rumble\nmove: open-match")
    game.play("player: bob\ngame: rumble\nmove: enter-match\nfee: 300")
    game.play("player: mary\ngame: sourcery\nmove: open-tournament")
    game.play("player: bob\ngame: sourcery\nmove: enter-tournament\ndeck: ember")
    return game


@pytest.mark.parametrize(
    ("keys", "meant"),
    [
        ("target: bob\ngain: {energy: 5}", "rumble"),
        ("target: ann\nset: {energy: 5}", "rumble"),
        ("target: bob\nlose: {rating: 5}\ngame: rumble", "sourcery"),
        ("target: bob\ngrant: cinder imp", "sourcery"),
        ("target: ann\ngain: {gold: 5}\ngame: rumble", "it-lives"),
        ("target: ann\ngrant: wheel\ngame: sourcery", "it-lives"),
        ("weather: rainy\ngame: lottery", "it-lives"),
    ],
)
def test_the_refusal_names_the_game(game, keys, meant):
    entry = game.send(DECREE + keys)
    assert entry["status"] == "refused"
    assert entry["reason"].endswith(f'Give it the line "game: {meant}".')


@pytest.mark.parametrize("keys", ["target: bob\ngain: {gold: 5}", "target: bob\ngrant: wheel"])
def test_a_decree_for_the_right_game_keeps_its_own_reason(game, keys):
    assert "bob is not in the game" in game.refuse(DECREE + keys, "no-such-player")["reason"]
