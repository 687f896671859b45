"""Sealing orders on the Play page, in Chromium."""

import random
from collections import Counter
from urllib.parse import unquote

import pytest
import yaml
from playwright.sync_api import expect

from itlives.games.rumble import sheets
from itlives.ledger.order_sheet import Box, Cap, decode_orders, encode_orders
from itlives.rules.refusal import Refusal
from itlives.site.move_forms import build_form
from support.browser import DESKTOP, OPEN_ALL_DETAILS, PHONE, follow, overflows, serious_findings
from support.play import add, copied, fill_in, land, match_with_powers, offer, seal, sent
from support.repo import Repo
from support.rumble import RumbleDriver
from support.site import HOSTILE, LONG, commit_and_build, menu_of

ORDERS = {"defense": 37, "attack bob": 23, "use s1 at bob": 1, "use s2": 2, "use s3": 0}
ALLOCATE = "play/alice/?game=rumble&move=allocate"


@pytest.fixture(scope="module")
def rumble_site(tmp_path_factory):
    return commit_and_build(match_with_powers().game, tmp_path_factory.mktemp("rumble_site"))


def publish(driver, repo):
    for files in driver.game.landed:
        if not all((repo.path / path).exists() for path in files):
            repo.commit(files)
    repo.itlives("build")


def deliver(driver, path, text):
    (entry,) = driver.game.land({path: text})
    assert entry["status"] == "played", entry["reason"]


def reveal(driver):
    """Freeze and reveal the phase. Return each player's opened orders, and the events."""
    driver.game.play(driver.freeze_move())
    match = driver.rumble.match
    key = driver.secret.private_key("rumble", match.phase.number)
    found = {
        login: decode_orders(driver.contest.unseal(login, seals[-1], key))
        for login, seals in match.phase.seals.items()
    }
    return found, driver.game.play(driver.reveal_move())["events"]


def test_a_match_is_played_from_a_phone(visit, tmp_path):
    driver = RumbleDriver().open("alice", "bob")
    driver.play("alice", "adopt-power", power="Chain Lightning")
    driver.play("alice", "adopt-power", power="Paranoia")
    driver.begin()
    repo = commit_and_build(driver.game, tmp_path)
    page = visit(repo)

    def phase(move, **orders):
        for login, own in orders.items():
            page.goto(f"./play/{login}/")
            expect(page.get_by_role("link", name="Your orders in Rumble")).to_be_in_viewport()
            follow(page, "Your orders in Rumble")
            expect(page.get_by_text("are awaited. From")).to_be_in_viewport()
            deliver(driver, *seal(page, move, own))
        assert reveal(driver)[0] == orders
        publish(driver, repo)

    phase("bid", alice={"bid s1": 12, "bid s2": 0}, bob={"bid s1": 12})
    page.goto("./play/alice/")
    form = fill_in(page, "bid", {})
    expect(form).to_contain_text("12 of 99, 87 left")  # The first bid stands in an empty box.
    expect(fill_in(page, "bid", {"bid s1": 11})).to_contain_text("can't be 11. Use 12 to 99.")
    phase("bid", alice={"bid s1": 20}, bob={})
    assert driver.energy == {"alice": 80, "bob": 100}
    phase("allocate", alice={"attack bob": 65, "use s1": 3}, bob={"defense": 10, "attack alice": 9})
    assert driver.rumble.past[-1].ending.winners == ("alice",)


@pytest.mark.tour
def test_a_seal_passes_the_check_and_a_rivals_copy_is_void(visit, rumble_site, tmp_path):
    path, text = seal(visit(rumble_site, ALLOCATE), "allocate", ORDERS)
    rumble_site.git("clone", "-q", ".", tmp_path / "clone")
    land(Repo(tmp_path / "clone"), "alice", path, text)

    driver = match_with_powers()
    deliver(driver, path, text)
    deliver(driver, "moves/copy.yml", text.replace("player: alice", "player: bob"))
    (void,) = (event for event in driver.close()["events"] if event["kind"] == "orders-voided")
    assert void["player"] == "bob" and "does not open" in void["reason"]
    tallies = driver.rumble.match.rounds[0].tallies
    assert (tallies["alice"].orders, tallies["bob"].orders) == (ORDERS, {})


