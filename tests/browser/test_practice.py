"""Practice, through the calls that its page makes."""

import base64
import json
import re
import zlib
from random import Random

import pytest

from itlives.bots.seat import judge_keys
from itlives.browser.practice import actions, starting
from itlives.ledger.keyring import Keyring
from support.added_games import Nomic, recipe
from support.bot_village import BotVillage
from support.game import FOUND, FOUND_2, OPEN, OPEN_2, Game, proposal
from support.practice import Visitor
from support.rumble import RumbleDriver
from support.sealed import open_auction
from support.secrets import open_village

CHEAP_LOOT = "- alter move: loot\n  cost: {turns: 0}"


def running_round(found=OPEN_2):
    game = Game(found)
    game.start()
    game.join("alice", "bob")
    return game


@pytest.mark.parametrize("found", [OPEN, OPEN_2], ids=["edition 1", "edition 2"])
def test_the_guide_leads_a_stranger_to_the_end_of_a_round(found):
    visitor, steps = Visitor(Game(found)), 0
    assert "a fresh game under the standard rules" in visitor.text("heading")
    assert "stitcher_bot" in visitor.text("position")
    while not visitor.practice.ending:
        visitor.follow_the_guide()
        steps += 1
    assert 4 < steps < 30
    assert re.match(r"You have won!|\w+_bot has won", visitor.text("news"))
    assert not visitor.text("advice")
    visitor.do("switch_game", game="it-lives")
    assert "To win Round 2" in visitor.text("position")
    assert "Skip the guide" not in visitor.text("advice")


def test_the_guide_follows_a_visitor_who_ignores_it_and_can_be_skipped():
    visitor = Visitor(Game()).play("join").play("leave")
    assert "Join again: not now" in visitor.text("advice")
    assert "Join again Your Lab is gone" in visitor.follow_the_guide().text("advice")
    assert not visitor.do("skip_guide").play("join").text("advice")


def test_a_move_is_told_with_its_dice_and_a_refused_one_changes_nothing():
    visitor = Visitor(Game()).play("join").play("loot")
    assert re.search(r"visitor looted the .* It cost 1 Turn.Dice: \d+, \d+", visitor.text("news"))
    before = visitor.reply
    visitor.play("attack", "nobody", target="nobody")
    assert visitor.reply | {"problem": ""} == before


def test_undo_takes_back_an_action_with_the_bots_reply_and_even_a_new_start():
    visitor = Visitor(running_round())
    assert not visitor.reply["canUndo"]
    joined = visitor.play("join").state
    assert visitor.do("next_nday").state["nday"] == 1
    assert visitor.do("undo").state == joined
    assert visitor.do("start", today=True, login="bob").do("undo").state == joined


def test_a_saved_game_outlasts_later_moves_in_the_real_one():
    game = running_round()
    first = Visitor(game).do("start", today=True, login="alice").play("loot")
    looted = first.state
    first.do("next_nday")
    game.play("player: alice\nmove: leave")
    second = Visitor(game, first.reply["saved"])
    assert (second.state, second.reply) == (first.state, first.reply)
    assert second.do("undo").state == looted


def test_a_saved_game_that_cannot_be_read_is_explained():
    game = Game()
    saved = json.loads(zlib.decompress(base64.b64decode(Visitor(game).reply["saved"][0])))
    del saved["ledger"]["slab"]
    old = base64.b64encode(zlib.compress(json.dumps(saved).encode())).decode()
    visitor = Visitor(game, [old])
    assert "can't read your saved game" in visitor.reply["problem"]
    mixed = Visitor(game, [old, *visitor.play("join").reply["saved"][-1:]])
    assert mixed.do("undo", "can't go back").state == visitor.state


@pytest.mark.parametrize("found", [FOUND, FOUND_2], ids=["edition 1", "edition 2"])
def test_todays_position_plays_on_despite_waiting_moves_keys_and_a_pause(found):
    game = running_round(found)
    game.play("player: mary\nmove: pause")
    for login in ("alice", "carol"):
        assert game.send(f"player: {login}\nmove: loot")["status"] == "waiting"
    game.ledger.keys = {"bob": Keyring("ssh-ed25519 AAAA")}
    visitor = Visitor(game).do("start", today=True, login="bob")
    assert "2 Moves were waiting for dice" in visitor.text("news")
    assert "alice looted the graveyard" in visitor.text("news")
    assert 'carol\'s "loot" was refused' in visitor.text("news")
    visitor.play("loot").do("next_nday")
    assert visitor.state["nday"] == 1
    assert visitor.state["it_lives"]["players"]["alice"]["turns"] < 5
    assert len(visitor.do("start", today=True).practice.game.state.players["alice"].spares) == 1


