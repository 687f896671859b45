"""Playing Diplomacy by taps, in Chromium on a phone."""

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import overflows, serious_findings
from support.diplomacy import DiplomacyDriver
from support.play import copied, offer, sent, settled
from support.site import commit_and_build, publish


def idle(page):
    page.locator(".il-ordering [data-list] h3, [data-in=results]:not([hidden])").first.wait_for()
    page.wait_for_function("!document.querySelector('[aria-busy=true]')")


def tap(page, *steps):
    """A province's name is a tap on the map. Anything else is the text of a button."""
    for step in steps:
        if step.islower():
            page.locator(f"[data-layer=provinces] [data-province={step}]").dispatch_event("click")
        else:
            page.locator(".il-power-panel").get_by_role("button", name=step, exact=True).tap()
        idle(page)


def listed(page):
    return page.locator(".il-ordering [data-list] li > div > b").all_inner_texts()


def marked(page):
    return {it.get_attribute("data-province") for it in page.locator("[data-mark=choice]").all()}


@pytest.fixture(scope="module")
def spring(tmp_path_factory):
    """Spring 1901, for the tests that land nothing."""
    return commit_and_build(DiplomacyDriver().begin().game, tmp_path_factory.mktemp("diplomacy"))


def test_orders_are_tapped_sealed_replaced_and_not_carried_over(visit, tmp_path):
    driver = DiplomacyDriver().begin()
    repo = commit_and_build(driver.game, tmp_path)
    link = "play/alice/?game=diplomacy&move=orders"
    page = visit(repo, link, has_touch=True, permissions=["clipboard-write"])
    idle(settled(page))
    expect(page.get_by_role("heading", name="France in Spring 1901")).to_be_in_viewport()
    expect(page.locator("[data-offer=orders][data-game=diplomacy]")).to_have_count(0)
    page.locator(".il-map__unit[data-province=mar]").tap()
    tap(page, "Support", "par")
    assert marked(page) == {"bur", "gas"}
    tap(page, "bur")
    expect(page.locator(".il-ordering [data-list]")).to_contain_text("matches no order of yours")
    tap(page, "Army Paris", "Move", "Burgundy", "bre", "Hold")
    expect(page.locator(".il-ordering__warnings")).to_have_count(0)
    expect(page.locator("[data-order]")).to_have_count(3)
    tap(page, "Seal these orders", "Change F bre H", "Move", "mao")
    expect(page.get_by_text("None yet. Open a Move")).to_be_visible()

    page.reload()
    idle(settled(page))
    assert listed(page) == ["A mar S A par - bur", "A par - bur", "F bre - mao"]
    tap(page, "Seal these orders")
    assert not overflows(page)
    assert not serious_findings(page)
    path, text = copied(page)
    assert yaml.safe_load(text).keys() == {"player", "game", "move", "phase", "sealed"}
    assert " - " not in path + text + page.url
    driver.game.land({path: text})
    publish(driver.game, repo)

    page.reload()
    idle(settled(page))
    expect(page.locator("[data-sealed]")).to_contain_text("have landed")
    expect(page.locator("[data-sealed]")).to_contain_text("F bre - mao")
    tap(page, "Remove F bre - mao", "Go back to the sealed orders")
    assert "F bre - mao" in listed(page)
    tap(page, "bre", "Move", "eng", "Seal these instead")
    driver.game.land(dict([copied(page)]))
    for login in driver.duties.contest().awaited:
        driver.send(login, "orders", **({"orders": "A mun - bur"} if login == "bob" else {}))
    driver.scribe()
    assert sorted(driver.units("france")) == ["A bur", "A mar", "F eng"]
    publish(driver.game, repo)

    page.reload()
    idle(settled(page))
    assert listed(page) == []
    assert "A par" not in page.evaluate("JSON.stringify({...localStorage})")
    tap(page, "Spring 1901")
    expect(page.locator("[data-order=mun][data-failed]")).to_have_count(1)
    expect(page.locator("[data-in=results]")).to_contain_text("took Burgundy, with 2 against 1")