def test_all_files_have_one_length_and_no_two_are_alike(visit, rumble_site):
    page = visit(rumble_site, ALLOCATE)
    texts = [seal(page, "allocate", each)[1] for each in ({}, {"defense": 1}, ORDERS, ORDERS)]
    assert len(set(texts)) == 4 and len(set(map(len, texts))) == 1
    assert list(yaml.safe_load(texts[0])) == ["player", "game", "move", "phase", "sealed"]


def encode_or_refusal(sheet, orders):
    """Return the encoded orders, or the reason why the engine refuses them."""
    try:
        sheet.check(orders)
        return encode_orders(orders).decode()
    except Refusal as refusal:
        return refusal.reason


def test_the_form_takes_the_orders_that_the_replay_takes(visit, rumble_site):
    driver, rng = match_with_powers(), random.Random(1)
    sheet = sheets.order_sheet(driver.rumble, driver.rumble.match, "alice")
    trials = [
        {
            box.name: rng.choice([0, 1, 1, 1, 1, 2, 30, box.most, box.most + 1])
            for box in rng.sample(sheet.boxes, rng.randint(0, 5))
        }
        for _ in range(600)
    ]
    form = offer(visit(rumble_site, ALLOCATE), "allocate").locator("form")
    verdicts = form.evaluate(
        """(form, trials) => trials.map(orders => {
            for (const box of form.querySelectorAll("[data-box]")) {
                box.value = orders[box.dataset.box] ?? ""
                box.dispatchEvent(new Event("input", {bubbles: true}))
            }
            return [form.checkValidity(), form.querySelector("[data-fault]").textContent]
        })""",
        trials,
    )
    seen = set()
    for orders, (is_valid, shown) in zip(trials, verdicts, strict=True):
        expected_text = encode_or_refusal(sheet, orders)
        assert is_valid == expected_text.endswith("\n") == (not shown), orders
        if " comes to " in expected_text:
            assert shown == expected_text
            seen.add(expected_text.partition(" comes to ")[0])
    assert seen == {"The spending", "The use of s1", "The use of s4"}
    assert sum(is_valid for is_valid, _ in verdicts) > 100


def test_any_sheet_is_judged_and_padded_as_in_python(visit, rumble_site):
    rng, trials, expected = random.Random(2), [], []
    (real,) = (each for each in menu_of(match_with_powers().game, "alice").offers if each.sheet)
    for _ in range(400):
        names = [f"box {'x' * rng.choice([1, 330])}{n}" for n in range(5)]
        boxes = [Box(name, "", 10**15, rng.randint(0, 1), rng.randint(0, 3)) for name in names]
        orders = {name: rng.choice([0, 1, 2, 10**15 - 1]) for name in names if rng.random() < 0.7}
        weights = {name: rng.choice([0, 1, 3]) for name in rng.sample(names, 3)}
        cap = Cap("It", weights, 0, "Why.", counting=rng.random() < 0.5)
        cap = cap._replace(flat={names[0]: rng.choice([0, 7])}, least=rng.choice([0, 0, 5]))
        cap = cap._replace(may_be_zero=rng.random() < 0.5)
        most = real.sheet._replace(boxes=boxes).total(cap, orders) - (rng.random() < 0.3)
        sheet = real.sheet._replace(boxes=boxes, caps=[cap._replace(most=most)])
        trials.append(
            [build_form(None, real._replace(sheet=sheet)).sheet.rules, list(orders.items())]
        )
        expected.append(encode_or_refusal(sheet, orders))
    found = visit(rumble_site).evaluate(
        """async (trials) => {
            const { fault, padded } = await import("./assets/scripts/sheet.js")
            return trials.map(([sheet, pairs]) => {
                const orders = new Map(pairs.map(([name, value]) => [name, BigInt(value)]))
                const wrong = fault(sheet, orders)
                return wrong?.reason ?? new TextDecoder().decode(padded(sheet, orders))
            })
        }""",
        trials,
    )

    def without_the_box(text):
        return text.rpartition("can't be")[2]

    assert list(map(without_the_box, found)) == list(map(without_the_box, expected))
    endings = Counter(text[-4:] for text in expected)
    assert all(endings[each] > 10 for each in ("\n\n\n\n", "Why.", "xes.", "000."))


