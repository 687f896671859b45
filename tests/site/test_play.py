"""Choosing Moves on the Play page, in Chromium."""

import pytest
from playwright.sync_api import expect

from support.browser import OPEN_ALL_DETAILS, follow, overflows, serious_findings
from support.play import TRICKY, add, choose, land, offer, sent, settled
from support.repo import Repo
from support.rumble import RumbleDriver
from support.site import HOSTILE, commit_and_build


@pytest.fixture(scope="module")
def contests(tmp_path_factory):
    """A built game with a Match in Creation, whose Scribe has no account yet, and an open draw."""
    driver = RumbleDriver().open("alice", scribe="sam")
    driver.create("alice", HOSTILE)
    driver.game.play("player: mary\ngame: lottery\nmove: open-draw\nprice: 20")
    return commit_and_build(driver.game, tmp_path_factory.mktemp("contests"))


@pytest.fixture
def contests_clone(contests, tmp_path):
    contests.git("clone", "-q", ".", tmp_path / "contests")
    return Repo(tmp_path / "contests")


@pytest.mark.tour
def test_a_newcomer_joins_names_a_creature_and_loots(visit, castle, clone):
    page = visit(castle)
    follow(page, "Join the game")
    page.get_by_label("Your login").fill(" @No ")
    page.get_by_role("button", name="Go on").click()
    expect(offer(page, "join")).to_contain_text("no joins the game")
    add(page, "name-creature", name=HOSTILE, say=TRICKY)  # That brings "join" with it.
    expect(offer(page, "join")).to_contain_text("no is in the game already")
    expect(offer(page, "wire").get_by_role("button")).to_be_disabled()
    add(page, "loot", only_if="torches < 9")

    entries = land(clone, "no", *sent(page))
    assert [entry["move"] for entry in entries] == ["join", "name-creature", "loot"]
    assert entries[1]["say"] == TRICKY
    player = clone.json("state")["it_lives"]["players"]["no"]
    assert player["creature"]["name"] == HOSTILE and len(player["spares"]) == 1


def test_the_shelley_seats_bots_and_must_choose_one(visit, castle, clone):
    page = visit(castle, "play/mary/")
    add(page, "seat")
    expect(page.get_by_text("None yet")).to_be_visible()
    for strategy in ("trader", "brute"):
        offer(page, "seat").get_by_label(strategy).check()
    add(page, "seat")
    land(clone, "mary", *sent(page))
    assert list(clone.json("state")["bots"]) == ["trader_bot", "brute_bot"]


def test_a_bad_login_is_stopped_and_a_known_one_leads_to_its_page(visit, castle):
    page = visit(castle, "play/")
    page.get_by_label("Your login").fill("two words")
    add(page, "join")
    expect(page.get_by_label("Your login")).to_be_focused()
    expect(page.get_by_text("None yet")).to_be_visible()
    page.get_by_label("Your login").fill("Alice")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("alice")


@pytest.mark.tour
def test_a_tinkering_is_shown_first_and_plays_as_shown(visit, castle, clone):
    page = visit(castle, "play/alice/")
    form = choose(offer(page, "tinker"), attach="p14")
    expect(form.locator("[name=remove]:checked")).to_have_value("p2")  # An arm, to go with it.
    choose(form, remove="p6")
    expect(
        form.get_by_role("radio", name="wheel p13 \u22121 Dreadfulness +6 Speed")
    ).to_be_checked()
    case = form.locator("[data-forecast]")
    expect(case).to_contain_text("Speed15 (+6)")
    expect(case.get_by_role("img", name="wooden leg, wheel")).to_be_visible()
    add(page, "tinker")

    land(clone, "alice", *sent(page))
    assert clone.json("state")["it_lives"]["players"]["alice"]["creature"]["speed"] == 15


def test_costs_odds_dangers_and_reasons(visit, castle):
    page = visit(castle, "play/alice/")
    expect(offer(page, "loot")).to_contain_text("11.1% puny arm")
    expect(offer(page, "attack")).to_contain_text("50% alice's Creature strikes first")
    foment = offer(page, "foment")
    assert foment.get_by_role("radio").count() == 1
    expect(foment).to_contain_text("It costs 1 Turn")
    expect(foment).to_contain_text("With a chance of 75%: This Move lights your tenth torch")
    closed = page.locator(".il-closed").filter(has_text="Wire Money")
    expect(closed).to_contain_text("costs 200 Gold, and alice has 100")
    add(page, "foment")
    expect(page.get_by_role("link", name="Beware: review 1 Move")).to_be_visible()


