"""Sealing orders on the Play page, in Chromium at the width of a phone."""

from urllib.parse import unquote

import pytest
import yaml
from playwright.sync_api import expect

from support.browser import OPEN_ALL_DETAILS, overflows, serious_findings
from support.play import (
    add,
    choose,
    copied,
    fill_in,
    land,
    match_with_powers,
    offer,
    seal,
    sent,
    settled,
)
from support.repo import Repo
from support.site import HOSTILE, commit_and_build, publish

ORDERS = {"defense": 37, "attack bob": 23, "use s1 at bob": 1, "use s2": 2, "use s3": 0}
ALLOCATE = "play/alice/?game=rumble&move=allocate"


@pytest.fixture(scope="module")
def rumble_site(tmp_path_factory):
    return commit_and_build(match_with_powers().game, tmp_path_factory.mktemp("rumble_site"))


def revealed(path, text):
    """Land a file of alice's in the Match, close the Round, and return her orders."""
    driver = match_with_powers()
    (entry,) = driver.game.land({path: text})
    assert entry["status"] == "played", entry["reason"]
    driver.close()
    return driver.rumble.match.rounds[0].tallies["alice"].orders


@pytest.mark.tour
def test_a_seal_passes_the_check_and_opens(visit, rumble_site, tmp_path):
    page = settled(visit(rumble_site, "play/alice/"))
    page.get_by_role("link", name="Your orders are awaited").click()
    expect(fill_in(page, "allocate", {"defense": 30})).to_contain_text("30 of 90, 60 left")
    path, text = seal(page, "allocate", ORDERS)
    expect(page.get_by_text("sealed, and count once they land")).to_be_visible()
    assert list(yaml.safe_load(text)) == ["player", "game", "move", "phase", "sealed"]
    rumble_site.git("clone", "-q", ".", tmp_path / "clone")
    land(Repo(tmp_path / "clone"), "alice", path, text)
    assert revealed(path, text) == ORDERS


def test_a_remark_or_a_condition_typed_after_sealing_is_in_the_file(visit, rumble_site):
    page = visit(rumble_site, ALLOCATE)
    before = yaml.safe_load(seal(page, "allocate", ORDERS)[1])
    form = choose(offer(page, "allocate"), say="Take that", only_if="energy >")
    expect(form.get_by_role("status")).to_contain_text("the seal returns to the file")
    expect(page.get_by_text("None yet")).to_be_visible()
    choose(form, only_if="energy > 5")
    expect(form.get_by_role("status")).to_contain_text("The file has this now")
    assert yaml.safe_load(sent(page)[1]) == before | {"say": "Take that", "only-if": "energy > 5"}


def test_a_form_says_when_another_tab_has_replaced_its_seal(visit, rumble_site):
    page = visit(rumble_site, ALLOCATE)
    seal(page, "allocate", {"defense": 1})
    expect(offer(page, "allocate")).not_to_contain_text("may hold other orders")
    other = page.context.new_page()
    other.goto(page.url)
    seal(other, "allocate", {"defense": 2})
    expect(offer(page, "allocate")).to_contain_text("may hold other orders")


def test_a_changed_number_takes_the_seal_out_of_the_file(visit, rumble_site):
    page = visit(rumble_site, ALLOCATE)
    seal(page, "allocate", {"defense": 1})
    expect(fill_in(page, "allocate", {"defense": 2})).to_contain_text("seal is out of the file")
    expect(page.get_by_text("None yet")).to_be_visible()
    assert revealed(*seal(page, "allocate", {"defense": 2})) == {"defense": 2}


def test_a_reload_keeps_the_numbers_and_empty_ones_replace_none_unasked(visit, rumble_site):
    page = visit(rumble_site, ALLOCATE)
    fill_in(page, "allocate", ORDERS)
    page.reload()
    expect(page.locator("[data-box=defense]")).to_have_value("37")
    add(page, "allocate")
    page.reload()
    settled(page).get_by_role("button", name="Seal again").click()
    expect(page.get_by_text("Added Allocate")).to_be_visible()
    assert revealed(*sent(page)) == ORDERS

    other_tab, questions = page.context.new_page(), []
    other_tab.on("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    other_tab.goto(f"./{ALLOCATE}")
    add(other_tab, "allocate")
    assert "every box is empty" in questions[0] and revealed(*sent(other_tab)) == ORDERS


def test_plain_orders_stay_in_the_tab_and_go_when_the_phase_ends(visit, tmp_path):
    driver, figure = match_with_powers(), "7654321"
    driver.play("mary", "decree", reason="Rich", target="alice", set={"energy": 9_000_000})
    repo = commit_and_build(driver.game, tmp_path)
    page = visit(repo, ALLOCATE, permissions=["clipboard-read", "clipboard-write"])
    seal(page, "allocate", {"defense": figure})
    sealed = yaml.safe_load(copied(page)[1])["sealed"]
    seal(page, "allocate", {"defense": figure})
    add(page, "join")
    outside_the_tab = page.evaluate(
        """async () => JSON.stringify([
            {...localStorage}, document.cookie, history.state, location.href,
            await navigator.clipboard.readText(), [...document.links].map(link => link.href),
        ])"""
    )
    assert sealed in outside_the_tab and figure not in unquote(outside_the_tab).replace(",", "")
    assert figure in page.evaluate("JSON.stringify({...sessionStorage})")

    driver.close()
    publish(driver.game, repo)
    page.reload()
    expect(offer(page, "allocate").locator("[data-box=defense]")).to_have_value("")
    assert figure not in page.evaluate("JSON.stringify({...sessionStorage})")
    assert sent(page)[1] == "player: alice\nmove: join\n"


def test_without_the_engine_the_form_says_that_it_waits(visit, rumble_site):
    page = visit(rumble_site, ALLOCATE, engine="starting")
    form = page.locator("[data-offer=allocate]")
    expect(form).to_contain_text("This form waits for the engine")
    expect(form.locator("[data-add]")).to_be_disabled()


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("Object.defineProperty(self, 'isSecureContext', {value: false})", "https"),
        ("SubtleCrypto.prototype.importKey = async () => { throw new Error() }", "X25519"),
    ],
)
def test_a_browser_that_cannot_seal_says_so_at_once(visit, rumble_site, lack, words):
    page = settled(visit(rumble_site, "play/alice/"))
    (worker,) = (worker for worker in page.workers if "/engine/" in worker.url)
    worker.evaluate(f"() => {{ {lack} }}")
    form = offer(page, "allocate")
    expect(form.locator("[data-forecast]")).to_contain_text(words)
    expect(form.locator("[data-add]")).to_be_disabled()


def test_a_hostile_sheet_stays_text_fits_and_passes_axe(visit, rumble_site):
    page = visit(rumble_site, ALLOCATE)
    form = fill_in(page, "allocate", {"use s3": 91})
    expect(form.get_by_role("group", name=HOSTILE)).to_contain_text("<script>pwn()</script>")
    expect(form.locator("[data-fault]")).to_contain_text(HOSTILE)
    expect(form.locator("[data-box='use s3']")).to_have_attribute("aria-invalid", "true")
    assert form.locator("img, script").count() == 0
    page.evaluate(OPEN_ALL_DETAILS)
    assert (overflows(settled(page)), serious_findings(page)) == ([], [])