@pytest.mark.parametrize("typed", ["-1", "1.5", "1e1", "ten", "91"])
def test_an_illegal_number_is_not_sealed(visit, rumble_site, typed):
    page = visit(rumble_site, ALLOCATE)
    form = fill_in(page, "allocate", {"defense": typed})
    form.get_by_role("button").click()
    expect(form.locator("[data-box=defense]")).to_be_focused()
    expect(form.locator("[data-fault]")).to_contain_text("Defense (Energy)")
    expect(page.get_by_text("None yet")).to_be_visible()


def test_plain_orders_are_nowhere_but_in_their_boxes(visit, tmp_path):
    driver, figure = match_with_powers(), "7654321"
    driver.play("mary", "decree", reason="Rich", target="alice", set={"energy": 9_000_000})
    repo = commit_and_build(driver.game, tmp_path)
    page = visit(repo, permissions=["clipboard-read", "clipboard-write"])
    requests = []
    page.context.on("request", lambda each: requests.append(f"{each.url} {each.post_data}"))
    page.wait_for_load_state("networkidle")
    page.goto("./play/alice/", wait_until="networkidle")
    assert not any("hpke" in each for each in requests)
    seal(page, "allocate", {"defense": figure})
    assert any("hpke" in each for each in requests)
    copied(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    kept = page.evaluate(
        """async () => JSON.stringify([
            {...localStorage}, {...sessionStorage}, document.cookie, history.state, location.href,
            await indexedDB.databases(), await navigator.clipboard.readText(),
            [...document.forms].map(form => [...new FormData(form)]),
            [...document.links].map(link => link.href), document.querySelector("#send").outerHTML,
        ])"""
    )
    everything = unquote(" ".join([kept, *requests, download.value.path().read_text()]))
    assert yaml.safe_load(sent(page)[1])["sealed"] in kept
    assert figure not in everything.replace(",", "")
    page.goto("./")
    page.go_back()
    expect(page.locator("[data-box=defense]")).to_have_value("")


def test_without_scripts_nothing_is_submitted(visit, rumble_site):
    page = visit(rumble_site, "play/alice/", java_script_enabled=False)
    page.get_by_text("Allocate Energy").click()
    page.locator("[data-box=defense]").fill("37")
    page.keyboard.press("Enter")
    expect(page.locator("[data-offer=allocate]").get_by_role("button")).to_be_disabled()
    assert page.locator("[data-box][name]").count() == 0 and page.url.endswith("/alice/")


@pytest.mark.parametrize(
    ("lack", "expected_text"),
    [
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "https"),
        (
            "SubtleCrypto.prototype.importKey = async () => {"
            " throw new DOMException('', 'NotSupportedError') }",
            "X25519",
        ),
    ],
)
def test_a_browser_that_cannot_seal_says_so_at_once(visit, rumble_site, lack, expected_text):
    page = visit(rumble_site)
    page.add_init_script(lack)
    page.goto(f"./{ALLOCATE}")
    for words in (expected_text, "itlives move"):
        expect(page.get_by_role("alert")).to_contain_text(words)
    form = fill_in(page, "allocate", ORDERS)
    form.get_by_role("button").click()
    expect(form.get_by_role("status")).to_contain_text("Nothing was added")
    expect(page.get_by_text("None yet")).to_be_visible()