def test_a_buy_button_leads_through_the_choice_of_player_to_its_listing(visit, castle, clone):
    page = visit(castle, "market/")
    follow(page, "Buy wheel")
    follow(page, "alice")
    expect(page.locator("[data-offer=buy] [data-forecast]")).to_contain_text("costs 45 Gold")
    add(page, "buy")
    page.goto("./market/")
    page.get_by_role("link", name="Buy metal torso").click()  # The name is remembered.
    expect(page.locator("[data-offer=buy] [data-forecast]")).to_contain_text("costs 30 Gold")
    add(page, "buy")

    land(clone, "alice", *sent(page))
    assert clone.json("state")["it_lives"]["players"]["alice"]["gold"] == 25


@pytest.mark.parametrize(
    ("address", "reason"),
    [
        ("alice/?move=buy&part=p99&price=1", "p99"),
        ("alice/?move=buy&part=p16&price=3", "45 Gold"),
        ("alice/?game=lottery&move=buy-tickets", "No draw is open"),
    ],
)
def test_a_link_to_a_move_that_is_gone_says_why_and_picks_no_other(visit, castle, address, reason):
    form = settled(visit(castle, f"play/{address}")).locator("[data-offer][open]")
    expect(form.locator(".il-why")).to_contain_text(reason)
    expect(form.locator("[data-add]")).to_be_disabled()


def test_a_move_added_by_a_change_has_a_form(visit, castle, clone):
    page = visit(castle, "play/alice/")
    form = choose(offer(page, "hex"), target="bob", omen="crow", dataset="1e1")
    expect(form).to_contain_text("For certain: bob loses 10 Gold.")
    add(page, "hex")
    expect(page.get_by_text("Gold from 100 to 95")).to_be_visible()
    (entry,) = land(clone, "alice", *sent(page))
    assert entry["events"][0]["keys"] == {"target": "bob", "omen": "crow", "dataset": 10}


def test_the_shelley_changes_the_rules_and_the_round(visit, castle, clone):
    page = visit(castle, "play/mary/")
    edits = "- retire move: wire\nedits:\n  - alter move: loot\n    cost: {turns: 2}\n"
    add(page, "propose", title="no", text=f"{TRICKY}\n---\nplayer: bob", edits=edits)
    decree = offer(page, "decree")
    choose(decree, target="alice", break_="p2")
    choose(decree, target="bob", break_="p8")  # That drops alice's part.
    add(page, "decree", reason="Late", gain="gold: 5\nturns: 1")
    add(page, "mark", rule="move attack")
    offer(page, "end-round").get_by_label("bob").check()
    add(page, "end-round")
    offer(page, "start-round").get_by_label("Ready-made").select_option(index=1)
    add(page, "start-round")
    add(page, "new-day")

    entries = land(clone, "mary", *sent(page))
    assert "had the puny arm (p8) broken and gained 5 Gold and 1 Turn" in entries[1]["sentence"]
    state = clone.json("state")
    (change,) = state["slab"]
    assert change["text"] == f"{TRICKY}\n---\nplayer: bob"
    assert change["edits"] == [
        {"retire move": "wire"},
        {"alter move": "loot", "cost": {"turns": "2"}},
    ]
    won, running = state["it_lives"]["rounds"]
    assert (won["winners"], running["win"], state["nday"]) == (["bob"], ["dreadfulness >= 18"], 1)
    assert state["it_lives"]["marked"] == [{"kind": "move", "name": "attack"}]


def test_a_move_can_be_written_by_keyboard_with_no_storage(visit, castle):
    page = visit(castle)
    page.add_init_script("""Storage.prototype.setItem = (key) => {
        if (key.startsWith("itlives")) throw new Error("It is full.")
    }""")
    page.goto("./play/bob/")

    def tab_to(text):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").strip().startswith(text):
                return
        pytest.fail(f"{text} can't be reached")

    for text in ("Skip to content", "Loot the Graveyard", "Add this Move"):
        tab_to(text)
        page.keyboard.press("Enter")
    tab_to("Send on GitHub")
    assert sent(page)[1] == "player: bob\nmove: loot\n"