def test_the_sandbox_starts_from_the_draft_and_leaves_it_alone(visit, spring):
    page = visit(spring, "play/alice/", has_touch=True)
    idle(settled(page))
    page.get_by_text("Type the orders").tap()
    page.locator("[data-typed]").fill("Paris -> Burgundy\n<img src=x onerror=pwn()>")
    expect(page.locator(".il-ordering [data-list]")).to_contain_text("Not possible")
    expect(page.get_by_role("button", name="Seal these orders")).to_be_disabled()
    page.locator("[data-remove='1']").tap()
    tap(page, "Seal these orders", "Sandbox", "Start from my orders", "mun", "Move", "bur")
    expect(page.locator("[data-order][data-failed]")).to_have_count(2)
    expect(page.locator(".il-ordering [data-list]")).to_contain_text("stood it off in Burgundy")
    tap(page, "par", "Hold", "Next phase")
    expect(page.locator(".il-map__unit[data-province=bur]")).to_have_text("G")
    tap(page, "Your orders")
    assert listed(page) == ["A par - bur"]
    assert yaml.safe_load(sent(page)[1])["move"] == "sealed-order"


def test_a_visitor_uses_the_sandbox_by_keyboard(visit, spring):
    page = visit(spring, "diplomacy/sandbox/")
    idle(page)
    page.get_by_role("button", name="England: Fleet London").press("Enter")
    for keys in (["Tab", "Tab", "Enter"], ["Tab", "Enter"]):
        idle(page)
        for key in keys:
            page.keyboard.press(key)
    expect(page.locator(".il-ordering [data-list]")).to_contain_text("It moved to English Channel")
    assert not overflows(page)
    assert not serious_findings(page)


def test_a_newcomer_takes_over_and_orders_in_one_file(visit, spring):
    page = visit(spring, "play/", has_touch=True)
    page.get_by_label("Your login").fill("carol")
    page.get_by_role("button", name="Go on").tap()
    form = offer(page, "take-over")
    expect(form.get_by_role("radio")).to_have_count(5)
    form.get_by_text("Russia has 4 centres").tap()
    settled(page)
    form.locator("[data-add]").tap()
    idle(settled(page))
    tap(page, "sev", "Move", "bla", "Seal these orders")
    moves = list(yaml.safe_load_all(sent(page)[1]))
    assert [it["move"] for it in moves] == ["take-over", "sealed-order"]


def test_the_powers_are_ranked_by_taps(visit, tmp_path):
    driver = DiplomacyDriver()
    driver.play("alice", "enter-game")
    page = visit(commit_and_build(driver.game, tmp_path), "play/alice/", has_touch=True)
    settled(page).get_by_role("link", name="Rank the powers again").tap()
    form = page.locator("[data-offer=enter-game][data-game=diplomacy]")
    for power in ("Italy", "Turkey", "France", "Turkey"):
        form.get_by_role("button", name=power).tap()
    expect(form.get_by_role("button", name="2. France")).to_be_visible()
    expect(form).to_contain_text("asks for Italy, then France")
    form.locator("[data-add]").tap()
    expect(form.get_by_role("status")).to_contain_text("Added")
    assert yaml.safe_load(sent(page)[1])["powers"] == "italy, france"


def test_no_orders_at_all_can_be_sealed(visit, spring):
    page = visit(spring, "play/alice/", has_touch=True)
    idle(settled(page))
    expect(page.locator("[data-sealing] [data-fault]")).to_be_empty()
    tap(page, "Seal these orders")
    expect(page.locator("[data-sealed]")).to_contain_text("sealed, but not sent yet")


@pytest.mark.sweep
def test_undo_in_practice_brings_the_tapped_orders_back(visit, spring):
    page = visit(spring, "practice/?game=diplomacy", has_touch=True)
    form = page.locator("[data-offer=enter-game][data-game=diplomacy]")
    form.locator("summary").first.tap()
    form.get_by_role("button", name="France").tap()
    form.locator("[data-add]").tap()
    idle(page)
    tap(page, "par", "Move", "bur", "Seal these orders")
    page.get_by_role("button", name="Undo").tap()
    expect(page.get_by_role("heading", name="France in Spring 1901")).to_be_visible()
    idle(page)
    assert listed(page) == ["A par - bur"]
    expect(page.get_by_role("button", name="Seal these orders")).to_be_enabled()
