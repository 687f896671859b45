"""What every Subgame's bots must do, and what each strategy of It Lives! does."""

import random
from collections import Counter
from itertools import islice

import pytest

from itlives.admin.moves.move_writer import move_text
from itlives.bots import live
from itlives.bots.seat import Seat
from itlives.bots.simulation import Simulation
from itlives.games.base.bots import bots_of
from itlives.games.editions import GAMES
from support.changes import next_move
from support.game import OPEN_2, Game

STRATEGIES = GAMES[0].strategies
PLANNING_STRATEGIES = [name for name in STRATEGIES if name != "random"]


def bots_moves(game):
    return (keys for batch in live.move_batches(game.ledger) for keys in batch)


def seat_and_join(game, strategy):
    game.play(f"player: mary\nmove: seat\nstrategy: {strategy}")
    game.join(f"{strategy}_bot")
    return f"{strategy}_bot"


def decide(game, login, seed=0):
    """Return the keys of the bot's next Move, without `player`, or None if it passes."""
    move = Seat(game.ledger, "it-lives", login, random.Random(seed)).decide()
    return move and {key: value for key, value in move.keys.items() if key != "player"}


def play_the_bots(game):
    return [game.play(move_text(keys))["move"] for keys in bots_moves(game)]


@pytest.mark.parametrize(
    "game",
    [pytest.param(it, marks=[pytest.mark.sweep] * (it.name == "chess")) for it in GAMES],
    ids=lambda game: game.name,
)
def test_every_game_has_a_random_bot_and_each_of_its_bots_plays(game):
    assert tuple(bots_of(Game(OPEN_2).ledger.games[game.name]).strategies) == game.strategies
    assert "random" in game.strategies
    simulation = Simulation("1", game.name, players=7)
    senders = {file.keys["player"] for file in islice(simulation, 300)}
    assert senders == {"shelley_bot", *simulation.ledger.bots}


def test_the_random_bot_makes_every_kind_of_move_but_leaving(game):
    login = seat_and_join(game, "random")
    game.decree(login, "grant: [wheel, wheel]\ngain: {gold: 100}")
    game.decree("bob", "grant: wheel")
    for seller in (login, "bob"):
        game.play(f"player: {seller}\nmove: sell\npart: wheel\nprice: 5")
    made = Counter((decide(game, login, seed) or {}).get("move") for seed in range(300))
    assert set(made) == {None, *game.rulebook.moves} - {"join", "leave", "start-round", "end-round"}


@pytest.mark.parametrize(
    ("win", "part"), [("dreadfulness >= 19", "rotting torso"), ("speed >= 19", "wheel")]
)
@pytest.mark.parametrize("strategy", PLANNING_STRATEGIES)
def test_a_bot_builds_towards_the_winning_condition(lobby, strategy, win, part):
    lobby.start(win)
    login = seat_and_join(lobby, strategy)
    lobby.decree(login, "grant: [rotting torso, wheel, strong arm]")
    assert dict(lobby.spares(login))[decide(lobby, login)["attach"]] == part


def test_a_bot_can_tinker_in_a_copy_of_the_game(game):
    login = seat_and_join(game, "stitcher")
    game.decree(login, "grant: [rotting torso, wheel, strong arm]")
    in_copy = Seat(game.ledger.copy(), "it-lives", login, random.Random(0)).decide()
    assert in_copy.keys["move"] == "tinker"


@pytest.mark.parametrize(
    ("strategy", "move"),
    [("stitcher", "loot"), ("trader", "sell"), ("brute", "attack"), ("agitator", "foment")],
)
def test_the_strategies_differ(game, strategy, move):
    login = seat_and_join(game, strategy)
    game.decree(login, "grant: metal torso")
    assert decide(game, login)["move"] == move


