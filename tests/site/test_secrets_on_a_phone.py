"""Playing Mafia on the Play page, in Chromium at the width of a phone. WebCrypto does the work."""

import re

import yaml
from playwright.sync_api import expect

from support.browser import overflows, serious_findings
from support.game import OPEN_2, Game
from support.play import add, choose, offer, sent, settled
from support.secrets import NAMES, Village, open_village
from support.site import commit_and_build, publish

NO_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)


def press(page, name):
    settled(page).get_by_role("button", name=name).first.click()
    return settled(page)


def land(village, page):
    path, text = sent(page)
    assert [entry["status"] for entry in village.game.land({path: text})] == ["played"]
    return path, text


def as_newcomer(page, login):
    page.get_by_label("Your login").fill(login)
    return press(page, "Go on")


def test_a_newcomer_enters_reads_their_role_and_seals_an_order(visit, host, tmp_path):
    village = Village(Game(OPEN_2))
    village.play("mary", "open-game", players=5, fee=7)
    village.scribe()
    village.enter(*NAMES[:4])
    repo = commit_and_build(village.game, tmp_path)

    forgetful = visit(repo, "play/")
    forgetful.evaluate(f"() => {{ {NO_STORAGE} }}")
    form = add(as_newcomer(forgetful, "yann"), "enter-game")
    expect(form.get_by_role("alert")).to_have_text(re.compile("can't store.*( [0-9a-f]{4}){8}$"))

    page = as_newcomer(visit(repo, "play/"), "zoe")
    expect(offer(page, "enter-game")).to_contain_text("7 shillings")
    add(page, "enter-game")
    key = page.locator("[data-key]").get_attribute("data-key")
    assert key not in land(village, page)[1]
    village.keys["zoe"] = key
    village.scribe()
    village.read_roles()
    village.lynch(next(it for it in village.living("villager") if it != "zoe"))
    publish(village.game, repo)

    page.context.add_cookies([{"name": "engine", "value": "real", "url": host}])
    page.goto("./play/zoe/")
    role = page.get_by_text(f"Your role is {village.roles['zoe']}.")
    expect(role).to_be_attached(timeout=120_000)
    expect(role).to_be_hidden()
    expect(page.locator("[data-offer=suspect]")).to_be_hidden()
    press(page, "Show my secrets")
    expect(role).to_be_visible()
    target = village.living()[0]
    add(page, "suspect", target=target)
    assert not overflows(page) and not serious_findings(page)
    path, text = land(village, page)
    assert yaml.safe_load(text).keys() == {"player", "game", "move", "phase", "sealed"}
    assert "suspect" not in path + page.url + page.evaluate("JSON.stringify({...localStorage})")
    (opened,) = village.duties.read_orders(village.duties.contest().private_key(village.secret))
    assert opened.orders == {"move": "suspect", "target": target}

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(role).to_be_hidden()


def test_a_covered_page_looks_the_same_for_every_role(visit, tmp_path):
    village = open_village(7, detective="yes", doctor="yes")
    village.lynch(village.living("villager")[0])
    repo, texts = commit_and_build(village.game, tmp_path), set()
    for role in ("villager", "mafia", "detective", "doctor"):
        login = village.living(role)[0]
        page = visit(repo, f"play/{login}/#key={village.keys[login]}")
        expect(page.get_by_role("button", name="Show my orders")).to_be_visible()
        expect(page.get_by_text("That is your key")).to_be_visible()
        text = settled(page).locator("[data-page]").inner_text()
        assert "Your secret order" in text
        texts.add(re.sub("|".join(NAMES[:7]), "LOGIN", text, flags=re.I))
    assert len(texts) == 1


def test_a_newcomer_who_corrects_their_login_is_told_to_enter_again(visit, tmp_path):
    village = Village(Game(OPEN_2))
    village.play("mary", "open-game")
    village.scribe()
    page = visit(commit_and_build(village.game, tmp_path), "play/")
    add(as_newcomer(page, "zoee"), "enter-game")
    as_newcomer(page, "zoe")
    expect(page.get_by_text("Enter the Village was sealed for zoee")).to_be_visible()
    add(page, "enter-game")
    land(village, page)
    assert list(village.state["players"]) == ["zoe"]


def test_a_key_is_carried_to_another_device_or_replaced(visit, tmp_path):
    village = open_village(5)
    repo, key = commit_and_build(village.game, tmp_path), village.keys["alice"]
    page = visit(repo, "play/alice/", permissions=["clipboard-read", "clipboard-write"])
    for typed, news in ((village.keys["bob"], "not alice's key"), (key.upper(), "is your key")):
        page.get_by_label("Paste your key").fill(typed)
        expect(press(page, "Use this key").get_by_text(news)).to_be_visible()
    page.get_by_text("Your key", exact=True).click()
    expect(press(page, "Copy a link").get_by_text("The link is copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    expect(page.locator("[data-key]")).to_be_visible()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("[data-key]")).to_be_hidden()

    other = visit(repo, link.partition("/site/")[2])
    expect(other.get_by_text("That is your key")).to_be_visible()
    assert key in link and key not in other.url
    other.get_by_role("link", name="Accuse").click()
    choose(offer(other, "accuse"), target="bob").locator("[data-add]").click()
    accusation = land(village, other)[1]
    assert "target: bob" in accusation and "phase: 2" in accusation

    third = visit(repo, "play/alice/")
    expect(press(third, "Replace my key").get_by_text("has not landed yet")).to_be_visible()
    land(village, third)
    village.scribe()
    publish(village.game, repo)
    third.reload()
    expect(press(third, "Show my secrets").get_by_text("Your role is")).to_be_visible()


def test_a_scribe_announces_from_a_phone(visit, tmp_path):
    village = Village(Game(OPEN_2))
    village.play("mary", "restart-phase", scribe="zoe", reason="I want to play.")
    village.open(5).accuse_together(village.living("mafia")[0])
    page = visit(commit_and_build(village.game, tmp_path), "play/zoe/")
    page.get_by_label("Paste the secret").fill(bytes(32).hex())
    press(press(page, "Use this secret"), "Announce the outcome")
    expect(page.get_by_text("is on its way")).to_be_visible()
    village.game.play(page.get_by_label("The Move file").input_value())
    village.scribe()
    assert village.state["games"][-1]["ending"] == "village-wins"
