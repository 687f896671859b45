"""What a rulebook with secrets makes public, what it may not say, and the manual's card game."""

import json
import re

import pytest

from itlives.cli.state_tables import state_tables
from itlives.games import sentences
from itlives.games.base.knowledge import as_seen_by
from itlives.games.base.narrator import narrator_of
from itlives.ledger import checkpoint
from itlives.preview import legal_moves
from itlives.rules import limits
from support.added_games import Nomic, new_game, proposing, recipe
from support.game import OPEN_2, Game
from support.secrets import NAMES, SecretDriver, open_village

TRICKS = recipe("secrets.md", "A card game with hidden hands")


def everything_public(driver):
    """Return all that the ledger holds, with only the length of keys, seals and hashes."""
    game = driver.game
    public = [game.landed, game.state, game.log, checkpoint.save(game.ledger)[0]]
    public += [list(state_tables(game.ledger)), list(narrator_of(driver.subgame).reminders())]
    public += list(map(sentences.sentence, game.ledger.entries))
    text = json.dumps(public, default=str)
    return re.sub(r"[\w+/=-]{40,}|\b[0-9a-f]{16}\b", lambda found: f"<{len(found[0])}>", text)


def quiet_night(material, change=None):
    """Play a night in which every role acts and nobody dies, after a day with no lynching."""
    game = Game(OPEN_2)
    if change:
        game.play(proposing(change, "mafia"))
        game.play("player: mary\nmove: apply\nchange: c1")
    village = open_village(8, bytes([material]), game, fee=5, detective="yes", doctor="yes")
    village.play("alice", "accuse", target="bob")
    village.play("bob", "accuse", target="alice")
    village.dawn(2)
    village.scribe()
    village.game.play(village.with_key("carol", "new-key"))
    (first, second), (doctor,) = village.living("mafia"), village.living("doctor")
    orders = {village.living("detective")[0]: ("investigate", first), doctor: ("protect", doctor)}
    if material % 2:  # A saved victim must look like no attack, and an illegal order like any.
        orders |= {first: ("kill", doctor, "A long message. " * 12), second: ("protect", first)}
    village.night(**orders)
    return village


def test_two_games_that_differ_only_in_the_deal_look_alike():
    one, other = quiet_night(0), quiet_night(1)
    assert one.living("mafia") != other.living("mafia")
    assert everything_public(one) == everything_public(other)


@pytest.mark.sweep
def test_that_comparison_notices_a_leak():
    leak = "- {alter move: investigate, more-effects: {set: {silence: 3}}}"
    assert everything_public(quiet_night(0, leak)) != everything_public(quiet_night(2, leak))


@pytest.mark.sweep
def test_a_rule_on_every_move_does_not_see_a_secret_order():
    rule = "- {add rule: watch, on: move, effects: {tell: 'sent {move}'}}"
    one, other = quiet_night(0, rule), quiet_night(1, rule)
    assert "sent accuse" in everything_public(one) == everything_public(other)


# The card game.


def open_table(material=0, players=3, change=None):
    game = Nomic()
    game.enact(TRICKS)
    if change:
        game.enact(proposing(change, "tricks"))
    table = SecretDriver(game, "tricks", bytes([material]))
    table.play("mary", "open-table")
    table.scribe()
    table.enter(*NAMES[:players], move="join")
    table.dawn(3)
    table.scribe()
    return table


def hand(table, login):
    """Return the cards that a player's own device offers them, by rank."""
    seen = as_seen_by(table.game.ledger, "tricks", table.knowledge(login))
    choices = legal_moves.choices(seen, {"player": login, "game": "tricks", "move": "lay"}, "card")
    return {int(choice.shown.split()[1]): choice.value for choice in choices}


def test_the_manuals_card_game_plays_to_its_end():
    table, taken = open_table(), dict.fromkeys(NAMES[:3], 0)
    hands = {login: hand(table, login) for login in taken}
    assert len({rank for cards in hands.values() for rank in cards}) == 15
    assert table.state["things"] == []
    for trick in range(5):
        laid = {login: sorted(cards)[trick] for login, cards in hands.items()}
        taken[max(laid, key=laid.get)] += 1
        assert sorted(hand(table, "bob")) == sorted(hands["bob"])[trick:]
        for login, rank in laid.items():
            table.send(login, "lay", card=hands[login][rank])
        table.scribe(until="reveal")
        assert len(table.state["things"]) == 3 * (trick + 1)
        assert {login: it["taken"] for login, it in table.state["players"].items()} == taken
        table.game.check_resumes()
    table.scribe()
    winners = [login for login in taken if taken[login] == max(taken.values())]
    assert table.state["games"][0]["winners"] == winners
    assert table.game.shillings(winners[0]) == 990 + 30 // len(winners)
    assert [it["place"] for it in table.state["things"]] == ["deck"] * 30


def test_a_card_from_another_hand_counts_as_none_and_a_random_one_is_laid():
    table = open_table()
    alices, bobs = hand(table, "alice"), hand(table, "bob")
    table.send("alice", "lay", card=bobs[max(bobs)])
    table.dawn(2)
    table.scribe()
    assert table.knowledge("alice").notes[-1].order_was_void
    assert len(hand(table, "alice")) == 4 and hand(table, "alice").keys() < alices.keys()


def test_two_deals_of_cards_look_alike():
    one, other = open_table(0), open_table(1)
    assert hand(one, "alice") != hand(other, "alice")
    assert everything_public(one) == everything_public(other)


def test_a_void_card_game_returns_the_stakes_and_the_cards():
    table = open_table()
    table.dawn(2 + limits.SCRIBE_NDAYS)
    assert table.state["games"][0]["ending"] == "void"
    assert [table.game.shillings(login) for login in NAMES[:3]] == [1000] * 3
    assert sorted(it["rank"] for it in table.state["things"]) == list(range(1, 31))
    assert len(table.subgame.world.values["rank"]) == 30


