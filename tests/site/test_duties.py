"""The Scribe's and the Shelley's panels, in Chromium at the width of a phone."""

import yaml
from playwright.sync_api import expect

from itlives.admin.clock import today
from itlives.ledger.crypto.seal_orders import secret_for
from support.browser import overflows, serious_findings
from support.game import FOUND, Game, proposal
from support.play import sent, settled
from support.rumble import SECRET, RumbleDriver
from support.site import commit_and_build, publish


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settled(page)


def paste_secret(page, secret):
    page.get_by_label("Paste the secret").fill(secret)
    tap(page, "Use this secret")


def deliver(page, game):
    (entry,) = game.land(dict([sent(page)]))
    assert entry["status"] == "played", entry["reason"]


def test_a_secret_that_the_page_makes_serves_at_a_terminal(visit, tmp_path):
    driver = RumbleDriver().open("alice", "bob", scribe="carol")
    repo = commit_and_build(driver.game, tmp_path)
    page = visit(repo, "play/carol/", permissions=["clipboard-read", "clipboard-write"])
    tap(page, "Make a new secret")
    expect(page.get_by_text("Keep a private copy")).to_be_visible()
    tap(page, "Copy the secret")
    secret = page.evaluate("navigator.clipboard.readText()")
    page.reload()
    tap(page, "End Creation")
    assert secret not in sent(page)[1]
    deliver(page, driver.game)
    assert driver.contest.private_key(secret_for(driver.game.ledger, bytes.fromhex(secret)))


def test_a_scribe_who_fights_freezes_and_reveals_with_the_real_engine(visit, tmp_path):
    driver = RumbleDriver().open("alice", "bob", "mary").equip_alice(None)
    driver.order("alice", {"use s1 at bob": 7})
    driver.order("bob", {"attack alice": 10})
    repo = commit_and_build(driver.game, tmp_path)
    page = visit(repo, "play/mary/")
    panel = page.get_by_role("region", name="You are the Scribe of Rumble")
    paste_secret(page, "ab" * 32)
    expect(panel).to_contain_text("This is not the secret that opened Round 1")
    paste_secret(page, SECRET)
    expect(panel).to_contain_text("bob: attack alice: 10")
    panel.locator("[data-box='attack bob']").fill("20")
    expect(panel).to_contain_text("20 of 100, 80 left")
    page.reload()
    tap(page, "Freeze the orders")
    expect(panel).to_contain_text("on its way")
    expect(panel.get_by_role("button", name="Reveal")).to_have_count(0)
    deliver(page, driver.game)

    publish(driver.game, repo)
    page = visit(repo, "play/mary/", engine="real")
    panel = page.get_by_role("region", name="You are the Scribe of Rumble")
    paste_secret(page, SECRET)
    expect(panel.get_by_role("button", name="Reveal the orders")).to_be_disabled()
    panel.get_by_label("Add to energy").fill("-5")
    panel.get_by_label("Why, for everyone").fill("The hex bites.")
    expect(panel).to_contain_text("bob has 75 Energy (was 100)")
    assert (overflows(page), serious_findings(page)) == ([], [])
    tap(page, "Reveal the orders")
    deliver(page, driver.game)
    assert driver.energy == {"alice": 90, "bob": 75, "mary": 100}


def test_the_shelley_does_a_days_work_in_three_taps(visit, tmp_path):
    game = Game(FOUND)
    game.start()
    game.join("alice")
    game.play(proposal("- add attribute: luck\n  title: Luck"))
    game.send("player: alice\nmove: loot")
    repo = commit_and_build(game, tmp_path)
    page = visit(repo, "play/mary/")
    pulls = page.get_by_role("link", name="pull requests")
    expect(pulls).to_have_attribute("href", "https://github.com/mary/castle/pulls")
    expect(page.get_by_role("button", name="Cast the dice")).to_be_visible()
    assert (overflows(page), serious_findings(page)) == ([], [])
    for name in ("Cast the dice", "Apply c1", "Begin Nday 1"):
        tap(page, name)
        expect(page.get_by_role("button", name=name, exact=True)).to_have_count(0)
    expect(page.get_by_text("Nothing in the game waits for you")).to_be_visible()
    path, text = sent(page)
    assert [keys["move"] for keys in yaml.safe_load_all(text)] == ["roll", "apply", "new-day"]
    repo.branch("pull", {path: text})
    repo.itlives("check", "--base", "main", "--head", "pull", "--actor", "mary")
    game.land({path: text})
    game.roll()
    assert (game.ledger.date, game.ledger.slab["c1"].status) == (today(), "applied")
    page.get_by_role("link", name="End the Round").click()
    expect(page.locator("[data-offer=end-round] [data-add]")).to_be_visible()
