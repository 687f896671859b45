"""Sealed letters: who can write and read them, and what the ledger keeps."""

import json

import pytest

from itlives.admin.check.move_findings import move_findings
from itlives.browser.api import start_json
from itlives.games.alerts import list_alerts
from itlives.games.diplomacy.letters import panel
from itlives.preview.dry_run import forecast_files
from itlives.rules import limits
from itlives.rules.refusal import Refusal
from support.browser_engine import PageEngine
from support.game import FOUND_2, Game
from support.letters import LettersDriver

PLAN = "Let us take Belgium.\nÀ bientôt 🧟"


@pytest.fixture
def post():
    return LettersDriver().begin()


def changed(letter, **keys):
    return json.dumps(json.loads(letter) | keys)


def test_only_the_writer_and_the_reader_can_open_a_letter(post):
    post.write("alice", "Germany", PLAN)
    post.write("bob", "fra", "No.")
    post.turn()
    assert post.read("alice") == post.read("bob") == [PLAN, "No."]
    assert post.read("carol") == []
    assert post.read("bob", held=post.held["carol"]) == [None, None]
    files = [content.decode() for _, content in panel.files(post.subgame)]
    public = str([post.game.landed, post.game.log, post.game.state, files])
    assert not any(secret in public for secret in ("take Belgium", *post.held["alice"]))


def test_only_the_reader_is_told_and_all_letters_have_one_size(post):
    assert len(post.letter("alice", "germany", "x")) == len(post.letter("alice", "germany", PLAN))
    number = post.write("alice", "germany", PLAN)["number"]
    (alert,) = (it for it in list_alerts(post.game.ledger) if it.key == f"move {number}")
    assert alert.login == "bob" and "a letter from France to Germany" in alert.text


def test_a_copied_seal_does_not_open_as_another_players_letter(post):
    post.game.play(changed(post.letter("alice", "germany", PLAN), player="carol"))
    assert post.read("bob") == [None]


def test_a_letter_to_a_replaced_key_is_refused_and_older_keys_open_older_letters(post):
    post.write("alice", "germany", "First")
    late = post.letter("alice", "germany", "Late")
    post.with_key("bob", "new-key")
    assert any("was not you" in it.text for it in list_alerts(post.game.ledger))
    assert "bob has replaced the key" in post.game.refuse(late, "stale-key")["reason"]
    post.write("alice", "germany", "Second")
    old, new = post.held["bob"]
    assert post.read("bob") == ["First", "Second"]
    assert (post.read("bob", [old]), post.read("bob", [new])) == (["First", None], [None, "Second"])


def test_a_newcomer_gets_no_letter_that_was_meant_for_the_last_player(post):
    post.write("alice", "germany", "For bob")
    late = post.letter("alice", "germany", "Late")
    post.game.settle(post.text("bob", "leave-game"))
    post.game.refuse(late, "stale-key")
    post.with_key("dave", "take-over", power="germany")
    assert "dave plays Germany now" in post.game.refuse(late, "stale-key")["reason"]
    post.write("alice", "germany", "For dave")
    assert (post.read("bob"), post.read("dave")) == (["For bob"], ["For dave"])


def test_the_writer_is_told_why_a_letter_cannot_be_written():
    post = LettersDriver().begin(keyless=["carol"])
    post.game.refuse(post.text("alice", "letter", to="germany"), "not-sealed")
    post.game.refuse(post.text("carol", "new-key"), "not-sealed")
    post.play("bob", "new-key", **{"letter-key": "0" * 64})
    for login, to, text, why in [
        ("alice", "turkey", "Hi", "A caretaker plays Turkey"),
        ("alice", "italy", "Hi", "carol, who plays Italy, has no key"),
        ("alice", "france", "Hi", "You play France"),
        ("alice", "germany", "Hi", "Nothing can be sealed to bob's key"),
        ("alice", "germany", " \n", "empty"),
        ("alice", "germany", "é" * 515, "3 characters too long"),
        ("carol", "france", "Hi", "itlives move new-key"),
        ("dave", "france", "Hi", "not in the game"),
    ]:
        with pytest.raises(Refusal) as refused:
            post.letter(login, to, text)
        assert why in refused.value.reason
    post.with_key("carol", "new-key")
    post.write("alice", "italy", "é" * 512)
    assert post.read("carol") == ["é" * 512]


