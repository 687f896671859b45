"""Sealing a rulebook's Move on the Play page, in Chromium."""

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import PHONE, follow, overflows
from support.play import add, offer, sent
from support.sealed import open_auction
from support.site import commit_and_build


@pytest.mark.sweep
def test_a_bid_is_sealed_on_a_phone(visit, tmp_path):
    auction = open_auction()
    page = visit(commit_and_build(auction.game, tmp_path), "play/alice/")
    assert page.viewport_size == PHONE
    expect(page.locator("[data-offer=place-bid]")).to_have_count(0)

    page.goto("./play/bob/")
    follow(page, "Your orders in It Lives!")
    form = offer(page, "place-bid")
    add(page, "place-bid", amount="51")
    expect(page.get_by_text("None yet")).to_be_visible()
    add(page, "place-bid", amount="41")
    expect(form.get_by_role("status")).to_contain_text("Added")
    form.locator("[name=amount]").fill("37")
    expect(page.get_by_text("None yet")).to_be_visible()
    add(page, "place-bid", say="Mine!")
    expect(form.get_by_role("status")).to_contain_text("Added")
    assert not overflows(page)

    path, text = sent(page)
    assert yaml.safe_load(text).keys() == {"player", "move", "say", "phase", "sealed"}
    stored = page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")
    assert not any(word in path + stored for word in ("place-bid", "Place a Bid", "amount"))
    auction.game.land({path: text})
    auction.send("carol", "place-bid", amount="36")
    auction.scribe()
    assert auction.game.player("bob")["gold"] == 13