@pytest.mark.parametrize("strategy", PLANNING_STRATEGIES)
def test_a_bot_sacks_a_dead_rival_and_avoids_its_own_last_torch(game, strategy):
    login = seat_and_join(game, strategy)
    game.decree(login, "set: {torches: 9}")
    assert decide(game, login) == {"move": "intimidate"}
    game.kill("bob")
    assert decide(game, login) == {"move": "attack", "target": "bob"}
    game.kill(login)
    assert decide(game, login) == {"move": "leave"}


def test_a_bot_sees_that_a_change_has_made_a_move_fatal(game):
    game.change("- {alter move: loot, effects: [{find-part: player}, {gain: {torches: 5}}]}")
    login = seat_and_join(game, "stitcher")
    game.decree(login, "set: {torches: 5}")
    assert decide(game, login) == {"move": "intimidate"}


@pytest.mark.parametrize(("price", "move"), [(10, "buy"), (100, "loot")])
def test_a_bot_buys_only_what_is_worth_its_price(lobby, price, move):
    lobby.start("heirlooms >= 9")
    lobby.join("bob")
    login = seat_and_join(lobby, "stitcher")
    lobby.decree("bob", "grant: wheel")
    lobby.play(f"player: bob\nmove: sell\npart: wheel\nprice: {price}")
    assert {decide(lobby, login, seed)["move"] for seed in range(40)} == {move, "loot"}


@pytest.mark.parametrize(
    ("effect", "move"),
    [("gain: {gold: 90}", "hex"), ("lose: {target.gold: 90}", "hex"), ("lose: {gold: 1}", "loot")],
)
def test_a_bot_takes_up_a_new_move_if_it_pays(game, effect, move):
    game.change(
        f"- {{add move: hex, keys: {{target: player}}, cost: {{turns: 1}}, effects: {{{effect}}}}}"
    )
    assert decide(game, seat_and_join(game, "stitcher"))["move"] == move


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
    login = seat_and_join(game, "stitcher")
    assert {decide(game, login, seed)["move"] for seed in range(40)} | {"loot"} == {move, "loot"}


@pytest.mark.parametrize(("win", "move"), [("heirlooms >= 2", "attack"), ("speed >= 19", "loot")])
def test_a_stitcher_attacks_a_weak_rival_only_if_the_spoils_help_it_win(lobby, win, move):
    lobby.start(win)
    lobby.join("bob")
    login = seat_and_join(lobby, "stitcher")
    assert decide(lobby, login)["move"] == "loot"
    lobby.fit(login, ("puny arm", "hairy gorilla arm"))
    assert decide(lobby, login)["move"] == move


def test_the_brute_skips_a_damaged_rival_that_is_still_stronger(game):
    login = seat_and_join(game, "brute")
    game.fit("alice", ("puny arm", "hairy gorilla arm"))
    game.decree("alice", "break: wooden leg")
    assert decide(game, login) == {"move": "attack", "target": "bob"}


def test_a_free_move_does_not_keep_a_bot_playing_for_ever(game):
    game.change("- {add move: beg, effects: {gain: {gold: 50}}}")
    seat_and_join(game, "stitcher")
    assert play_the_bots(game) == ["beg"] * 19
    assert play_the_bots(game) == []
    game.new_day()
    assert len(play_the_bots(game)) == 20


def test_a_bot_does_not_look_at_the_open_dice(game):
    login = seat_and_join(game, "brute")
    before = [decide(game, login, seed) for seed in range(20)]
    game.ledger.seed = "another"
    assert [decide(game, login, seed) for seed in range(20)] == before


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(6))
def test_under_any_rules_deciding_changes_nothing_and_the_chosen_move_is_legal(seed):
    rng, game, played = random.Random(seed), Game(), 0
    game.play(f"player: mary\nmove: seat\nstrategy: {', '.join(STRATEGIES)}")
    for _ in range(150):
        game.send(next_move(rng, game))
        before = game.state
        keys = next(bots_moves(game), None)
        assert game.state == before
        played += bool(keys and game.play(move_text(keys)))
    assert played > 20
