"""Changes to Sourcery's numbers, Moves, phases and endings, and rules that players add."""

from itertools import islice

import pytest
import yaml

from itlives.bots.simulation import Simulation
from itlives.games.sourcery.pieces import wording
from support.game import FOUND_2, OPEN_2, Game, upgrade
from support.manual import MANUAL, blocks
from support.restoring import restore_in_place
from support.sourcery import FILLER, DuelDriver, creature, duel, move_text, powerup, spell

_, _, SHORT_DUELS, PURSE, DEMOTION, NEW_MIX = blocks(MANUAL / "games/sourcery.md", "yaml")


def edits(text):
    return yaml.load(text, yaml.CBaseLoader)


def tournament(change=None, **pieces):
    """Return a driver in edition 2. After the Change, alice and bob enter with these pieces."""
    driver = DuelDriver(Game(OPEN_2))
    if pieces:
        driver.add(pieces)
    if change:
        driver.change(*edits(change))
    for login in ("alice", "bob"):
        driver.enter(login, *pieces)
    return driver


def player(driver, login):
    return driver.sourcery.view()["players"][login]


def shillings(driver, login):
    return driver.game.state["accounts"][login]["shillings"]


def new_day(driver):
    return driver.game.settle("player: mary\nmove: new-day")


def win_by_life(driver):
    driver.pair()
    return driver.fight("a1 at player", place="doom on a1")


def repeal(driver, change):
    entry = driver.play("carol", "propose", title="Undo", text="Undo it.", repeals=change)
    return driver.play("mary", "apply", change=entry["events"][0]["change"])


# The manual's recipes.


def test_shorter_duels_begin_with_the_next_duel():
    driver = tournament(imp=creature(1))
    driver.pair()
    driver.change(*edits(SHORT_DUELS))
    restore_in_place(driver.game.ledger, "sourcery")
    assert (driver.life, driver.sourcery.running[1].rulebook.duel.turns) == ((20, 20), 100)
    driver.play("bob", "resign")
    driver.pair()
    assert driver.life == (12, 12)
    driver.place_all(["imp on a1"], ["imp on a8"]).begin(attack="a1 at player")
    driver.refuse("too-soon", "alice", "claim")
    new_day(driver)
    driver.play("alice", "claim")
    assert driver.state["ending"] == "claimed"


def test_an_entry_fee_and_a_purse_for_counted_wins():
    driver = tournament(PURSE, doom=spell(20))
    assert shillings(driver, "alice") == 980
    win_by_life(driver)
    assert shillings(driver, "alice") == 990
    win_by_life(driver)
    assert (driver.state["counted"], shillings(driver, "alice")) == (False, 990)


def test_demotion_and_glory_which_lasts_until_the_tournament_closes():
    driver = tournament(DEMOTION, doom=spell(20))
    driver.play("mary", "decree", reason="test", target="bob", set={"rating": 5})
    assert "bob's rating fell to 4" in win_by_life(driver)["sentence"]
    assert player(driver, "alice")["attributes"] == {"glory": 1}
    driver.play("mary", "close-tournament")
    assert player(driver, "alice")["attributes"] == {"glory": 0}


def test_another_mix_in_a_starter_deck():
    driver = tournament(NEW_MIX)
    driver.play("dave", "enter-tournament", deck="ember")
    deck = player(driver, "dave")["deck"]
    assert (deck["gale hawk"], "collapse" in deck, sum(deck.values())) == (1, False, 40)


# Numbers.


def test_the_numbers_of_a_duel_bind_its_moves():
    change = """
    - {alter rule: the duel, turns: 2, head start energy: 0, head start mana: 7}
    - {alter rule: placing, placements: 4, powerups: 0}
    - {alter rule: boxes, energy: 0}"""
    driver = tournament(change, imp=creature(), ring=powerup(attack=1))
    driver.pair()
    assert driver.resources("bob") == {"mana": 7}
    driver.refuse("too-many-cards", "alice", "begin-turn", place=["imp on a1", "ring on a1"])
    driver.turn(*(f"imp on {column}1 boxed" for column in "abcd"))
    assert "drawn after 2 turns" in driver.turn()["sentence"]


def test_the_numbers_of_the_tournament_and_of_counted_wins():
    driver = tournament("""
    - {alter rule: the tournament, sublevels: 1, duels: 1, copies: 5}
    - {alter rule: which wins count, turn: 1}""")
    driver.play("dave", "enter-tournament", deck="own", cards=["5 spark", f"35 {FILLER}"])
    driver.pair()
    driver.refuse("in-a-duel", "dave", "challenge", target="alice")
    driver.play("bob", "resign")
    assert (player(driver, "alice")["level"], player(driver, "alice")["sublevel"]) == (1, 0)


