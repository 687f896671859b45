"""A game that is saved and restored plays on exactly like the original."""

import json
from itertools import islice
from random import Random

import pytest

from fuzz.random_duel import RandomDuel
from itlives.bots.simulation import Simulation
from itlives.games.sourcery.resources import RESOURCES
from itlives.games.sourcery.tournament import migration
from support.game import OPEN_2, Game, upgrade
from support.keys import Key
from support.repo import run
from support.restoring import restore_in_place
from support.sourcery import FILLER, HOME, creature, duel, generator, move_text, powerup, spell
from support.tournament import Tournament


def swap_in_restored_game(ledger):
    """Replace the ledger's Sourcery by a restored copy, and return the saved data."""
    rulebook_text = repr(dict(ledger.games["sourcery"].rulebook.written))
    saved = restore_in_place(ledger, "sourcery")
    assert repr(dict(ledger.games["sourcery"].rulebook.written)) == rulebook_text
    return saved


def assert_replays_alike(game, share=1.0):
    """Land the game's files again, restoring after that share of them, and compare the results."""
    copy, chance = Game(found=None), Random(0)
    for files in game.landed:
        copy.land(files)
        if chance.random() < share:
            swap_in_restored_game(copy.ledger)
    assert copy.log == game.log
    assert copy.state == game.state


def test_a_game_that_was_never_played_saves_nothing_even_after_an_upgrade():
    game = Game()
    game.new_day()
    assert swap_in_restored_game(game.ledger)["own"] is None
    game.play(upgrade())
    assert swap_in_restored_game(game.ledger)["own"] is None


@pytest.mark.sampled
@pytest.mark.parametrize("seed", range(2))
def test_random_duels_play_on_through_changes_and_an_upgrade(seed):
    driver = RandomDuel(seed, Game())
    driver.add({"well": generator(*RESOURCES, amount=3)})
    cards = ("small mirror", "moss troll", "watchtower", "flame brand", "forked lightning")
    for login in HOME:
        driver.enter(login, "well", *cards)
    driver.pair()
    driver.place_all(["well on a1"], ["well on a8"]).run(10)
    driver.change({"alter piece": "moss troll", "attack": 9}, {"add piece": "imp", **creature()})
    driver.game.play(upgrade())
    driver.run(14)
    assert_replays_alike(driver.game, share=0.3)


def test_bots_play_the_same_tournament():
    def play(restore_every):
        simulation, moves = Simulation("checkpoint", "sourcery", 2), []
        for number, move in enumerate(islice(simulation, 150), 1):
            moves.append(move)
            if number % restore_every == 0:
                swap_in_restored_game(simulation.ledger)
        return moves, simulation.ledger.games["sourcery"].view()

    moves, view = play(restore_every=17)
    assert any(duel["ending"] for duel in view["duels"])
    assert (moves, view) == play(restore_every=1000)


def test_a_running_duel_keeps_its_rulebook_and_no_standard_piece_is_saved():
    driver = duel(imp=creature(1, text="Unique words."), ring=powerup(attack=1))
    driver.turn("imp on a1", "ring on a1")
    driver.change({"alter piece": "ring", "attack": 5}, {"alter piece": "spark", "attack": 7})
    saved = json.dumps(swap_in_restored_game(driver.game.ledger))
    assert "Unique words." in saved and "sends back an attack" not in saved
    driver.turn()
    driver.refuse("too-many-cards", "alice", "begin-turn", place="ring on a1")
    driver.turn("imp on b1", "ring on b1")
    assert driver.field["b1"]["attack"] == 2


def test_a_change_that_only_reorders_a_standard_pieces_triggers_is_kept():
    driver = duel()
    name = "small energy/mana converter"
    triggers = driver.sourcery.rulebook.written["piece"][name]["triggers"]
    driver.change({"alter piece": name, "triggers": {"convert": "none"}})
    driver.change({"alter piece": name, "triggers": triggers})
    order = [trigger.name for trigger in driver.sourcery.rulebook.templates[name].triggers]
    assert order[-1] == "convert"
    assert_replays_alike(driver.game)


def test_the_limits_on_wins_and_rematches_are_kept():
    tournament = Tournament(Game(OPEN_2), alice=0, bob=0)
    for _ in range(2):
        tournament.agree("alice", "bob")
        for login in ["alice", "bob"] * 4:
            tournament.pass_turn(login)
        tournament.play("bob", "resign")
        tournament.refuse("too-soon", "bob", "challenge", target="alice")
        tournament.new_day()
    assert [duel["counted"] for duel in tournament.state["duels"]] == [True, False]
    assert_replays_alike(tournament.game)


def test_a_winning_turn_is_remembered_under_a_path_that_is_not_utf_8():
    driver = duel(doom=spell(20))
    path = "moves/\udcff.yml"
    driver.game.land({path: move_text("alice", "begin-turn", place="doom a1", attack="a1 player")})
    swap_in_restored_game(driver.game.ledger)
    assert driver.sourcery.unfinished_turns == {path: (1,)}


def test_a_migrated_decks_settings_and_its_used_certificate_are_kept(tmp_path):
    tournament, key = Tournament(bob=0), Key(tmp_path / "key")
    converter = "small energy/mana converter"
    setting = {"piece": converter, "trigger": "convert", "when": "turn>4", "mode": "mana-to-energy"}
    certificate = {"from": "a, b", "to": "test", "player": "zed", "serial": "1", "rating": "2"}
    certificate["cards"] = [f"39 {FILLER}", f"1 {converter}"]
    certificate["program"] = [setting, {"piece": converter, "order": "mana-to-energy, convert"}]
    (message := tmp_path / "certificate").write_bytes(migration.signed_bytes(certificate))
    run("ssh-keygen", "-Y", "sign", "-f", key.path, "-n", migration.NAMESPACE, message)
    signature = message.with_suffix(".sig").read_text().splitlines()
    keys = {"certificate": certificate, "signature": signature}
    tournament.play("mary", "trust-ledger", ledger="a, b", key=key.public)
    tournament.play("zed", "migrate", **keys)
    tournament.refuse("spent-certificate", "zed", "migrate", **keys)
    tournament.agree("zed", "bob")
    tournament.play("zed", "begin-turn", place=f"{converter} on a1")
    assert tournament.duel()["field"]["a1"]["triggers"][1]["when"] == "turn>4"
    assert_replays_alike(tournament.game)