def test_an_open_rule_sees_no_hand_even_if_the_scribe_sets_it_off():
    change = """
        - {add attribute: dealt}
        - {alter phase: seating, more-closing: {each: one, in: players, do: {gain: {one.dealt: 1}}}}
        - add rule: spy
          on: change of dealt
          effects: {pick: c, in: cards, do: {tell: 'saw {c}'}}
        - {alter move: lay, requires: count(cards) == 5}
    """
    table = open_table(change=change)
    assert table.state["players"]["alice"]["dealt"] == 1 and "saw" not in str(table.game.log[-1])
    table.send("alice", "lay", card=min(hand(table, "alice").values()))
    table.dawn(2)
    table.scribe()
    assert not table.knowledge("alice").notes[-1].order_was_void


def test_the_fee_of_the_move_that_begins_a_contest_is_returned_too():
    game = Nomic()
    game.enact(TRICKS)
    change = """
        - {alter move: open table, by: anyone, cost: {shillings: 50}}
        - {add move: tip, by: anyone, cost: {shillings: 1}}
    """
    game.enact(proposing(change, "tricks"))
    game.move("alice", "tip", "tricks")
    assert "secrets" not in game.state["tricks"]
    game.move("alice", "open-table", "tricks")
    game.dawns(limits.SCRIBE_NDAYS)
    assert game.shillings("alice") == 999


def test_no_rule_plays_at_dawn_while_an_announcement_is_due():
    change = "- {add rule: interest, on: new-day, once: yes, effects: {gain: {stakes: 1}}}"
    table = open_table(change=change)
    table.dawn(4)
    assert table.state["attributes"]["stakes"] == 30 + 3 + 2


# What the checker refuses.

REFUSED = [
    ("{alter move: accuse, more-requires: target.role == mafia}", "played in the open"),
    ("{alter move: accuse, told: 'is {role}'}", "played in the open"),
    ("{alter move: remark, more-effects: {set: {role: mafia}}}", "played in the open"),
    ("{alter move: remark, more-effects: {note: Hello}}", "works only in"),
    ("{alter move: remark, more-effects: {tell: hid, secret: yes}}", "works only in"),
    ("{alter phase: night, who: role == mafia}", "played in the open"),
    ("{alter phase: day, until: highest(named) > 0}", "played in the open"),
    ("{alter phase: day, more-opening: {tell: 'has {gangsters}'}}", "played in the open"),
    ("{add attribute: odds, of: game, equals: gangsters}", "played in the open"),
    ("{add rule: spy, on: [announcement, new-day], effects: {show: role}}", "works only in"),
    ("{add rule: boss, while: role == mafia, permits: accuse}", "played in the open"),
    ("{alter move: kill, more-requires: target.role != mafia}", "can't see"),
    ("{alter move: kill, more-requires: named == 0}", "can't see"),
    ("{alter move: kill, cooldown: 2}", "would show who"),
    ("{alter move: kill, cost: {shillings: 5}}", "sealed Move can't cost"),
    ("{alter move: kill, more-effects: {gain: {points: 1}}}", "can change only once"),
    ("{alter move: accuse, more-effects: {gain: {treasury: 1}}}", "can change only once"),
    ("{alter attribute: pot, lasting: yes}", "can change only once"),
    ("{alter move: kill, more-effects: {gain: {target.named: shillings}}}", "outside the game"),
    ("{alter ending: mafia wins, winners: points == highest(points)}", "outside the game"),
    ("{alter move: kill, more-effects: {show: fate}}", "not a secret Attribute"),
    ("{alter phase: day, more-moves: kill}", "always sealed or never"),
    ("{alter phase: gathering, moves: remark}", "carries the player's key"),
    ("{alter attribute: role, lasting: yes}", "can't outlast"),
    ("{add attribute: plot, of: game, seen-by: owner}", "seen by its owner"),
    ("{alter rule: game, players: 21}", "20 or fewer"),
]


@pytest.mark.parametrize(("edit", "words"), REFUSED)
def test_a_rule_that_could_leak_or_pay_early_is_refused(edit, words):
    entry = Game(OPEN_2).send(proposing(f"- {edit}", "mafia"))
    assert entry["code"] == "secret" and words in entry["reason"], entry["reason"]


def test_secrets_need_a_game_that_is_only_a_rulebook_and_that_players_join():
    game, secret = Game(OPEN_2), "- {add attribute: plan, seen-by: owner}"
    for name in ("it-lives", "rumble", "sourcery", "ledger"):
        assert '"add game"' in game.refuse(proposing(secret, name), "secret")["reason"]
    toy = new_game(f"{secret}\n- {{add move: wave}}", "")
    assert "by which players join" in game.refuse(toy, "secret")["reason"]
    game.refuse(proposing("- {add move: whisper, effects: {note: Hello}}", "lottery"), "secret")


def test_neither_a_decree_nor_a_condition_can_touch_a_secret():
    village = open_village(5)
    for effects in ({"tell": "is {role}"}, {"set": {"role": "mafia"}}):
        decree = village.text("mary", "decree", reason="R", target="alice", effects=effects)
        village.game.refuse(decree, "secret")
    for login in village.roles:
        probe = village.text(login, "remark", message="Hi", **{"only-if": "role == mafia"})
        assert "It is secret" in village.game.refuse(probe, "bad-formula")["reason"]


def test_a_decree_in_a_quiet_game_is_in_the_log():
    entry = open_village(5).play("mary", "decree", reason="R", set={"pot": 900})
    assert "ordered that the Pot becomes 900" in entry["sentence"]