def test_entering_again_keeps_the_key_and_the_next_game_needs_a_new_one():
    post = LettersDriver()
    post.with_key("alice", "enter-game")
    post.begin()
    post.write("bob", "france", "One")
    assert post.read("alice", post.held["alice"][:1]) == ["One"]
    late = post.letter("bob", "france", "Late")
    post.game.settle(post.text("mary", "abandon-game", reason="Enough."))
    assert post.read("alice") == ["One"]
    post.begin(keyless=["alice"])
    assert list(post.record["letter_keys"]) == ["bob", "carol"]
    post.game.refuse(late, "stale-phase")
    assert (post.read("alice"), post.read("alice", contest=1)) == ([], ["One"])


def test_letters_and_their_keys_outlast_later_games(post):
    post.write("alice", "germany", "One")
    post.play("mary", "abandon-game", reason="Enough.")
    post.begin({"alice": "france", "carol": "italy"}).write("carol", "france", "Two")
    post.play("mary", "abandon-game", reason="Enough.")
    post.play("dave", "enter-game")
    files, game = dict(panel.files(post.subgame)), post.subgame
    assert [bool(list(panel.panels(game, game, it))) for it in ("bob", "mary")] == [True, False]
    post.game.resume()

    page = PageEngine(post.game.ledger, "alice")
    first, second = post.held["alice"]
    assert "game 1" in page.call("secrets.check_key", login="alice", typed=first)["news"]
    assert "key" not in page.call("secrets.check_key", login="bob", typed=first)
    page.session.player_keys = [first, second]
    latest, *earlier = page.call("letters.overview")
    assert (latest["contest"], latest["total"], latest["hasKey"]) == (3, 0, False)
    for overview, key, text in zip(earlier, (second, first), ("Two", "One"), strict=True):
        (opened,) = page.call("letters.read", letters=json.loads(files[overview["address"]]))
        assert opened["text"] == text and key in overview["keyHtml"]


def test_the_limit_is_for_a_phase_and_a_checkpoint_holds_no_seal(post):
    letter = post.letter("alice", "germany", PLAN)
    for _ in range(limits.LETTERS):
        post.game.play(letter)
    assert json.loads(letter)["sealed"][:40] not in start_json(post.game.ledger, True, {})
    post.game.resume()
    post.game.refuse(letter, "too-many-seals")
    post.write("bob", "france", "I may still write.")
    post.turn()
    post.game.play(letter)


def test_a_letter_does_not_wait_for_dice():
    post = LettersDriver(Game(FOUND_2)).begin()
    assert post.game.send(post.letter("alice", "germany", PLAN))["status"] == "played"


def test_a_change_can_price_limit_and_mark_letters(post):
    post.change("- alter move: letter\n  cost: {shillings: 3}\n  cooldown: 1")
    before = post.game.ledger.accounts["alice"].balances["shillings"]
    post.write("alice", "germany", PLAN)
    assert post.game.ledger.accounts["alice"].balances["shillings"] == before - 3
    post.game.refuse(post.letter("alice", "germany", PLAN), "cooldown")
    post.game.settle(post.text("mary", "mark", rule="move letter"))
    assert post.game.send(post.letter("bob", "france", PLAN))["status"] == "refused"


def test_a_page_opens_many_letters_in_few_rounds(post):
    for number in range(5):
        post.write("alice", "germany", f"Letter {number}\x1b")
    page = PageEngine(post.game.ledger, "bob")
    page.session.player_keys = [*post.held["carol"], *post.held["bob"]]
    letters = json.loads(dict(panel.files(post.subgame))["diplomacy/letters/bob/1.json"])
    texts = [it["text"] for it in page.call("letters.read", letters=letters)]
    assert texts == [f"Letter {number}\ufffd" for number in range(5)] and page.repeats == 2


def test_the_check_refuses_a_letter_to_an_old_key_even_behind_unknown_dice():
    post = LettersDriver(Game(FOUND_2)).begin()
    late = post.letter("alice", "germany", "Late")
    post.with_key("bob", "new-key")
    post.game.start()
    post.game.settle("player: dave\nmove: join")
    post.game.land({"moves/dawn.yml": "player: mary\nmove: new-day"})
    file = post.game.ledger.edition.read("moves/late.yml", late.encode())
    (forecast,) = forecast_files(post.game.replay, [file])
    assert forecast.after_dice
    assert [it[:2] for it in move_findings([forecast])] == [("error", "stale-key")]
