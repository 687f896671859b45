"""Composing a turn of Sourcery through the engine's call, with no browser."""

import pytest

from support.browser_engine import PageEngine
from support.composer import Composing
from support.game import OPEN_2, Game
from support.site import HOSTILE
from support.sourcery import DuelDriver, creature, duel, powerup, spell

PIECES = {
    "archer": creature(9, attack_range=7, defense_range=0),
    "wall": creature(0, 20, attack_range=0, defense_range=2, speed=0),
    "bomb": creature(triggers="flare: {on: dying, effects: {hit: {foe: 9}}}", defense_range=0),
    "doom": spell(99),
    "zap": creature(triggers="fork: {on: turn-start, target: enemy, effects: {gain: {mana: 1}}}"),
    "keg": creature(triggers="fuse: {on: button, effects: {die: this}}"),
    "pump": creature(triggers="go: {on: button, while: mana > 50, effects: {gain: {mana: 1}}}"),
    "ruby": creature(cost="9 water mana"),
}


def sample_duel():
    """Return a duel at alice's turn, after bob has set his wall to guard him."""
    driver = duel(**PIECES)
    driver.turn("archer on a2", "wall on g2", "keg on h2")
    driver.turn("wall on d7", "archer on h7", "bomb on a7", guard="d7 for player")
    return driver


@pytest.fixture(scope="module")
def ledger():
    return sample_duel().game.ledger


@pytest.fixture
def alice(ledger):
    return Composing(ledger)


def plays(game, composer):
    return [entry["status"] for entry in game.send_all(composer.file)]


def test_the_battle_is_played_with_its_triggers_and_the_moves_follow_from_it(alice):
    alice.tap("a2", "a7")
    assert 'The bomb on a7 fires "flare"' in alice.page.text
    alice.use("onwards")
    assert [alice.squares[name]["aria-label"] for name in ("a2", "a7")] == ["a2", "a7"]
    alice.tap("h2", "a7")
    assert alice.moves[1]["march"] == ["h2 to a7"]
    assert plays(sample_duel().game, alice) == ["played", "played"]


def test_a_standing_blocker_takes_its_attack(alice):
    alice.tap("a2", "player")
    assert "The wall on d7 blocks.The wall on d7 takes 9 damage" in alice.page.text


def test_a_winning_attack_ends_the_turn_and_its_dice_are_mentioned(alice):
    alice.tap("doom", "b1", "player", "a2", "player")
    assert "ends the duel" not in alice.page.text  # The wall takes the first attack.
    alice.use("Sooner The archer on a2 aims at bob.")
    assert "This ends the duel. alice defeated bob" in alice.page.text
    assert "This Move casts dice" in alice.page.text
    assert "onwards" not in alice.controls and "finish" in alice.controls


def test_a_battle_that_needs_an_answer_is_shown_only_to_the_blocker():
    driver = duel(**PIECES).place_all(["archer on a2"], ["wall on d7"])
    alice = Composing(driver.game.ledger)
    alice.tap("a2", "player")
    assert "bob can block, so the battle waits" in alice.page.text
    assert "loses 9 life" not in alice.page.text and "onwards" not in alice.controls
    assert plays(driver.game, alice) == ["played"]
    bob = Composing(driver.game.ledger, "bob")
    assert "bob loses 9 life" in bob.page.text
    bob.tap("a2", "d7")
    assert "The wall on d7 takes 9 damage" in bob.page.text
    assert bob.moves[0]["blockers"] == ["d7 against a2"]


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["ruby"], "It costs 9 water mana, and alice has nothing."),
        (["zap", "d4"], "d4 is not on alice's home rows."),
        (["g2"], "It can't attack anything. The wall on g2 has no attack range."),
    ],
)
def test_the_engine_says_why_not(alice, taps, reason):
    alice.tap(*taps)
    assert alice.prompt == reason and "place" not in alice.moves[0]


def test_a_spell_must_be_aimed_before_the_turn_goes_on(alice):
    alice.tap("doom", "b1")
    assert alice.move is None and "onwards" not in alice.controls
    assert alice.lit == {"a7", "d7", "h7", "player"}