def test_smaller_decks_need_smaller_starters():
    driver = DuelDriver(Game(OPEN_2))
    retirements = ({"retire starter": name} for name in ("ember", "grove", "crypt"))
    tiny = {"add starter": "tiny", "cards": {"spark": 2}}
    driver.change({"alter rule": "the tournament", "deck size": 2}, tiny, *retirements)
    driver.play("alice", "enter-tournament", deck="tiny")
    assert player(driver, "alice")["deck"] == {"spark": 2}


@pytest.mark.sweep
@pytest.mark.parametrize(
    "change",
    [
        """[{alter rule: the duel, life: 1, turns: 1, head start energy: 0, head start mana: 0},
            {alter rule: placing, placements: 1, powerups: 0}, {alter rule: boxes, energy: 0},
            {alter rule: the tournament, sublevels: 1, duels: 1, deck size: 1, copies: 1},
            {add starter: tiny, cards: {spark: 1}},
            {retire starter: ember}, {retire starter: grove}, {retire starter: crypt}]""",
        """[{alter rule: the duel, life: 9, turns: 500, head start energy: 999},
            {alter rule: placing, placements: 16, powerups: 9}, {alter rule: boxes, energy: 999},
            {alter rule: the tournament, sublevels: 100, duels: 10, copies: 40}]""",
    ],
    ids=["lowest", "highest"],
)
def test_bots_finish_duels_under_extreme_numbers(change):
    simulation = Simulation("numbers", "sourcery", 4)
    moves = iter(simulation)
    next(moves)
    game = simulation.ledger.games["sourcery"]
    driver = DuelDriver(Game(OPEN_2))
    driver.change(*edits(change))
    game.use_rulebook(driver.sourcery.rulebook)
    list(islice(moves, 200))
    assert {duel.ending.how for duel in game.past} & {"life", "out-of-turns"}


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        ("{alter rule: the duel, life: 0}", "bad-value"),
        ("{alter rule: the duel, life: none}", "missing-key"),
        ("{alter rule: the duel, hand: 7}", "unknown-key"),
        ("{alter rule: the tournament, deck size: 30}", "bad-deck"),
        ("{alter rule: the tournament, copies: 3}", "bad-deck"),
        ("{retire rule: boxes}", "fixed-rule"),
        ("{retire move: resign}", "fixed-rule"),
        ("{alter move: resign, by: shelley}", "fixed-rule"),
        ("{add move: join}", "name-taken"),
        ("{alter phase: blocking, ndays: 0}", "out-of-range"),
        ("{alter phase: blocking, ndays: nday}", "out-of-range"),
        ("{alter phase: blocking, opening: {gain: {treasury: 1}}}", "fixed-rule"),
        ("{add phase: rest}", "no-effect"),
        ("{add ending: rich, winners: shillings > 2000}", "no-effect"),
        ("{alter ending: out of turns, effects: {gain: {points: 1}}}", "no-effect"),
        ("{add rule: r, on: turn, while: phase == blocking, effects: {tell: x}}", "bad-formula"),
        ("{add rule: r, on: turn, effects: {hit: {player: 1}}}", "unknown-key"),
        ("{add rule: r, on: turn, effects: {gain: {level: 1}}}", "unknown-key"),
        ("{add attribute: rating}", "name-taken"),
        ("{alter starter: ember, cards: {unicorn: 1}}", "no-such-card"),
        ("{add starter: own, cards: {spark: 4}}", "name-taken"),
        ("{retire piece: spark}", "no-such-card"),
        ("{alter piece: salamander, triggers: {flare: {effects: {tell: hi}}}}", "unknown-key"),
        ("{alter piece: salamander, triggers: {flare: {while: foe is tall}}}", "bad-formula"),
    ],
)
def test_an_edit_that_could_not_do_what_it_says_is_refused(edit, code):
    text = move_text("carol", "propose", title="T", text="T", edits=[edits(edit)])
    assert Game(OPEN_2).send(text)["code"] == code


# Moves, endings and added rules.


def test_a_built_in_move_takes_terms_and_a_mark():
    driver = tournament("""
    - {alter move: challenge, requires: target.rating <= rating, cooldown: 2}
    - {alter move: join-queue, cost: {rating: 1}}""")
    driver.play("mary", "decree", reason="test", target="bob", set={"rating": 1})
    assert driver.game.send(move_text("alice", "challenge", target="bob"))["status"] == "refused"
    driver.play("bob", "challenge", target="alice")
    driver.play("bob", "withdraw")
    driver.refuse("cooldown", "bob", "challenge", target="alice")
    driver.refuse("cannot-pay", "alice", "join-queue")
    driver.play("bob", "join-queue")
    assert player(driver, "bob")["rating"] == 0
    driver.play("mary", "mark", rule="withdraw")
    driver.refuse("marked", "bob", "withdraw")


