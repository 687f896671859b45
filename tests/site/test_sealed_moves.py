"""Sealing a rulebook's Move on the Play page, in Chromium at the width of a phone."""

import yaml
from playwright.sync_api import expect

from support.browser import overflows
from support.play import add, choose, offer, sent
from support.sealed import open_auction
from support.site import commit_and_build


def test_a_bid_is_sealed_on_a_phone(visit, tmp_path):
    auction = open_auction()
    page = visit(commit_and_build(auction.game, tmp_path), "play/alice/")
    expect(offer(page, "place-bid").locator("[data-add]")).to_be_disabled()

    page.goto("./play/bob/")
    form = choose(offer(page, "place-bid"), amount="51")
    expect(form).to_contain_text("You have only 50 Gold")
    expect(form.locator("[data-add]")).to_be_disabled()
    expect(add(page, "place-bid", amount="41").get_by_role("status")).to_contain_text("Added")
    choose(form, amount="37")
    expect(page.get_by_text("None yet")).to_be_visible()
    page.reload()
    expect(add(page, "place-bid", say="Mine!").get_by_role("status")).to_contain_text("Added")
    assert not overflows(page)

    path, text = sent(page)
    assert yaml.safe_load(text).keys() == {"player", "move", "say", "phase", "sealed"}
    stored = page.evaluate("JSON.stringify({...localStorage})")
    assert not any(word in path + stored for word in ("place-bid", "Place a Bid", "amount"))
    auction.game.land({path: text})
    auction.send("carol", "place-bid", amount="36")
    auction.scribe()
    assert auction.game.player("bob")["gold"] == 13
