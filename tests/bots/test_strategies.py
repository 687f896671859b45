"""What every Subgame's bots must do, and what each strategy of It Lives! does."""

import random
from collections import Counter
from itertools import islice

import pytest

from itlives.bots import live
from itlives.bots.seat import Seat
from itlives.bots.simulation import Simulation
from itlives.desk.writing import move_text
from itlives.games import GAMES
from support.changes import next_move
from support.game import Game

STRATEGIES = GAMES[0].rules.strategies
THINKERS = [name for name in STRATEGIES if name != "random"]


def bots_moves(game):
    return (keys for turn in live.turns(game.ledger) for keys in turn)


def seated(game, strategy):
    game.play(f"player: mary\nmove: seat\nstrategy: {strategy}")
    game.join(f"{strategy}_bot")
    return f"{strategy}_bot"


def wish(game, login, seed=0):
    move = Seat(game.ledger, "it-lives", login, random.Random(seed)).decide()
    return move and {key: value for key, value in move.keys.items() if key != "player"}


def play_the_bots(game):
    return [game.play(move_text(keys))["move"] for keys in bots_moves(game)]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.rules.name)
def test_every_game_has_a_random_bot_and_each_of_its_bots_plays(game):
    assert tuple(game.bots.strategies) == game.rules.strategies
    assert "random" in game.rules.strategies
    simulation = Simulation("1", game.rules.name)
    senders = {sent.keys["player"] for sent in islice(simulation, 300)}
    assert senders == {"shelley_bot", *simulation.ledger.bots}


def test_the_random_bot_makes_every_kind_of_move_but_leaving(game):
    login = seated(game, "random")
    game.decree(login, "grant: [wheel, wheel]\ngain: {gold: 100}")
    game.decree("bob", "grant: wheel")
    for seller in (login, "bob"):
        game.play(f"player: {seller}\nmove: sell\npart: wheel\nprice: 5")
    made = Counter((wish(game, login, seed) or {}).get("move") for seed in range(300))
    assert set(made) == {None, *game.rulebook.moves} - {"join", "leave", "start-round", "end-round"}


@pytest.mark.parametrize(
    ("win", "part"), [("dreadfulness >= 19", "rotting torso"), ("speed >= 19", "wheel")]
)
@pytest.mark.parametrize("strategy", THINKERS)
def test_a_bot_builds_towards_the_winning_condition(lobby, strategy, win, part):
    lobby.start(win)
    login = seated(lobby, strategy)
    lobby.decree(login, "grant: [rotting torso, wheel, strong arm]")
    assert dict(lobby.spares(login))[wish(lobby, login)["attach"]] == part


@pytest.mark.parametrize(
    ("strategy", "move"),
    [("stitcher", "loot"), ("trader", "sell"), ("brute", "attack"), ("agitator", "foment")],
)
def test_the_strategies_differ(game, strategy, move):
    login = seated(game, strategy)
    game.decree(login, "grant: metal torso")
    assert wish(game, login)["move"] == move


@pytest.mark.parametrize("strategy", THINKERS)
def test_a_bot_sacks_the_dead_and_minds_the_mob(game, strategy):
    login = seated(game, strategy)
    game.decree(login, "set: {torches: 9}")
    assert wish(game, login) == {"move": "intimidate"}
    game.kill("bob")
    assert wish(game, login) == {"move": "attack", "target": "bob"}
    game.kill(login)
    assert wish(game, login) == {"move": "leave"}


def test_a_bot_sees_that_a_change_has_made_a_move_fatal(game):
    game.change("- {alter move: loot, effects: [{find-part: player}, {gain: {torches: 5}}]}")
    login = seated(game, "stitcher")
    game.decree(login, "set: {torches: 5}")
    assert wish(game, login) == {"move": "intimidate"}


@pytest.mark.parametrize(("price", "move"), [(10, "buy"), (100, "loot")])
def test_a_bot_buys_only_what_is_worth_its_price(lobby, price, move):
    lobby.start("heirlooms >= 9")
    lobby.join("bob")
    login = seated(lobby, "stitcher")
    lobby.decree("bob", "grant: wheel")
    lobby.play(f"player: bob\nmove: sell\npart: wheel\nprice: {price}")
    assert {wish(lobby, login, seed)["move"] for seed in range(40)} == {move, "loot"}


@pytest.mark.parametrize(
    ("effect", "move"),
    [("gain: {gold: 90}", "hex"), ("lose: {target.gold: 90}", "hex"), ("lose: {gold: 1}", "loot")],
)
def test_a_bot_takes_up_a_new_move_if_it_pays(game, effect, move):
    game.change(
        f"- {{add move: hex, keys: {{target: player}}, cost: {{turns: 1}}, effects: {{{effect}}}}}"
    )
    assert wish(game, seated(game, "stitcher"))["move"] == move


@pytest.mark.parametrize(
    ("edits", "move"),
    [
        ("{alter move: loot, keys: {yard: {is: choice, among: [north, south]}}}", "loot"),
        ("{alter move: name-creature, more effects: {gain: {gold: 100}}}", "name-creature"),
        (
            "{add rule: r, on: move, effects: {if: move == foment, then: {gain: {gold: 99}}}}",
            "foment",
        ),
    ],
)
def test_a_bot_adapts_to_a_change_in_a_standard_move(game, edits, move):
    game.change(f"- {edits}")
    login = seated(game, "stitcher")
    assert {wish(game, login, seed)["move"] for seed in range(40)} | {"loot"} == {move, "loot"}


@pytest.mark.parametrize(("win", "move"), [("heirlooms >= 2", "attack"), ("speed >= 19", "loot")])
def test_a_builder_fights_the_weak_only_where_plunder_wins(lobby, win, move):
    lobby.start(win)
    lobby.join("bob")
    login = seated(lobby, "stitcher")
    assert wish(lobby, login)["move"] == "loot"
    lobby.fit(login, ("puny arm", "hairy gorilla arm"))
    assert wish(lobby, login)["move"] == move


def test_the_brute_passes_over_a_battered_rival_that_is_still_mightier(game):
    login = seated(game, "brute")
    game.fit("alice", ("puny arm", "hairy gorilla arm"))
    game.decree("alice", "break: wooden leg")
    assert wish(game, login) == {"move": "attack", "target": "bob"}


def test_a_free_move_does_not_keep_a_bot_playing_for_ever(game):
    game.change("- {add move: beg, effects: {gain: {gold: 50}}}")
    seated(game, "stitcher")
    assert play_the_bots(game) == ["beg"] * 19
    assert play_the_bots(game) == []
    game.new_day()
    assert len(play_the_bots(game)) == 20


def test_a_bot_does_not_look_at_the_open_dice(game):
    login = seated(game, "brute")
    before = [wish(game, login, seed) for seed in range(20)]
    game.ledger.seed = "another"
    assert [wish(game, login, seed) for seed in range(20)] == before


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(6))
def test_under_any_rules_a_bot_changes_nothing_by_thinking_and_its_move_plays(seed):
    rng, game, played = random.Random(seed), Game(), 0
    game.play(f"player: mary\nmove: seat\nstrategy: {', '.join(STRATEGIES)}")
    for _ in range(150):
        game.send(next_move(rng, game))
        before = game.state
        keys = next(bots_moves(game), None)
        assert game.state == before
        played += bool(keys and game.play(move_text(keys)))
    assert played > 20