def test_every_occasion_plays_and_its_dice_are_waited_for():
    change = "[{add attribute: luck}, {alter rule: the duel, turns: 2}"
    for occasion in ("join", "duel", "turn", "loss", "draw", "new-day"):
        change += f", {{add rule: on {occasion}, on: {occasion}, effects: "
        change += f"[{{cast: 6, as: die}}, {{tell: saw {occasion}}}]}}"
    driver = DuelDriver(Game(FOUND_2))
    driver.change(*edits(change + "]"))
    for login in ("alice", "bob"):
        driver.enter(login)
    for finish in (lambda: [driver.turn(), driver.turn()], lambda: driver.play("bob", "resign")):
        driver.play("alice", "join-queue")
        driver.play("bob", "join-queue")
        new_day(driver)
        finish()
    told = [event.get("told") for entry in driver.game.log for event in entry["events"]]
    counts = {"join": 2, "duel": 4, "turn": 3, "loss": 1, "draw": 2, "new-day": 4}
    assert {occasion: told.count(f"saw {occasion}") for occasion in counts} == counts


def test_a_decree_an_added_move_and_a_thing_reach_the_entrants():
    driver = tournament("""
    - {add template: belt, copies: 1}
    - add move: seize
      requires: rating == highest(rating) and duels == 0
      effects: {give: belt, to: player}""")
    driver.play("mary", "decree", reason="test", effects=[{"gain": {"bob.rating": 3}}])
    driver.refuse("not-in-game", "carol", "seize")
    assert driver.game.send(move_text("alice", "seize"))["status"] == "refused"
    driver.play("bob", "seize")
    restore_in_place(driver.game.ledger, "sourcery")
    assert driver.sourcery.view()["things"][0]["owner"] == "bob"


def test_the_winner_of_a_duel_takes_the_shelleys_prize():
    driver = tournament(doom=spell(20))
    driver.game.ledger.accounts.prizes = {"sourcery": 50}
    win_by_life(driver)
    assert shillings(driver, "alice") == 1050


# Pieces.

RALLY = """
    rally:
      on: attacking
      while: count(friend in allies where friend is creature) >= 1
      effects:
        gain: {power: "if(this is vanilla, total(friend.attack for friend in allies), 0)"}"""


def test_a_trigger_uses_the_extended_formulas():
    driver = tournament(imp=creature(2), chief=creature(1, triggers=RALLY))
    driver.pair()
    when = {"piece": "c1", "when": "count(allies) == 2"}
    driver.fight("c1 at player", place=["imp a1", "imp b1", "chief c1"], program=[when])
    assert driver.life == (20, 15)
    restore_in_place(driver.game.ledger, "sourcery")
    (trigger,) = driver.sourcery.rulebook.templates["chief"].triggers
    assert trigger.steps > 40 and "that friend is a creature" in wording.trigger_line(trigger).text
    costly = {"piece": "c1", "when": "count(x in enemies where x.attack > 1) > 0"}
    driver.refuse("too-costly", "alice", "end-turn", program=[costly])


def test_a_repeal_takes_a_piece_from_decks_and_leaves_it_in_duels():
    driver = tournament(imp=creature(3))
    driver.play("mary", "decree", reason="test", target="alice", grant="imp")
    driver.pair()
    driver.turn("imp on a1")
    assert "alice lost 5 imps to the repeal" in repeal(driver, "c1")["sentence"]
    assert (player(driver, "alice")["deck"], player(driver, "alice")["spares"]) == (
        {FILLER: 40},
        {},
    )
    restore_in_place(driver.game.ledger, "sourcery")
    driver.fight("a8 at player", place="imp on a8")
    assert driver.life == (17, 20)


def test_a_duel_from_edition_1_takes_the_new_formulas_with_or_without_a_checkpoint():
    for is_restored in (False, True):
        driver = duel(
            "salamander", imp=creature(triggers="{go: {on: button, effects: {die: this}}}")
        )
        driver.begin(place="imp on a1")
        driver.game.play(upgrade())
        if is_restored:
            restore_in_place(driver.game.ledger, "sourcery")
        driver.end(program=[{"piece": "a1", "when": "this is creature"}], press="go on a1")
        assert driver.field == {}