def test_removing_a_step_removes_those_that_depend_on_it_and_can_be_undone(alice):
    alice.tap("zap", "c2", "c2", "h7")
    whole = alice.moves
    alice.use("Remove alice places the zap on c2.")
    assert alice.prompt == "That took out a step. Nothing is on c2."
    assert not {"place", "attack"} & alice.moves[0].keys()
    alice.use("undo")
    assert alice.moves == whole


def test_a_piece_that_its_button_kills_neither_guards_nor_is_guarded(alice):
    alice.use("onwards")
    alice.use("standing", "chosen")
    for square in ("h2", "g2"):
        alice.use(f"guard {square}", True)
    assert alice.choices("protected g2") == ["", "player", "a2", "h2"]
    alice.tap("h2")
    alice.use("press fuse")
    assert alice.choices("protected g2") == ["", "player", "a2"]
    assert (alice.moves[1]["press"], alice.moves[1]["guard"]) == (["fuse on h2"], ["g2"])


def test_a_button_whose_condition_fails_cannot_be_pressed(alice):
    alice.tap("pump", "c2")
    alice.use("onwards")
    alice.tap("c2")
    assert "press go" not in alice.controls and "condition does not hold" in alice.page.text


def test_settings_follow_a_piece_that_marches_and_cannot_aim_at_the_dead(alice):
    alice.tap("zap", "c2", "a2", "h7")
    alice.use("onwards")
    alice.tap("c2")
    assert alice.choices("target fork") == ["nearest", "weakest", "strongest", "d7", "a7"]
    alice.use("target fork", "d7")
    alice.tap("c4")
    assert alice.moves[1]["program"] == [{"piece": "c4", "trigger": "fork", "target": "d7"}]


def test_a_bad_condition_is_kept_with_its_fault_and_holds_the_turn_back(alice):
    alice.tap("zap", "c2", "c2")
    for text in ("mana >", "manna > 1", HOSTILE):
        alice.use("formula fork", text)
        assert alice.controls["formula fork"]["value"] == text
        assert alice.move is None and f"The condition {text} is refused" in alice.page.text
    assert "img" not in dict(alice.page.tags)
    alice.use("formula fork", "mana > 1")
    assert alice.moves[0]["program"] == [{"piece": "c2", "trigger": "fork", "when": "mana > 1"}]
    alice.use("undo")
    assert "program" not in alice.moves[0]


def changed_duel(*edits):
    driver = DuelDriver(Game(OPEN_2))
    driver.add({"imp": creature(), "ring": powerup(attack=1)})
    driver.change(*edits)
    for login in ("alice", "bob"):
        driver.enter(login, "imp", "ring")
    driver.pair()
    return driver


def test_it_follows_the_numbers_of_a_change():
    edits = {"alter rule": "placing", "placements": 4, "powerups": 0}
    driver = changed_duel(edits, {"alter rule": "boxes", "energy": 0})
    alice = Composing(driver.game.ledger)
    alice.tap("imp", "a1", "ring")
    assert "can take no more" in alice.prompt
    for square in ("b1", "c1", "d1", "e1"):
        alice.tap("imp")
        alice.act("box", True)
        alice.tap(square)
    assert alice.moves[0]["place"][2:] == ["imp on c1 boxed", "imp on d1 boxed"]
    assert plays(driver.game, alice) == ["played"]


def test_it_follows_the_terms_that_a_change_puts_on_a_move():
    driver = changed_duel({"alter move": "end-turn", "cost": {"shillings": 99_999}})
    alice = Composing(driver.game.ledger)
    alice.use("onwards")
    assert alice.move is None and "finish" not in alice.controls
    assert "99,999 shillings" in alice.page.text


def test_only_the_awaited_player_gets_a_board_and_only_for_the_current_decision(ledger):
    def compose(login, place, work=None):
        return PageEngine(ledger, login).call("sourcery.compose", place=place, work=work)

    assert compose("bob", "sourcery 1 3 begin-turn") is None
    assert compose("alice", "sourcery 1 1 begin-turn") is None
    assert compose("alice", "sourcery 1 3 begin-turn", work={"drafts": "damaged"})["move"]