def test_the_bot_shelley_opens_a_draw_of_the_lottery_and_its_winner_is_told():
    visitor = Visitor(Game(), game="lottery").play("buy-tickets", price=10, tickets=5)
    for _ in range(3):
        visitor.do("next_nday")
    assert re.search("won.* won the Lottery with ticket", visitor.text("news"))


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "strategy"), [("rumble", "brawler"), ("sourcery", "ember")])
def test_bots_answer_at_once_until_a_contest_ends(game, strategy):
    visitor = Visitor(Game(OPEN_2), game=game)
    if game == "sourcery":
        visitor.play("enter-tournament", deck="ember").play("challenge", target="grove_bot")
    else:
        visitor.play("enter-match", fee=300).play("finish-creating").do("next_nday")
    while not visitor.practice.ending:
        assert visitor.play_like_a_bot(strategy), visitor.text("position")
    assert "won" in visitor.text("news") and "Nobody" not in visitor.text("news")
    panels = visitor.engine.call("play.menu", login="visitor")["panels"]
    assert not re.search("(players|duels|decks|matches)/", panels), (
        "Those pages show the real game."
    )


def test_a_real_sealed_phase_starts_again_even_with_a_power_in_prose():
    driver = RumbleDriver().open("alice", "bob", "mary")
    driver.create("alice", "Gloom")
    driver.begin()
    driver.order("bob", {})
    visitor = Visitor(driver.game).do("start", today=True, login="mary", game="rumble")
    assert "Nobody here can open the real game's seals" in visitor.text("news")
    assert visitor.play_like_a_bot("schemer")
    assert "Round 1" in visitor.text("position")


def test_a_sealed_phase_that_a_change_added_is_revealed_after_the_visitors_order():
    visitor = Visitor(open_auction().game).do("start", today=True, login="bob")
    assert visitor.play_like_a_bot(move="place-bid", amount="5")
    assert "scribe_bot revealed the orders" in visitor.text("news")


def test_a_pending_change_is_tried_on_todays_position():
    game = running_round()
    game.play(proposal(CHEAP_LOOT))
    visitor = Visitor(game, change="c1", login="alice")
    assert "c1: A Change" in visitor.text("heading")
    assert "Loot the Graveyard" in visitor.text("heading")
    assert "Vote on c1 in the real game" in visitor.text("heading")
    assert visitor.play("loot").state["it_lives"]["players"]["alice"]["turns"] == 6
    assert "is not on the Slab" in Visitor(game, change="c2").reply["problem"]


def test_a_change_that_breaks_the_running_rounds_goal_is_tried_in_a_new_round():
    game = Game(OPEN_2)
    game.change("- {add attribute: luck}")
    game.play(proposal("- retire attribute: luck"))
    game.start("luck >= 5")
    visitor = Visitor(game, change="c2")
    assert "can't be applied during a contest" in visitor.text("news")
    assert "To win Round 2" in visitor.text("position")


def test_a_change_that_the_visitor_proposes_can_be_applied_at_once():
    visitor = Visitor(Game()).play("join")
    edit = {"alter move": "loot", "cost": {"turns": "0"}}
    visitor.play("propose", title="<b>Free</b>", text="Free digging.", edits=[edit])
    assert "c1: <b>Free</b>" in visitor.text("changes")
    visitor.do("apply", change="c1").play("loot")
    assert visitor.state["it_lives"]["players"]["visitor"]["turns"] == 6


def test_bots_take_their_turns_in_a_game_that_a_change_would_add():
    game = Nomic()
    change = game.propose(recipe("subgames.md", "A card game"))
    visitor = Visitor(game, change=change)
    assert visitor.reply["game"] == "switch"
    visitor.play("join").play("deal")
    for _ in range(3):
        assert visitor.practice.game.state.world.active == "visitor"
        visitor.play("take")
    assert "random3_bot" in visitor.text("position")


def test_the_bot_shelley_waits_for_a_visitor_who_could_not_join_later():
    game = Nomic()
    parish = recipe("subgames.md", "A game on a map")
    game.enact(parish.replace("{add move: join}", "{add move: join, requires: not running}"))
    visitor = Visitor(game, game="parish")
    assert "a copy of the real game" in visitor.text("heading")
    assert visitor.practice.game.state.contest_began is None
    assert visitor.play("join").play("march", destination="inn").practice.game.state.world.phase


