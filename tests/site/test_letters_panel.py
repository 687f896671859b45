"""Diplomacy's letters on the Play page, at the width of a phone. WebCrypto does the work."""

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import overflows, serious_findings
from support.letters import LettersDriver
from support.play import add, sent, settled
from support.site import HOSTILE, commit_and_build, publish

pytestmark = pytest.mark.sweep

REPLY = "Agreed, très cher ami 🧟.\nBurgundy stays empty."


def thread(page, power):
    details = settled(page).locator(f"[data-letters={power}]")
    if not details.evaluate("details => details.open"):
        details.locator("summary").click()
    return details


def seal(details, text):
    details.get_by_role("textbox").fill(text)
    details.get_by_role("button", name="Seal this letter").click()
    settled(details.page)
    return details.get_by_role("status")


def land(post, page):
    path, text = sent(page)
    page.get_by_role("button", name="Copy", exact=True).click()
    return [entry["code"] for entry in post.game.land({path: text})], text


def test_a_newcomer_gets_a_key_and_exchanges_letters_with_python(visit, host, tmp_path):
    post = LettersDriver().begin()
    repo = commit_and_build(post.game, tmp_path)
    page = visit(repo, "play/")
    page.get_by_label("Your login").fill("dave")
    page.get_by_role("button", name="Go on").click()
    add(page, "take-over", power="turkey")
    key = page.locator("[data-key]").get_attribute("data-key")
    codes, text = land(post, page)
    assert codes == [None] and key not in text and "letter-key" in yaml.safe_load(text)
    post.held["dave"] = [key]
    post.write("alice", "turkey", HOSTILE)
    publish(post.game, repo)

    page.context.add_cookies([{"name": "engine", "value": "real", "url": host}])
    page.goto("./play/dave/")
    expect(page.locator("[data-letters=france] summary")).to_contain_text("1 new", timeout=120_000)
    france = thread(page, "france")
    expect(france.locator("li")).to_contain_text(HOSTILE)
    expect(france.locator("summary")).not_to_contain_text("new")
    expect(seal(france, REPLY)).to_contain_text("Added")
    expect(france.locator("li").last).to_contain_text("Not delivered yet")
    assert not overflows(page) and not serious_findings(page)
    codes, text = land(post, page)
    assert codes == [None] and post.read("alice") == post.read("dave") == [HOSTILE, REPLY]
    assert "Burgundy" not in text + page.url + page.evaluate("JSON.stringify({...localStorage})")


def test_no_text_is_lost_to_a_reload_a_limit_or_a_replaced_key(visit, tmp_path):
    post = LettersDriver().begin()
    post.write("alice", "germany", "Shall we?")
    repo = commit_and_build(post.game, tmp_path)
    page = visit(repo, "play/bob/")
    expect(thread(page, "france").locator("li")).to_contain_text("lacks the key")
    page.get_by_label("Paste your key").fill(post.held["bob"][0])
    page.get_by_role("button", name="Use this key").click()
    expect(thread(page, "france").locator("li")).to_contain_text("Shall we?")

    expect(seal(thread(page, "france"), "x" * 1100)).to_contain_text("76 characters too long")
    page.reload()
    expect(thread(page, "france").get_by_role("textbox")).to_have_value("x" * 1100)
    expect(seal(thread(page, "france"), REPLY)).to_contain_text("Added")
    post.with_key("alice", "new-key")
    assert land(post, page)[0] == ["stale-key"]
    publish(post.game, repo)

    page.reload()
    france = thread(page, "france")
    expect(france.locator("li").last).to_contain_text("It was refused")
    france.get_by_role("button", name="Write it again").click()
    expect(france.get_by_role("textbox")).to_have_value(REPLY)
    page.get_by_text("Your key for letters", exact=True).click()
    page.get_by_role("button", name="Replace my key").click()
    expect(page.get_by_text("Your key has not landed yet")).to_be_visible()
    expect(seal(france, REPLY)).to_contain_text("Added")
    expect(france.locator("li")).to_contain_text(["Shall we?", "Burgundy stays empty."])
    assert land(post, page)[0] == [None, None]
    assert post.read("alice") == ["Shall we?", REPLY] and post.read("bob") == ["Shall we?", None]


def test_unread_letters_and_their_keys_outlast_later_games(visit, tmp_path):
    post = LettersDriver()
    for text in ("One", "Two"):
        post.begin().write("alice", "germany", text)
        post.play("mary", "abandon-game", reason="Enough.")
    post.begin({"alice": "france", "carol": "italy"})
    page = visit(commit_and_build(post.game, tmp_path), "play/bob/")
    games = settled(page).locator(".il-letters__game")
    expect(games.locator("> summary")).to_contain_text(["game 2 1 new", "game 1"])
    for game, key, text in zip(games.all(), post.held["bob"][::-1], ("Two", "One"), strict=True):
        game.locator("> summary").click()
        game.get_by_label("Paste your key").fill(key)
        game.get_by_role("button", name="Use this key").click()
        expect(game.locator("[data-key]")).to_have_attribute("data-key", key)
        game.locator("[data-letters=france] summary").click()
        expect(game.locator("li")).to_contain_text(text)
        expect(game.locator("> summary")).not_to_contain_text("new")
        expect(game.get_by_role("button", name="Seal this letter")).to_be_hidden()
    assert not overflows(page) and not serious_findings(page)


def test_a_device_asks_for_a_copy_of_its_key_and_forgets_old_secrets(visit, tmp_path):
    post = LettersDriver().begin()
    repo = commit_and_build(post.game, tmp_path)
    page = visit(repo, "play/bob/")
    page.on("dialog", lambda dialog: dialog.accept())
    stored = "JSON.stringify([{...localStorage}, {...sessionStorage}])"
    settled(page).get_by_role("button", name="Replace my key").click()
    key = page.locator("[data-key]").get_attribute("data-key")
    request = page.get_by_text("Keep a copy of your key")
    expect(request).to_be_visible()
    page.get_by_role("button", name="I have a copy").click()
    thread(page, "france").get_by_role("textbox").fill("I shall betray Italy.")
    page.get_by_text("Type the orders").click()
    page.locator("[data-typed]").fill("A mun - bur")
    expect(page.locator(".il-ordering [data-list]")).to_contain_text("A mun - bur")
    page.reload()
    expect(thread(page, "france").get_by_role("textbox")).to_have_value("I shall betray Italy.")
    expect(request).to_be_hidden()
    assert "mun - bur" in page.evaluate(stored)

    post.turn()
    publish(post.game, repo)
    page.goto("./play/mary/")
    assert "mun - bur" not in settled(page).evaluate(stored) and "betray" in page.evaluate(stored)
    post.play("mary", "abandon-game", reason="Enough.")
    publish(post.game, repo)
    page.reload()
    assert "betray" not in settled(page).evaluate(stored) and key in page.evaluate(stored)

    page.goto("./play/bob/")
    with settled(page).expect_navigation():
        page.get_by_role("button", name="Remove my secrets from this browser").click()
    assert key not in page.evaluate(stored)