def test_a_newcomer_enters_a_match_and_creates_powers_in_one_file(visit, contests, contests_clone):
    page = visit(contests, "play/?game=rumble&move=enter-match")
    page.get_by_label("Your login").fill("zed")
    page.get_by_role("button", name="Go on").click()
    choose(offer(page, "enter-match"), fee="150")
    adopt = offer(page, "adopt-power")
    expect(adopt).to_contain_text("Enter the Match (fee: 150) goes before it")
    adopt.get_by_label("Whoever hurts you loses 8 Energy").check()
    add(page, "adopt-power")
    form = "move: x\nform:\n  clauses:\n    - on: round\n      effects: {gain: {defense: 3}}"
    add(page, "create-power", name="Hide", text=TRICKY, form=form)
    add(page, "finish-creating")
    add(page, "join")
    expect(page.get_by_text("shillings from 1,000 to 850")).to_be_visible()
    page.evaluate(OPEN_ALL_DETAILS)
    assert (overflows(page), serious_findings(page)) == ([], [])

    land(contests_clone, "zed", *sent(page))
    match = contests_clone.ledger().games["rumble"].match
    assert (match.contestants["zed"].energy, match.awaited) == (50, ["alice"])
    made = [(power.name, bool(power.form)) for power in match.created_by("zed")]
    assert made == [("Live Wire", True), ("Hide", True)]
    page.get_by_role("button", name="Remove Enter the Match").click()
    expect(page.get_by_text("Left out of the file")).to_have_count(3)
    assert sent(page)[1] == "player: zed\nmove: join\n"


def test_a_scribe_with_no_account_vetoes(visit, contests, contests_clone):
    page = visit(contests, "play/?game=rumble&move=veto-power")
    follow(page, "sam")
    expect(offer(page, "veto-power").locator("option:checked")).to_have_text(f"{HOSTILE}, by alice")
    add(page, "veto-power", reason="Too strong")
    land(contests_clone, "sam", *sent(page))
    assert contests_clone.ledger().games["rumble"].match.powers["s1"].fate == "vetoed"


def test_the_shelley_ends_and_opens_a_match_and_a_draw(
    visit, contests, contests_clone, castle, clone
):
    page = visit(contests, "play/mary/")
    add(page, "decree", game="rumble", reason="Weary", target="alice", lose="energy: 5")
    add(page, "restart-phase", reason="Away", scribe="bob", automatic="no")
    add(page, "abandon-match", reason="Rain")
    add(page, "abandon-draw", reason="Rain")
    assert len(land(contests_clone, "mary", *sent(page))) == 4
    assert contests_clone.ledger().games["rumble"].past[0].contestants["alice"].energy == 95
    page = visit(castle, "play/mary/")
    add(page, "open-match", automatic="yes", lots="0", last_joining="2")
    add(page, "open-draw", price="5", house="10")
    land(clone, "mary", *sent(page))
    games = clone.ledger().games
    match, draw = games["rumble"].match, games["lottery"].view()["draws"][-1]
    assert (match.automatic, match.max_lots, match.last_joining, draw["house"]) == (True, 0, 2, 10)


def test_any_number_of_tickets_shows_its_cost(visit, contests, contests_clone):
    page = visit(contests, "play/alice/?game=lottery&move=buy-tickets")
    form = offer(page, "buy-tickets")
    case = form.locator("[data-forecast]")
    expect(case).to_contain_text("It costs 20 shillings.")
    form.get_by_label("Tickets").fill("3")
    expect(case).to_contain_text("It costs 60 shillings.")
    expect(case).to_contain_text("alice bought tickets 1 to 3")
    add(page, "buy-tickets", tickets="35")
    expect(page.get_by_text("shillings from 700 to 0")).to_be_visible()
    land(contests_clone, "alice", *sent(page))
    expect(form).to_contain_text("costs 20 shillings, and alice has 0")


def test_a_value_that_ends_in_a_full_stop_is_sent_in_quotes(visit, castle):
    """Without quotes, edition 2 could think that a phone's keyboard added the full stop."""
    page = visit(castle)
    follow(page, "Join the game")
    page.get_by_label("Your login").fill("no")
    page.get_by_role("button", name="Go on").click()
    add(page, "name-creature", name="Acme Inc.")
    assert 'name: "Acme Inc."\n' in sent(page)[1]