@pytest.mark.parametrize(("gainer", "answer"), [("target.gold", "accepted"), ("gold", "declined")])
def test_a_bot_accepts_only_an_offer_that_helps_it(gainer, answer):
    game = running_round()
    game.change(f"""
        - add move: deal
          keys: {{target: player}}
          consent: target
          effects: [gain: {{{gainer}: 50}}]
    """)
    visitor = Visitor(game).do("start", today=True, login="alice").play("deal", target="bob")
    assert f"bob {answer}" in visitor.do("next_nday").text("news")


def test_only_some_rivals_move_in_a_big_game():
    game = running_round()
    game.join(*(f"player{number}" for number in range(60)))
    visitor = Visitor(game).do("start", today=True, login="player59").do("next_nday")
    assert 50 < len(visitor.practice.news) <= 151
    assert "only 50 rivals move" in visitor.text("news")
    assert "player59 (you)" in visitor.text("position")


def village_of(visitor):
    return visitor.state["mafia"]


@pytest.mark.sweep
def test_a_visitor_plays_a_whole_village_of_mafia_and_reads_its_story():
    visitor = Visitor(Game(OPEN_2), game="mafia")
    assert len(village_of(visitor)["players"]) == 6
    assert "Enter the Village" in visitor.text("advice")
    assert visitor.play_like_a_bot(move="enter-game")
    assert re.match("For your eyes only: Your role is.*_bot accused", visitor.text("news"))
    assert village_of(visitor)["phase"]["name"] == "day"
    for _ in range(40):
        if not visitor.practice.ending and not visitor.play_like_a_bot("sensible"):
            visitor.do("next_nday")
    assert village_of(visitor)["games"][0]["ending"].endswith("-wins")
    assert re.search("The whole story.*To visitor: Your role is", visitor.text("news"))


@pytest.mark.sweep
def test_a_visitor_who_is_lynched_on_the_first_day_watches_the_rest():
    visitor = Visitor(Game(OPEN_2), game="mafia")
    for _ in range(5):  # If the visitor is the only Mafia, that ends the game. Then try another.
        visitor.play_like_a_bot(move="enter-game")
        practice = visitor.practice
        for login in list(practice.game.logins())[:6]:
            if practice.game.world.phase:
                keys = {"player": login, "game": "mafia", "move": "accuse", "target": "visitor"}
                practice.play(judge_keys(practice.ledger, keys))
        if not visitor.do("switch_game", game="mafia").practice.ending:
            break
        visitor.do("start", game="mafia")
    assert village_of(visitor)["players"]["visitor"]["fate"] == "lynched"
    assert "Watch the rest" in visitor.text("advice")
    for _ in range(4):
        if not visitor.practice.ending:
            visitor.do("next_nday")
    assert village_of(visitor)["games"][0]["ending"].endswith("-wins")


@pytest.mark.sweep
@pytest.mark.parametrize("login", ["alice", "mary"])
def test_a_real_village_is_replaced_by_a_fresh_one_even_for_its_shelley(login):
    real = BotVillage(5, players=6, fee=10)
    real.enter("alice")
    real.enter_bots()
    visitor = Visitor(real.game).do("start", today=True, login=login, game="mafia")
    assert "Nobody here knows the secrets of the real game of Mafia" in visitor.text("news")
    assert visitor.play_like_a_bot(move="enter-game")
    assert village_of(visitor)["phase"]["name"] == "day"
    assert real.state["games"][0]["running"]


@pytest.mark.sweep
def test_a_change_to_mafia_is_tried_in_a_new_village():
    game = Nomic()
    change = game.propose(recipe("games/mafia.md", "Add a role"))
    visitor = Visitor(open_village(game=game).game, change=change)
    assert "shoot" in visitor.practice.game.move_types()
    assert village_of(visitor)["phase"]["name"] == "gathering"


@pytest.mark.sweep
def test_a_visitor_plays_an_added_card_game_with_hidden_hands():
    game = Nomic()
    visitor = Visitor(
        game, change=game.propose(recipe("secrets.md", "A card game with hidden hands"))
    )
    assert visitor.play_like_a_bot(move="join")
    for _ in range(5):
        assert visitor.play_like_a_bot(move="lay")
    assert "won" in visitor.text("news") and "Nobody" not in visitor.text("news")


@pytest.mark.parametrize("seed", [98, 102, 105])
def test_no_bot_wins_a_guided_round_by_the_first_dawn(seed):
    """With these seeds, two Moves are enough for a bot to win."""
    practice = starting.fresh_game(Game(OPEN_2).ledger, Random(seed))
    practice.is_guided = True
    actions.switch_game(practice, "it-lives")
    actions.play(practice, "player: visitor\nmove: join")
    actions.next_nday(practice)
    assert (practice.ledger.nday, practice.ending) == (1, None)