def test_a_file_holds_only_the_last_seal_for_a_phase(visit, rumble_site):
    page = visit(rumble_site, ALLOCATE, permissions=["clipboard-write"])
    seal(page, "allocate", {"defense": 1})
    page.reload()
    expect(offer(page, "allocate")).to_contain_text("A new one takes its place")
    expect(fill_in(page, "allocate", {"defense": 2})).to_contain_text("seal is out of the file")
    expect(page.get_by_text("None yet")).to_be_visible()
    assert seal(page, "allocate", {"defense": 2})[1].count("sealed:") == 1
    copied(page)
    expect(offer(page, "allocate")).to_contain_text("You have handed over a seal already")
    seal(page, "allocate", {"defense": 3})
    page.get_by_role("button", name="I never sent it").click()
    driver = match_with_powers()
    deliver(driver, *sent(page))
    driver.close()
    assert driver.rumble.match.rounds[0].tallies["alice"].orders == {"defense": 3}


def test_a_seal_for_a_closed_phase_is_dropped_and_other_moves_stay(visit, tmp_path):
    driver = match_with_powers()
    repo = commit_and_build(driver.game, tmp_path)
    page = visit(repo, ALLOCATE, permissions=["clipboard-write"])
    seal(page, "allocate", ORDERS)
    copied(page)
    seal(page, "allocate", ORDERS)
    add(page, "join")
    driver.close()
    publish(driver, repo)
    page.reload()
    expect(page.get_by_text('Your unsent "Allocate Energy" was dropped')).to_be_visible()
    expect(page.get_by_text("Its seal is for a phase that has closed")).to_be_visible()
    assert sent(page)[1] == "player: alice\nmove: join\n"
    page.get_by_role("button", name="I never sent it").click()
    assert sent(page)[1] == "player: alice\nmove: join\n"


def test_a_form_says_what_happens_to_orders_already_sent():
    def note(driver):
        return sheets.order_sheet(driver.rumble, driver.rumble.match, "alice").note

    driver = RumbleDriver().open("alice", "bob")
    driver.create("alice", "Hide")
    driver.begin()
    driver.close(alice={"bid s1": 1}, bob={"bid s1": 1})
    assert "the tie in lot 1 are awaited. From Nday 3" in note(driver)
    driver.order("alice", {"bid s1": 2})
    assert "Those bids stand" in note(driver) and "awaited" not in note(driver)
    driver.close()
    driver.order("alice", {})
    assert note(driver).startswith("Your orders for Round 1 are in.")


def test_a_link_leads_to_the_form_or_says_why_there_is_none(visit, rumble_site):
    page = visit(rumble_site, "play/?game=rumble&move=allocate")
    follow(page, "alice")
    expect(page.locator("[data-box=defense]")).to_be_in_viewport()
    page.goto("./play/?game=rumble&move=bid")
    expect(page.get_by_text('It is Round 1. Send "allocate".')).to_be_in_viewport()
    page.goto("./play/alice/?game=it-lives&move=join")
    expect(page.locator("[data-move=join]")).to_be_visible()
    page = visit(rumble_site, "play/?game=rumble&move=allocate")
    page.get_by_label("Your login").fill("zed")
    page.get_by_role("button", name="Go on").click()
    expect(page.get_by_text("zed is not in Match 1")).to_be_in_viewport()


@pytest.mark.parametrize(("scheme", "size"), [("light", PHONE), ("dark", DESKTOP)])
def test_a_hostile_sheet_stays_text_fits_and_passes_axe(visit, rumble_site, scheme, size):
    page = visit(rumble_site, ALLOCATE, color_scheme=scheme, viewport=size)
    seal(page, "allocate", ORDERS)
    form = fill_in(page, "allocate", {"use s3": 91, f"attack {LONG.lower()}": 1})
    expect(form.get_by_role("group", name=HOSTILE)).to_contain_text("<script>pwn()</script>")
    expect(form.locator("[data-fault]")).to_contain_text(HOSTILE)
    assert form.locator("img, script").count() == 0
    page.evaluate(OPEN_ALL_DETAILS)
    assert (overflows(page), serious_findings(page)) == ([], [])
